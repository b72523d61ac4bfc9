import { readFileSync } from 'node:fs';
import { GM, Match, playBots, readScenario, rulesets, seededRandom } from 'quillon';
import { expect, test } from 'vitest';
import { staminaFight } from '../../tests/support/script.ts';

const linesOf = (match, viewer = GM) =>
  match.log(viewer).flatMap(({ lines }) => lines.map(({ text }) => text));

function played(name) {
  const { ruleset, scenario } = readScenario(
    readFileSync(`tests/fixtures/failing/${name}.yaml`, 'utf8'),
    rulesets,
  );
  const fighters = scenario.fighters.map((sheet) => ({ ...sheet, bot: 'high-die' }));
  const match = new Match(ruleset, { ...scenario, fighters }, { random: seededRandom(1) });
  playBots(match);
  return match;
}

test('healing is told as what was regained, and whole to one who may not see HP', () => {
  const match = played('healed-past-full');
  expect(linesOf(match)).toContain('Knit: Moss Troll is healed by 1 (now 10 HP).');
  const onlooker = { role: 'player', fighters: [], hpHiddenSides: ['Moss Troll'] };
  expect(linesOf(match, onlooker)).toContain('Knit: Moss Troll is healed by 5.');
});

test('the rule of a felled owner does nothing, and is not announced', () => {
  const match = played('felled-owner');
  expect(match.result.winner).toBe('Brute');
  expect(linesOf(match).join()).not.toContain('Quills');
});

test.each([
  [0, false],
  [2, true],
])('under breath: %i, whether anyone is said to catch their breath is %s', (breath, said) => {
  const spent = { stamina: 0, initiative: 0 };
  const fight = staminaFight(
    { Ana: { ...spent, initiative: 1 }, Bo: spent },
    { options: { breath, maxRecovery: 0 } },
  );
  for (let step = 0; step < 6; step++) {
    const [request] = fight.match.requests().filter(({ answered }) => !answered);
    if (request) fight.match.answer(request.id, { option: 0 });
  }
  expect(linesOf(fight.match)).toContain('Round 2.');
  expect(/catch/.test(linesOf(fight.match).join())).toBe(said);
});
