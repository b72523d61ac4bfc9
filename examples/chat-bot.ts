// The heart of a chat bot: each message loads the fight, takes one answer, and saves it again.
// Here standard input is the chat, with lines such as "Maren 3".
import { createInterface } from 'node:readline';
import {
  InputError,
  Match,
  playBots,
  type SealedPick,
  type Step,
  secureRandom,
  stamina,
  type Viewer,
} from 'quillon';

/** What the bot keeps for a channel, as JSON. `sealed` is secret. */
interface Saved {
  readonly steps: readonly Step[];
  readonly sealed: readonly SealedPick[];
  /** The first step that the channel has not been told of. */
  readonly untold: number;
}

const scenario = {
  ruleset: 'stamina',
  fighters: [
    { name: 'Maren', side: 'party', weapons: ['Arming Sword'] },
    { name: 'Wren', side: 'party', weapons: ['Bow'] },
    { name: 'Troll', hp: 20, weapons: ['Greataxe'], bot: 'smart' },
  ],
};
const channel: Viewer = { role: 'player', fighters: [] };

function onMessage(saved: Saved, message?: string): Saved {
  const match = new Match(stamina, scenario, { random: secureRandom(crypto), ...saved });
  if (message !== undefined) answer(match, message);
  playBots(match, { rollFor: ['Maren', 'Wren'] });
  for (const { lines } of match.log(channel, saved.untold)) {
    for (const { text } of lines) console.log(text);
  }
  for (const request of match.requests()) {
    if (request.type === 'pick' && request.answered) continue;
    const menu = request.options.map(({ label }, index) => `${index}: ${label}`);
    console.log(`@${request.fighter} ${request.question} ${menu.join(', ')}`);
  }
  return { steps: match.steps, sealed: match.sealedPicks, untold: match.revision + 1 };
}

function answer(match: Match, message: string): void {
  const [, fighter, option] = /^(.+) (\d+)$/.exec(message.trim()) ?? [];
  const request = match.requests().find((open) => open.fighter === fighter);
  try {
    if (request === undefined) console.log('Wait to be asked, then answer like "Maren 3".');
    else match.answer(request.id, { option: Number(option) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.log(error.message);
  }
}

let saved = onMessage({ steps: [], sealed: [], untold: 0 });
for await (const message of createInterface({ input: process.stdin })) {
  saved = onMessage(saved, message);
}
