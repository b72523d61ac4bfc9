import { loadScenario } from '../../src/cli/files.ts';
import { at, indexOfBest } from '../../src/core/lists.ts';
import type { Ruleset } from '../../src/core/ruleset.ts';
import { simulate } from '../../src/lab/simulate.ts';
import type { Simulation } from '../../src/lab/simulation.ts';
import { assess } from '../../src/lab/workbench/assess/assess.ts';
import type { Host, SettingValue, Terms } from '../../src/lab/workbench/jobs.ts';
import type { Sweep } from '../../src/lab/workbench/results.ts';
import { sweep } from '../../src/lab/workbench/sweep/sweep.ts';
import { makeValue, parseAxis } from '../../src/lab/workbench/sweep/values.ts';

export const FOLDER = 'examples/findings';
export const FIGHTS = 4_000;
/** The flags with which `simulate` plays the very same fights. */
export const SAME_FIGHTS = `--fights ${FIGHTS} --seed 0`;
export const BLOOD: Terms = { ruleset: 'blood' };
export const MELEE = ['Shortsword', 'Axe', 'Spear', 'Shield', 'Dagger'];
export const RANGED = ['Longbow', 'Shortbow', 'Crossbow'];

/** Shared by every section, so that no duel is solved twice. */
export const host: Host = { scores: new Map() };

export interface Swept extends Sweep {
  readonly command: string;
  at(...values: SettingValue[]): Sweep['points'][number];
}

/** A sweep, with the very command that gives it. */
export async function sweepOf(file: string, ...varied: string[]): Promise<Swept> {
  const path = `${FOLDER}/${file}`;
  const result = sweep({
    scenario: (await loadScenario(path)).scenario,
    axes: varied.map(parseAxis),
  });
  const keys = result.points.map(({ values }) => values.map(makeValue).join());
  return {
    ...result,
    command: `quillon sweep ${path} ${varied.map((axis) => `--vary ${axis}`).join(' ')}`,
    at: (...values) => at(result.points, keys.indexOf(values.map(makeValue).join())),
  };
}

/** Each single weapon's mean score against the others. */
export function standings(terms: Terms): (weapon: string) => number {
  const { ranking } = assess({ terms, weapons: MELEE.slice(0, 1) }, host);
  return (weapon) => named(ranking, weapon).score;
}

export const named = <Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
): Item =>
  at(
    items,
    items.findIndex((item) => item.name === name),
  );

export const highest = <Item>(items: readonly Item[], measure: (item: Item) => number): Item =>
  at(items, indexOfBest(items, measure));

export const lowest = <Item>(items: readonly Item[], measure: (item: Item) => number): Item =>
  highest(items, (item) => -measure(item));

/** Many best-play duels between two fighters with the same weapon. */
export function mirrorDuels(ruleset: Ruleset, weapon: string): Simulation & { attacks: number } {
  const fighters = ['Maren', 'Osk'].map((name) => ({ name, weapons: [weapon] }));
  const scenario = ruleset.schema.parse({ ruleset: ruleset.id, fighters });
  const result = simulate(ruleset, scenario, { bot: 'best', fights: FIGHTS });
  return { ...result, attacks: at(result.fighters, 0).attacks + at(result.fighters, 1).attacks };
}
