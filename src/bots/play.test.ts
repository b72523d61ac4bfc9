import { expect, test } from 'vitest';
import { seededRandom } from '../core/random.ts';
import { Match } from '../match/match.ts';
import { blood } from '../rulesets/blood/index.ts';
import { stamina } from '../rulesets/stamina/index.ts';
import { playBots } from './play.ts';

const start = (ruleset, fighters) =>
  new Match(ruleset, { ruleset: ruleset.id, fighters }, { random: seededRandom(1) });
const wall = (name, initiative, bot?) => ({ name, initiative, bot, damage: 1, baseDefense: 1 });

test('bots stop for a person, and never call off a fight that a person is playing', () => {
  const match = start(blood, [wall('Bot', 2, 'high-die'), wall('Ana', 1)]);
  for (let round = 1; round <= 5; round++) {
    playBots(match, { maxRounds: 2 });
    expect([match.position.state.round, match.requests()[0].fighter]).toEqual([round, 'Ana']);
    match.answer(match.requests()[0].id, { option: 0 });
  }
  match.control('Ana', 'random');
  playBots(match, { maxRounds: 2 });
  expect(match.result).toMatchObject({ winner: null, rounds: 8 });
});

test('a hidden person who is never asked does not keep the bots going for ever', () => {
  const sheet = { weapons: ['Knife'], resist: { piercing: 10 } };
  const match = start(stamina, [
    { ...sheet, name: 'Ana', side: 'us', hidden: true },
    { ...sheet, name: 'Bo', side: 'us', bot: 'random' },
    { ...sheet, name: 'Cy', bot: 'random' },
  ]);
  playBots(match, { maxRounds: 3 });
  expect(match.result).toMatchObject({ winner: null, rounds: 3 });
});

test("a bot of one's own sees its fighter's view, with no hidden foe in it", () => {
  const lurker = { ...wall('Lurker', 1), side: 'Bo', hidden: true };
  const seen = [];
  const choose = (view) => seen.push(view.fighters.map(({ name }) => name)) - 1;
  playBots(start(blood, [wall('Ana', 3), wall('Bo', 2), lurker]), { bots: { Ana: { choose } } });
  expect(seen).toEqual([['Ana', 'Bo']]);
});
