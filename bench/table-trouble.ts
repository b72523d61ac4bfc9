// Sends a server, all at once, legal input that asks all it can. What is refused does not matter.
import { readFileSync } from 'node:fs';
import { at, range } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { Match } from '../src/match/match.ts';
import { makeRecord } from '../src/match/record.ts';
import { blood } from '../src/rulesets/blood/index.ts';
import { clientOf, scenarios } from './table-client.ts';

const { call, create, listen } = clientOf(at(process.argv, 2));

const record = makeRecord(new Match(blood, at(scenarios, 0), { random: seededRandom(1) }));
const rats = { kind: 'add', fighters: [{ name: 'Rat', count: 190, initiative: 3, damage: '1' }] };
const undone = range(1, 8_000).flatMap(() => [
  { kind: 'edit', edit: rats },
  { kind: 'undo', to: 0 },
]);
const checks = new Array(150_000).fill({ kind: 'check', check: '1d6', faces: [3] });
const duel = (hp: number): object => ({
  ruleset: 'stamina',
  fighters: ['Red', 'Blue'].map((name) => ({ name, hp, weapons: ['Knife'], bot: 'best' })),
});
const wizard = {
  name: 'Wizard',
  hp: 20,
  weapons: ['Dagger'],
  abilities: ['Missiles'],
  bot: 'smart',
};
const missiles = {
  ruleset: 'blood',
  abilities: { Missiles: { when: 'action', then: { harm: '1d4', to: 'foes', upTo: 5 } } },
  fighters: [wizard, { name: 'Goblin', count: 30, hp: 4, damage: '1d4', bot: 'smart' }],
};

const { id, code, gmToken } = await create({ scenario: at(scenarios, 0) });
for (const _ of range(1, 1_000)) listen(id, gmToken);
await Promise.allSettled([
  create({ scenario: readFileSync('tests/fixtures/failing/bot-stalemate.yaml', 'utf8') }),
  create({ scenario: missiles }),
  create({ record: { ...record, steps: undone } }),
  ...range(1, 12).map(() => create({ record: { ...record, steps: checks } })),
  ...range(60, 63).map((hp) => create({ scenario: duel(hp) })),
  ...range(1, 390).map(async () =>
    listen(id, JSON.parse(await call('/api/join', '', { code })).token),
  ),
]);
process.exit();
