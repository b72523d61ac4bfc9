/** The solver's quick route, beside its plain one, and how it grows. */
import type { Ruleset } from '../src/core/ruleset.ts';
import { blood } from '../src/rulesets/blood/index.ts';
import { stamina } from '../src/rulesets/stamina/index.ts';
import { solve, solveDuel } from '../src/solve/solve.ts';
import { megabytes, milliseconds } from './measure.ts';
import { plainly } from './plain-rules.ts';
import { report } from './report.ts';

const duel = (
  ruleset: string,
  weapons: string[],
  traits: object = {},
  options: object = {},
): object => ({
  ruleset,
  options,
  fighters: weapons.map((name) => ({ name, weapons: [name], ...traits })),
});

const spears = (hp: number): object => ({
  ruleset: 'blood',
  fighters: ['Spear', 'Axe'].map((name, index) => ({
    name,
    hp,
    weapons: [name],
    initiative: 2 - index,
  })),
});

const SWORDS = ['Arming Sword', 'Greataxe'];

async function againstPlainRoute(name: string, ruleset: Ruleset, scenario: object): Promise<void> {
  const slowly = (): unknown => solve(plainly(ruleset), scenario);
  report({
    name,
    unit: 'ms',
    figure: await milliseconds(() => solve(ruleset, scenario)),
    baseline: { name: 'the plain route', figure: await milliseconds(slowly, { warm: false }) },
  });
}

const peakMegabytes = (): number => (process.resourceUsage().maxRSS * 1024) / 1e6;

// The peak never falls, so this case comes first.
const atRest = peakMegabytes();
solve(blood, spears(100));
report({
  name: "Spear against Axe at 100 HP, the whole process's peak",
  unit: 'MB',
  figure: peakMegabytes(),
  target: { atMost: 200 },
  baseline: { name: 'before solving', figure: atRest },
});

await againstPlainRoute('Spear against Axe at 30 HP', blood, spears(30));
await againstPlainRoute(
  'Two bows at 10 HP, with initiative to roll',
  blood,
  duel('blood', ['Longbow', 'Crossbow']),
);
await againstPlainRoute(
  'Arming Sword against Greataxe at 4 HP',
  stamina,
  duel('stamina', SWORDS, { hp: 4 }),
);

const long = await milliseconds(() => solve(blood, spears(100)));
report({
  name: 'A copy of the ruleset, at 100 HP',
  unit: 'ms',
  figure: await milliseconds(() => solve({ ...blood }, spears(100))),
  baseline: { name: 'the ruleset itself', figure: long },
  ratioTarget: { atMost: 1.25 },
});
// Three times the HP is nine times the pairs.
report({
  name: 'Spear against Axe at 300 HP',
  unit: 'ms',
  figure: await milliseconds(() => solve(blood, spears(300)), { seconds: 2 }),
  baseline: { name: '100 HP', figure: long },
  ratioTarget: { atMost: 11 },
});
const kept = (hp: number): number =>
  megabytes(() => solveDuel(blood, blood.schema.parse(spears(hp))));
report({
  name: 'Its solution',
  unit: 'MB',
  figure: kept(300),
  baseline: { name: '100 HP', figure: kept(100) },
  ratioTarget: { atMost: 11 },
});

const stalling = duel(
  'stamina',
  SWORDS,
  { defenseBonus: 10 },
  { opening: 'free', breath: 1, maxRecovery: 0 },
);
report({
  name: 'A Stamina duel in which both can stall',
  unit: 'ms',
  figure: await milliseconds(() => solve(stamina, stalling), { seconds: 4 }),
  baseline: {
    name: 'the plain duel',
    figure: await milliseconds(() => solve(stamina, duel('stamina', SWORDS)), { seconds: 2 }),
  },
  ratioTarget: { atMost: 5 },
});
