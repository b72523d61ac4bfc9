// Plays a duel against a bot over the HTTP API. Start `quillon serve`, then give its URL:
//   npx tsx examples/http-client.ts http://localhost:4747

interface View {
  requests: { id: string; options: { label: string }[] }[];
  result: { winner: string | null; rounds: number } | null;
}

const server = process.argv[2] ?? 'http://localhost:4747';

async function call<Reply>(
  method: string,
  path: string,
  token?: string,
  body?: object,
): Promise<Reply> {
  const headers = new Headers({ 'content-type': 'application/json' });
  if (token) headers.set('authorization', `Bearer ${token}`);
  const response = await fetch(new URL(path, server), {
    method,
    headers,
    body: JSON.stringify(body),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(`${reply.error.code}: ${reply.error.message}`);
  return reply;
}

const scenario = {
  ruleset: 'blood',
  fighters: [
    { name: 'Maren', weapons: ['Spear'] },
    { name: 'Osk', weapons: ['Axe'], bot: 'smart' },
  ],
};
const { id, gmToken, seats } = await call<{
  id: string;
  gmToken: string;
  seats: { token: string }[];
}>('POST', '/api/tables', undefined, { scenario });
const table = `/api/tables/${id}`;
const token = seats[0]?.token;

let view = await call<View>('GET', table, token);
while (view.result === null) {
  const [request] = view.requests;
  if (request) {
    // The first option attacks, rolls the dice, or is one way to assign them.
    console.log(`Maren: ${request.options[0]?.label}`);
    view = await call<View>('POST', `${table}/picks`, token, { request: request.id, option: 0 });
  } else {
    // It is someone else's move. A longer-lived client would listen for pushes instead.
    await new Promise((resume) => setTimeout(resume, 200));
    view = await call<View>('GET', table, token);
  }
}
console.log(`${view.result.winner ?? 'Nobody'} wins in round ${view.result.rounds}.`);
await call('DELETE', table, gmToken);

export {};
