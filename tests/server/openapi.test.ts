import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { call, openTable, playUntil, sample, serverForFile } from '../support/shared-table.ts';

const server = serverForFile();

test('real requests and replies fit the OpenAPI document, and what it refuses the server does', async () => {
  const address = `${server.url}/api/openapi.json`;
  const { servers, paths, components } = (await call(address)).body;
  const base = new URL(servers[0].url, address).href.replace(/\/$/, '');
  const ajv = new Ajv2020({ strict: false });
  const faults = ({ content }, value) => {
    ajv.validate({ ...content['application/json'].schema, components }, value);
    return ajv.errors;
  };
  const table = { id: '', token: undefined };
  const called = new Set();
  async function send(method, path, body, { token = table.token, valid = true } = {}) {
    const { requestBody, responses, operationId } = paths[path][method];
    const reply = await call(base + path.replace('{id}', table.id), {
      method: method.toUpperCase(),
      token,
      body,
    });
    const where = `${operationId} ${JSON.stringify(body)}: ${reply.text.slice(0, 200)}`;
    if (requestBody) expect(faults(requestBody, body) === null, where).toBe(valid);
    expect(reply.status < 300, where).toBe(valid);
    expect(faults(responses[reply.status] ?? responses.default, reply.body), where).toBeNull();
    called.add(operationId);
    return reply.body;
  }
  const at = (name) => `/api/tables/{id}${name}`;
  const scenario = sample('stamina-skirmish');

  await send('get', '/healthz');
  for (const body of [{}, { scenario, record: {} }, { scenario: 3 }, { scenario, colour: 1 }]) {
    await send('post', '/api/tables', body, { valid: false });
  }
  const { id, gmToken, code } = await send('post', '/api/tables', { scenario });
  Object.assign(table, { id, token: gmToken });
  const { token } = await send('post', '/api/join', { code, name: 'Ada' });
  const { fighters, requests } = await send('get', at(''));
  const [{ name: fighter }] = fighters;
  const request = requests[0].id;
  await send('post', at('/picks'), { request, option: 0 });
  await send('post', at('/claims'), { fighter }, { token });
  await send('post', at('/checks'), { check: '1d6' });
  await send('post', at('/control'), { fighter, bot: null });
  await send('post', at('/settings'), { hideHp: true });
  const { revision } = await send('post', at('/edits'), { edit: { kind: 'hp', fighter, hp: 3 } });
  await send('post', at('/undo'), { revision });
  await send('post', at('/seats'), { fighter, rollsItself: true }, { token });
  for (const edit of [
    { kind: 'harm', fighters: [fighter], amount: '1d4', save: '1d20>=10', half: true },
    { kind: 'give', fighter, name: 'Poisoned', rounds: 2 },
    { kind: 'add', fighters: [{ name: 'Rat', weapons: ['Knife'] }], numberOn: true },
    { kind: 'batch', edits: [{ kind: 'attackBonus', fighter, attackBonus: 2 }] },
  ]) {
    await send('post', at('/edits'), { edit });
  }
  for (const [name, body] of [
    ['/picks', { request }],
    ['/picks', { request, option: 0, faces: [1] }],
    ['/picks', { request, option: -1 }],
    ['/claims', {}],
    ['/claims', { fighter: '' }],
    ['/claims', { fighter: 'x'.repeat(500) }],
    ['/checks', { check: '1d6', note: 'x'.repeat(5000) }],
    ['/control', { fighter }],
    ['/undo', {}],
    ['/edits', { edit: {} }],
    ['/edits', { edit: { kind: 'hp', fighter } }],
    ['/edits', { edit: { kind: 'stamina', fighter, stamina: 'full' } }],
    ['/edits', { edit: { kind: 'teleport', fighter } }],
    ['/fights', {}],
  ]) {
    await send('post', at(name), body, { valid: false });
  }
  for (const name of ['/log', '/deeds', '/record', '/invitation', '/armory'])
    await send('get', at(name));
  await send('post', at('/edits'), { edit: { kind: 'end' } });
  const { campaign } = await send('post', at('/results'), {});
  const encounter = { name: 'Den', foes: [{ name: 'Rat', weapons: ['Knife'] }] };
  for (const step of [
    { kind: 'rest' },
    { kind: 'move', shared: false },
    { kind: 'character', character: { name: 'Pip' } },
  ]) {
    await send('post', at('/steps'), { revision: campaign.revision, step }, { valid: false });
  }
  await send('post', at('/steps'), {
    revision: campaign.revision,
    step: { kind: 'encounter', encounter },
  });
  await send('get', at(''), undefined, { token });
  await send('post', at('/fights'), { fightNumber: 1, encounter: 'Den' });
  await send('post', at('/withdrawals'), {});
  await send('get', at('/campaign'));
  await send('post', at('/arrivals'), { campaign: await send('get', at('/steps')) });
  table.token = (await send('post', at('/passes'), {})).gmToken;
  await send('delete', at(''));
  expect(called.size).toBeGreaterThan(24);
  expect(components.schemas.View.properties.fighters.items.required).toContain('side');
});

/** The same schema, in which an object that lists its keys may have no others. */
const closed = (schema) =>
  JSON.parse(JSON.stringify(schema), (_key, value) =>
    Object.keys(value?.properties ?? {}).length > 0
      ? { ...value, additionalProperties: false }
      : value,
  );

test.each(['blood-barrow', 'blood-ambush', 'stamina-crypt'])(
  'the document names every key of the views of %s',
  async (name) => {
    const { schemas } = (await call(`${server.url}/api/openapi.json`)).body.components;
    const scenario = sample(name);
    const fits = new Ajv2020({ strict: false }).compile(closed(schemas[`${scenario.ruleset}View`]));
    const { gm } = await openTable(server, {
      ...scenario,
      fighters: scenario.fighters.map(({ bot, ...sheet }) => sheet),
    });
    await playUntil([gm], ({ fight, revision, result }) => {
      fits(fight);
      expect(fits.errors).toBeNull();
      return result !== null || revision >= 40;
    });
  },
);
