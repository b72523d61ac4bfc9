import { InputError } from '../../../core/errors.ts';
import { at, mean } from '../../../core/lists.ts';
import { type Arena, openArena } from '../arena.ts';
import { USUAL_RULES } from '../house-rules.ts';
import type { CompareJob, Host } from '../jobs.ts';
import type { Comparison } from '../results.ts';
import { type Entrant, pairsToMeet, singlesOf } from '../weapons/entrants.ts';

/** Every loadout against every other, under two variants of the rules or of the weapons. */
export function compare(
  job: CompareJob,
  { onProgress, rulesets, scores = new Map() }: Host = {},
): Comparison {
  const [first, second] = [
    openArena(job.before, { scores, rulesets }),
    openArena(job.after, { scores, rulesets }),
  ];
  if (first.sample.ruleset !== second.sample.ruleset) {
    throw new InputError('Both variants must be of one ruleset.');
  }
  const [firstField, secondField] = [fieldOf(first), fieldOf(second)];
  const names = [...firstField.keys()].filter((name) => secondField.has(name));
  if (names.length < 2) throw new InputError('The variants need two weapons in common, or more.');

  const duels = names.length * (names.length - 1);
  first.size([...firstField.values()], [...firstField.values()], duels);
  second.size([...secondField.values()], [...secondField.values()], duels);
  let done = 0;
  const play = (arena: Arena, field: Map<string, Entrant>): number[][] => {
    const entrants = names.flatMap((name) => field.get(name) ?? []);
    return entrants.map((row) => {
      const scored = entrants.map((column) => arena.duel(row, column));
      onProgress?.(++done / (2 * names.length));
      return scored;
    });
  };
  const [before, after] = [play(first, firstField), play(second, secondField)];
  const loadouts = names.map((name, row) => {
    const meanIn = (grid: number[][]): number => mean(at(grid, row).toSpliced(row, 1));
    const [was, is] = [meanIn(before), meanIn(after)];
    return { name, before: was, after: is, difference: is - was };
  });

  const hasPairs = names.some((name) => firstField.get(name)?.tables.length !== 1);
  const field = hasPairs ? 'every other loadout, pairs of weapons included' : 'every other weapon';
  return {
    labels: { before: labelOf(first, second, 'old'), after: labelOf(second, first, 'new') },
    loadouts,
    before,
    after,
    assumes: `Mean scores in duels against ${field}. The first variant is ${first.conditions}.${pairsToMeet(first).note}`,
  };
}

/** What sets one variant apart from the other. */
function labelOf(own: Arena, other: Arena, age: 'old' | 'new'): string {
  const rules = own.rules.filter((rule) => !other.rules.includes(rule));
  const rearmed = JSON.stringify(own.weapons) !== JSON.stringify(other.weapons);
  const marks = [
    ...(own.hp === other.hp ? [] : [`${own.hp} HP`]),
    ...rules,
    ...(rearmed ? [`${age} weapons`] : []),
  ];
  if (marks.length > 0) return marks.join('; ');
  return own.rules.length === 0 ? USUAL_RULES : `the ${age} rules`;
}

const fieldOf = (arena: Arena): Map<string, Entrant> =>
  new Map(
    [...singlesOf(arena.weapons), ...pairsToMeet(arena).pairs].map((each) => [each.name, each]),
  );
