import { foldName } from '../../../core/names.ts';
import { FACES } from '../../../rulesets/blood/weapons.ts';
import { areUsualBands, type RulesetId } from '../armory.ts';
import { BLANK, isPair, isValue } from './cells.ts';
import type { Draft, Entry } from './drafts.ts';
import { isDetail, isSecond } from './labels.ts';

/** The ruleset that each draft is for; none for a table of something else, such as encounters. */
export function rulesetsOf(drafts: readonly Draft[]): (RulesetId | undefined)[] {
  const plain = drafts.map(plainRuleset);
  // One table may give a weapon's cost, and another its damage.
  const byName = new Map<string, RulesetId>();
  drafts.forEach(({ name }, index) => {
    if (name !== undefined && plain[index]) byName.set(foldName(name), plain[index]);
  });
  return drafts.map(
    (draft, index) =>
      plain[index] ?? byName.get(foldName(draft.name ?? '')) ?? likelyRuleset(draft),
  );
}

function plainRuleset({ entries }: Draft): RulesetId | undefined {
  const slots = entries.filter(({ stats }) => !isDetail(stats[0]));
  const results = slots.filter(({ cell }) => cell !== BLANK);
  // A fraction in a line of prose, or a monster's one Attack and Defense, makes no table.
  const isTable =
    results.length > 2 ||
    results.some(({ span, cell }) => cell.series ?? (span && !cell.result?.words));
  if (slots.some(({ cell, stats }) => isPair(cell) || (stats.length === 1 && isSecond(stats[0])))) {
    return isTable ? 'blood' : undefined;
  }
  const isPriced = entries.some(
    ({ stats: [stat], cell }) => (stat === 'cost' || stat === 'accuracy') && cell !== BLANK,
  );
  if (isPriced && (isTable || slots.some(({ span }) => span))) return 'stamina';
  const values = results.filter(({ cell }) => isValue(cell));
  const lows = values.flatMap(({ span }) => span?.[0].low ?? []);
  return areUsualBands(lows) || values.some(isBand) ? 'stamina' : undefined;
}

/** Whether an entry is headed as only a margin is. `5+` under Attack is a d6's two highest faces. */
function isBand({ span, stats: [stat] }: Entry): boolean {
  if (!span) return false;
  const [{ low, high }] = span;
  return low > FACES
    ? high === Infinity || stat === 'damage'
    : high === Infinity && stat !== 'attack';
}

/** A table with only half of what a weapon needs is damaged, and is to be refused, not skipped. */
function likelyRuleset({ entries }: Draft): RulesetId | undefined {
  const isHalf = ({ span, stats, cell }: Entry): boolean =>
    span !== undefined && cell !== BLANK && (stats.length > 0 || cell.date === true);
  if (entries.some(isHalf)) return 'blood';
  return entries.some(({ cell, stats }) => cell.series && stats[0] === 'damage')
    ? 'stamina'
    : undefined;
}
