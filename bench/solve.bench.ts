/** The solver, and what stands on it, beside the release that had a tuned solver for each game. */
import { blood } from '../src/rulesets/blood/index.ts';
import { stamina } from '../src/rulesets/stamina/index.ts';
import { solve, solveDuel } from '../src/solve/solve.ts';
import { megabytes, milliseconds } from './measure.ts';
import { againstRelease, type Library, libraryIn, wholeCommand } from './release.ts';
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

/** A `time` for work that is done in this process, with the library that is built in a folder. */
const inLibrary =
  (work: (library: Library) => unknown) =>
  async (folder: string): Promise<number> => {
    const library = await libraryIn(folder);
    return milliseconds(() => work(library), { seconds: 0.4 });
  };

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

await againstRelease({
  name: 'Spear against Axe at 100 HP',
  time: inLibrary((library) => library.solve(library.blood, spears(100))),
  atMost: 2,
});
await againstRelease({
  name: 'Two bows at 100 HP, with initiative to roll',
  time: inLibrary((library) =>
    library.solve(library.blood, duel('blood', ['Longbow', 'Crossbow'], { hp: 100 })),
  ),
  atMost: 2,
  turns: 3,
});
await againstRelease({
  name: 'Arming Sword against Greataxe',
  time: inLibrary((library) => library.solve(library.stamina, duel('stamina', SWORDS))),
  atMost: 2,
});
for (const ruleset of ['blood', 'stamina']) {
  await againstRelease({
    name: `quillon matrix --ruleset ${ruleset}`,
    time: wholeCommand('matrix', '--ruleset', ruleset),
    atMost: 2,
  });
}
await againstRelease({
  name: 'quillon tune, for the Shortbow',
  time: wholeCommand('tune', 'Shortbow', '--ruleset', 'blood'),
  atMost: 2,
});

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
