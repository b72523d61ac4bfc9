import { matrix } from '../src/lab/matrix.ts';
import { blood } from '../src/rulesets/blood/index.ts';
import type { BloodScenario } from '../src/rulesets/blood/schema.ts';
import { isRanged, type MeleeWeapon, starterWeapons } from '../src/rulesets/blood/weapons.ts';
import { solveGeneric } from '../src/solve/generic/index.ts';
import { solve, solveDuel } from '../src/solve/solve.ts';
import { megabytes, milliseconds } from './measure.ts';
import { plainBloodScore } from './plain-blood.ts';
import { report } from './report.ts';

const ONCE = { warm: false, seconds: 0 };
const PLAIN = 'a plain solver, for the score alone';

const duel = (hp: number, weapons = ['Spear', 'Axe'], rolled = false): BloodScenario =>
  blood.schema.parse({
    ruleset: 'blood',
    fighters: weapons.map((name, index) => ({
      name,
      hp,
      weapons: [name],
      initiative: rolled ? undefined : 2 - index,
    })),
  });

function melee(name: string): MeleeWeapon {
  const table = starterWeapons[name];
  if (table === undefined || isRanged(table)) throw new RangeError(`${name} is no melee weapon.`);
  return table;
}

const plainScore = (hp: number): number => plainBloodScore([melee('Spear'), melee('Axe')], hp);
const peakMegabytes = (): number => (process.resourceUsage().maxRSS * 1024) / 1e6;

// The peak never falls, so this case comes first.
const [short, long, longer] = [duel(20), duel(100), duel(300)];
const atRest = peakMegabytes();
solve(blood, long);
report({
  name: "Spear against Axe at 100 HP, the whole process's peak",
  unit: 'MB',
  figure: peakMegabytes(),
  target: { atMost: 200 },
  baseline: { name: 'before solving', figure: atRest },
});

if (Math.abs(plainScore(20) - solve(blood, short).score) > 1e-8) {
  throw new Error('The baseline and the tuned solver disagree.');
}
report({
  name: 'Spear against Axe at 20 HP, with all its odds',
  unit: 'ms',
  figure: await milliseconds(() => solve(blood, short)),
  target: { atMost: 5 },
  baseline: { name: PLAIN, figure: await milliseconds(() => plainScore(20)) },
});

const longTime = await milliseconds(() => solve(blood, long));
report({
  name: 'The same at 100 HP',
  unit: 'ms',
  figure: longTime,
  target: { atMost: 300 },
  baseline: { name: PLAIN, figure: await milliseconds(() => plainScore(100), ONCE) },
});

// Three times the HP is nine times the states.
report({
  name: 'The same at 300 HP',
  unit: 'ms',
  figure: await milliseconds(() => solve(blood, longer), { seconds: 2 }),
  baseline: { name: '100 HP', figure: longTime },
  ratioTarget: { atMost: 11 },
});
report({
  name: 'The solution at 300 HP',
  unit: 'MB',
  figure: megabytes(() => solveDuel(blood, longer)),
  baseline: { name: '100 HP', figure: megabytes(() => solveDuel(blood, long)) },
  ratioTarget: { atMost: 11 },
});

const bows = duel(100, ['Longbow', 'Crossbow'], true);
report({
  name: 'Two bows at 100 HP with initiative to roll, which takes nine tables',
  unit: 'ms',
  figure: await milliseconds(() => solve(blood, bows), { seconds: 2 }),
  baseline: { name: 'Spear against Axe', figure: longTime },
});

const usual = blood.start(duel(10, ['Spear', 'Axe'], true)).state;
report({
  name: 'The 23 by 23 matrix at 10 HP',
  unit: 'ms',
  figure: await milliseconds(() => matrix({ terms: { ruleset: 'blood' } }), { seconds: 2 }),
  target: { atMost: 500 },
  baseline: {
    name: 'the generic solver, for just one of its 253 duels',
    figure: await milliseconds(() => solveGeneric(blood, usual)),
  },
});
