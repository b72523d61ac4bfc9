import type { Moment, Rule } from '../core/ability.ts';
import { foldName } from '../core/names.ts';
import {
  type AbilityState,
  type Condition,
  type Count,
  type Holder,
  type Holdings,
  NO_HOLDINGS,
  type Source,
} from './state.ts';

type House = Pick<AbilityState, 'houseRules'>;

export const holdingsOf = (fighter: Pick<Holder, 'holdings'>): Holdings =>
  fighter.holdings ?? NO_HOLDINGS;

/** The moments at which a weapon's rules count only if it gives the Attack. */
export const isWeaponMoment = (when: Moment): boolean =>
  when === 'attack' || when === 'hit' || when === 'miss';

/** A fighter's abilities, in the order that their rules go. Given a `weapon`, no other counts. */
export function abilitiesOf({ houseRules }: House, holdings: Holdings, weapon?: number): string[] {
  const names: string[] = [];
  const add = (name: string): void => {
    if (!names.includes(name)) names.push(name);
  };
  houseRules.forEach(add);
  holdings.own.forEach(add);
  holdings.weapons.forEach((abilities, index) => {
    if (weapon === undefined || weapon === index) abilities.forEach(add);
  });
  for (const { name } of holdings.conditions) add(name);
  return names;
}

export const hasForGood = ({ houseRules }: House, holdings: Holdings, name: string): boolean =>
  houseRules.includes(name) ||
  holdings.own.includes(name) ||
  holdings.weapons.some((abilities) => abilities.includes(name));

export const conditionNamed = (holdings: Holdings, name: string): Condition | undefined =>
  holdings.conditions.find((condition) => condition.name === name);

export const hasAbility = (house: House, holdings: Holdings, name: string): boolean =>
  hasForGood(house, holdings, name) || conditionNamed(holdings, name) !== undefined;

type RuleName = Pick<Source, 'ability' | 'rule'>;

const isCountOf = (count: Count, { ability, rule }: RuleName): boolean =>
  count.ability === ability && count.rule === rule;

export const countOf = (holdings: Holdings, name: RuleName): Count =>
  holdings.counts.find((count) => isCountOf(count, name)) ?? {
    ability: name.ability,
    rule: name.rule,
    used: 0,
    held: 0,
  };

export const usesLeft = (holdings: Holdings, name: RuleName, { uses }: Rule): number =>
  uses === undefined ? Infinity : uses - countOf(holdings, name).used;

export function withCount(holdings: Holdings, count: Count): Holdings {
  const counts = holdings.counts.filter((other) => !isCountOf(other, count));
  if (count.used > 0 || count.held > 0) counts.push(count);
  counts.sort((a, b) => compare(a.ability, b.ability) || a.rule - b.rule);
  return { ...holdings, counts };
}

export const withoutCounts = (holdings: Holdings, name: string): Holdings => ({
  ...holdings,
  counts: holdings.counts.filter(({ ability }) => ability !== name),
});

export const withoutCondition = (holdings: Holdings, ended: string): Holdings => ({
  ...holdings,
  conditions: holdings.conditions.filter(({ name }) => name !== ended),
});

/** Giving a condition again starts it afresh, but never cuts its rounds short or gives it an end. */
export function withCondition(holdings: Holdings, given: Condition): Holdings {
  const { name } = given;
  const old = conditionNamed(holdings, name);
  let condition = given;
  if (old !== undefined && old.rounds === undefined && old.until === undefined) condition = old;
  else if (old?.rounds !== undefined && given.rounds !== undefined) {
    condition = { ...given, rounds: Math.max(old.rounds, given.rounds) };
  }
  const conditions = [...withoutCondition(holdings, name).conditions, condition];
  conditions.sort((a, b) => compare(foldName(a.name), foldName(b.name)));
  return { ...withoutCounts(holdings, name), conditions };
}

/** The same in every locale, since a record must replay anywhere. */
const compare = (first: string, second: string): number =>
  Number(first > second) - Number(first < second);
