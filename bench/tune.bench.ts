import { mean } from '../src/core/lists.ts';
import { openArena } from '../src/lab/workbench/arena.ts';
import { allows, searchSpaceOf, type Values } from '../src/lab/workbench/tune/search-space.ts';
import { tune } from '../src/lab/workbench/tune/tune.ts';
import { withValues } from '../src/lab/workbench/weapons/cells.ts';
import { singlesOf, weaponNamed } from '../src/lab/workbench/weapons/entrants.ts';
import { milliseconds } from './measure.ts';
import { report } from './report.ts';

const terms = {
  ruleset: 'blood',
  weapons: { Rapier: { attack: [2, 3, 3, 4, 5, 5], defense: [1, 1, 2, 2, 3, 3] } },
};
const TOLERANCE = 0.02;

/** The plain way: solve every table one point nearer the target, then two, until one is fair. */
function tryEveryTable(name: string): void {
  const arena = openArena(terms);
  const { table } = weaponNamed(name, arena.weapons);
  const others = singlesOf(arena.weapons).filter((other) => other.name !== name);
  const miss = (values: Values): number =>
    mean(
      others.map((other) =>
        arena.duel({ tables: [withValues(arena.description, table, values)] }, other),
      ),
    ) - 0.5;
  const space = searchSpaceOf(table, arena, { locked: new Set(), mayLevel: false });
  const first = space.cells.map(({ value }) => value);
  const way = -Math.sign(miss(first));
  let ring: Values[] = [first];
  while (ring.length > 0 && !ring.some((values) => Math.abs(miss(values)) <= TOLERANCE)) {
    const next = ring
      .flatMap((values) => values.map((value, cell) => values.with(cell, value + way)))
      .filter((values) => allows(space, values));
    ring = [...new Map(next.map((values) => [values.join(), values])).values()];
  }
}

for (const weapon of ['Rapier', 'Shield', 'Shortbow']) {
  report({
    name: `${weapon}, up to three answers`,
    unit: 'ms',
    figure: await milliseconds(() => tune({ terms, weapon, tolerance: TOLERANCE })),
    target: { atMost: 5000 },
    baseline: {
      name: 'trying every table, for one answer',
      figure: await milliseconds(() => tryEveryTable(weapon), { warm: false }),
    },
  });
}
