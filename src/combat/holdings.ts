/** What a fighter has: abilities, conditions, items, uses and ammunition. */
import type { Until } from '../core/ability.ts';
import { LIMITS } from '../core/limits.ts';
import { NOBODY } from '../core/machine.ts';
import type { Fight, Fighter, LiveAbility, LiveItem, LiveRule, Terms } from './fight.ts';
import { isWeaponMoment } from './moments.ts';
import { newTask, sure } from './tasks.ts';

const read = ({ cells, base }: Fighter, offset: number): number => cells.get(base + offset);

function write({ cells, base }: Fighter, offset: number, value: number): void {
  cells.set(base + offset, value);
}

export const hasCondition = (fighter: Fighter, ability: LiveAbility): boolean =>
  read(fighter, ability.given) !== 0;

export const itemsLeft = (fighter: Fighter, { count, offset }: LiveItem): number =>
  count - read(fighter, offset);

export function setItemsLeft(fighter: Fighter, { count, offset }: LiveItem, left: number): void {
  write(fighter, offset, count - left);
}

const itemGiving = (fighter: Fighter, ability: LiveAbility): LiveItem | undefined =>
  fighter.items.length === 0
    ? undefined
    : fighter.items.find((item) => item.ability === ability && itemsLeft(fighter, item) > 0);

/** Whether it has an ability otherwise than as a condition. */
const keeps = (fighter: Fighter, ability: LiveAbility): boolean =>
  fighter.grip.forGood.has(ability) || itemGiving(fighter, ability) !== undefined;

export const isOnlyAnItem = (fighter: Fighter, ability: LiveAbility): boolean =>
  itemGiving(fighter, ability) !== undefined && !fighter.grip.forGood.has(ability);

export const hasAbility = (fighter: Fighter, ability: LiveAbility): boolean =>
  keeps(fighter, ability) || hasCondition(fighter, ability);

/** A fighter's rules at a moment, in the order that they go. */
export function rulesOf(fight: Fight, owner: Fighter, when: number): readonly LiveRule[] {
  let rules = owner.grip.rulesAt(when, isWeaponMoment(when) ? fight.blow.hand : 0);
  if (owner.items.length > 0) rules = withItems(rules, owner, when);
  if (owner.conditions === 0) return rules;
  for (const rule of sure(fight.roster.rulesAt[when])) {
    if (hasCondition(owner, rule.ability) && !rules.includes(rule)) rules = [...rules, rule];
  }
  return rules;
}

function withItems(own: readonly LiveRule[], owner: Fighter, when: number): readonly LiveRule[] {
  let rules = own;
  for (const item of owner.items) {
    for (const rule of item.ability.rules) {
      if (rule.when === when && itemsLeft(owner, item) > 0 && !rules.includes(rule))
        rules = [...rules, rule];
    }
  }
  return rules;
}

/** In order of name. */
export const conditionsOf = ({ roster }: Fight, fighter: Fighter): LiveAbility[] =>
  fighter.conditions === 0
    ? []
    : [...roster.abilities.values()].filter((ability) => hasCondition(fighter, ability));

/** In the order that their rules go. */
export const abilitiesOf = (fight: Fight, fighter: Fighter): LiveAbility[] => [
  ...new Set([
    ...fighter.grip.forGood,
    ...fighter.items.flatMap((item) => (itemsLeft(fighter, item) > 0 ? item.ability : [])),
    ...conditionsOf(fight, fighter),
  ]),
];

export const usesSpent = (fighter: Fighter, { used }: LiveRule): number =>
  used < 0 ? 0 : read(fighter, used);

export const usesLeft = (fighter: Fighter, rule: LiveRule): number =>
  rule.uses - usesSpent(fighter, rule);

/** The times that a rule's tests have held since its `every` last let it through. */
export const timesHeld = (fighter: Fighter, { counted }: LiveRule): number =>
  counted < 0 ? 0 : read(fighter, counted);

export function setCounts(fighter: Fighter, rule: LiveRule, used: number, held: number): void {
  if (rule.used >= 0) write(fighter, rule.used, used);
  if (rule.counted >= 0) write(fighter, rule.counted, held);
}

/** The attacks made with one of a fighter's weapons, if it has `uses`. */
export const attacksMade = ({ roster }: Fight, fighter: Fighter, weapon: number): number =>
  fighter.profile.weapons[weapon]?.table.uses === undefined
    ? 0
    : read(fighter, roster.layout.attacksMade + weapon);

export const attacksLeft = (fight: Fight, fighter: Fighter, weapon: number): number =>
  Math.max(
    0,
    (fighter.profile.weapons[weapon]?.table.uses ?? Infinity) - attacksMade(fight, fighter, weapon),
  );

/** Counts so many attacks against a weapon's `uses`. Below 0, it gives them back. */
export function countAttacks(
  fight: Fight,
  fighter: Fighter,
  weapon: number,
  attacks: number,
): void {
  if (fighter.profile.weapons[weapon]?.table.uses === undefined) return;
  const made = Math.max(0, attacksMade(fight, fighter, weapon) + attacks);
  write(fighter, fight.roster.layout.attacksMade + weapon, made);
}

/** Takes other weapons in hand, given by their places in its profile, in rising order. */
export function takeInHand(fighter: Fighter, weapons: readonly number[]): void {
  const held = weapons.reduce((bits, weapon) => bits | (1 << weapon), 0);
  fighter.held = held === (1 << fighter.profile.inHand) - 1 ? 0 : held;
}

/** When a condition ends. With neither `rounds` nor `until`, it has no end. */
export interface Span {
  /** How many more round ends it lasts. */
  readonly rounds?: number | undefined;
  readonly until?: Until | undefined;
  /** The place of the fighter whose turn ends it. The game master is nobody. */
  readonly giver?: number | undefined;
}

const ENDS = [undefined, 'turn', 'giver-turn'] as const;

export function spanOf(fighter: Fighter, ability: LiveAbility): Span {
  const end = read(fighter, ability.until);
  return {
    rounds: read(fighter, ability.given) - 1 || undefined,
    until: ENDS[end % ENDS.length],
    giver: Math.floor(end / ENDS.length) - 1,
  };
}

/** Puts a condition on a fighter, as it is given. */
export function setCondition(
  fight: Fight,
  fighter: Fighter,
  ability: LiveAbility,
  span: Span,
): void {
  const { rounds = 0, until, giver = NOBODY } = span;
  if (!hasCondition(fighter, ability)) fighter.conditions++;
  write(fighter, ability.given, 1 + rounds);
  const whose = until === 'giver-turn' ? giver + 1 : 0;
  setEnd(fight, fighter, ability, ENDS.indexOf(until) + ENDS.length * whose);
}

function setEnd(fight: Fight, fighter: Fighter, ability: LiveAbility, end: number): void {
  const more = Number(end !== 0) - Number(read(fighter, ability.until) !== 0);
  if (more !== 0) fight.awaitingTurns += more;
  write(fighter, ability.until, end);
}

/** Whether a fighter is at the limit of abilities, and so cannot be given this one. */
export const isFull = (fight: Fight, fighter: Fighter, ability: LiveAbility): boolean =>
  fighter.grip.forGood.size + fighter.items.length + fighter.conditions >= LIMITS.abilitiesHeld &&
  !hasAbility(fighter, ability) &&
  abilitiesOf(fight, fighter).length >= LIMITS.abilitiesHeld;

/**
 * Giving a condition again starts it afresh, but never cuts its rounds short or gives it an end.
 * Returns false, having done nothing, if the fighter has it for good or can have no more.
 */
export function give(fight: Fight, fighter: Fighter, ability: LiveAbility, span: Span): boolean {
  if (keeps(fighter, ability) || isFull(fight, fighter, ability)) return false;
  const old = hasCondition(fighter, ability) ? spanOf(fighter, ability) : undefined;
  if (old?.rounds !== undefined && span.rounds !== undefined) {
    setCondition(fight, fighter, ability, { ...span, rounds: Math.max(old.rounds, span.rounds) });
  } else if (!old || old.rounds !== undefined || old.until !== undefined) {
    setCondition(fight, fighter, ability, span);
  }
  startAfresh(fighter, ability);
  return true;
}

/** Ends a condition, and says whether the fighter had it. Its rules that are due still fire. */
export function lift(fight: Fight, fighter: Fighter, ability: LiveAbility): boolean {
  if (!hasCondition(fighter, ability)) return false;
  fighter.conditions--;
  write(fighter, ability.given, 0);
  setEnd(fight, fighter, ability, 0);
  onceDueRulesHaveFired(fight, fighter, ability, 'forget');
  return true;
}

/** Starts an ability's counts afresh, but not before those of its rules that are due at this moment. */
function onceDueRulesHaveFired(
  fight: Fight,
  fighter: Fighter,
  ability: LiveAbility,
  kind: 'forget' | 'restock',
): void {
  const lastDue = fight.queue.findIndex(
    ({ kind, rule, fighter: owner }) =>
      (kind === 'rule' || kind === 'offer') && owner === fighter.place && rule?.ability === ability,
  );
  if (lastDue < 0) (kind === 'forget' ? forget : startAfresh)(fighter, ability);
  else {
    const task = newTask(kind, fighter.place);
    task.text = ability.name;
    fight.queue.splice(lastDue, 0, task);
  }
}

/** A rule has spent its last use. If an item gives it, that item is gone, and the next one serves. */
export function useUpItem(fight: Fight, fighter: Fighter, spent: LiveRule): void {
  const { ability } = spent;
  const item = itemGiving(fighter, ability);
  if (!item || ability.rules.some((rule) => rule !== spent && usesLeft(fighter, rule) <= 0)) return;
  setItemsLeft(fighter, item, itemsLeft(fighter, item) - 1);
  fight.tell?.({
    kind: 'item-spent',
    fighter: fighter.name,
    item: ability.name,
    count: itemsLeft(fighter, item),
  });
  onceDueRulesHaveFired(fight, fighter, ability, 'restock');
}

/** An item is of use even to one who has spent the same ability before. */
export function readyItems(fighter: Fighter): void {
  for (const item of fighter.items) {
    const { ability } = item;
    if (
      itemsLeft(fighter, item) === 0 ||
      ability.rules.every((rule) => usesLeft(fighter, rule) > 0)
    )
      continue;
    if (fighter.grip.forGood.has(ability))
      setItemsLeft(fighter, item, itemsLeft(fighter, item) - 1);
    startAfresh(fighter, ability);
  }
}

export function startAfresh(fighter: Fighter, ability: LiveAbility): void {
  for (const rule of ability.rules) setCounts(fighter, rule, 0, 0);
}

export function cure(fight: Fight, fighter: Fighter, ability: LiveAbility): void {
  if (!lift(fight, fighter, ability)) return;
  fight.tell?.({ kind: 'ended', fighter: fighter.name, ability: ability.name });
}

/** Drops the counts of an ability that a fighter no longer has. */
export function forget(fighter: Fighter, ability: LiveAbility): void {
  if (!fighter.grip.forGood.has(ability) && !hasCondition(fighter, ability))
    startAfresh(fighter, ability);
}

/** Ends the conditions that last until this fighter's turn. */
export function runOutAtTurn(fight: Fight, actor: Fighter): void {
  if (fight.awaitingTurns === 0) return;
  for (const holder of fight.fighters) {
    if (holder.conditions === 0) continue;
    for (const ability of conditionsOf(fight, holder)) {
      const { until, giver } = spanOf(holder, ability);
      if ((until === 'turn' ? holder.place : giver) === actor.place) cure(fight, holder, ability);
    }
  }
}

/** Counts a round off every condition that has a number of them. */
export function runOutAtRoundEnd(fight: Fight): void {
  for (const holder of fight.fighters) {
    if (holder.conditions === 0) continue;
    for (const ability of conditionsOf(fight, holder)) {
      const span = spanOf(holder, ability);
      const { rounds, until, giver = NOBODY } = span;
      const isOrphan = until === 'giver-turn' && !fight.store.members[giver + 1]?.isStanding;
      if (rounds === 1 || isOrphan) cure(fight, holder, ability);
      else if (rounds !== undefined)
        setCondition(fight, holder, ability, { ...span, rounds: rounds - 1 });
    }
  }
}

/** Ends one fighter's guard over its friends, or everyone's. */
export function endGuards(fight: Fight, guard?: Fighter): void {
  if (!fight.roster.isGuarded) return;
  for (const { guards } of fight.fighters) {
    if (guards.length === 0) continue;
    if (guard) guards.remove(guard);
    else guards.clear();
  }
}

/** Whom an attack declared on `target` comes to. A guard turns only one that could have been aimed at it. */
export function guardOver<T extends Terms>(target: Fighter<T>, isRanged: boolean): Fighter<T> {
  if (target.guards.length === 0) return target;
  return (
    target.guards
      .all()
      .findLast(({ isInPlay, rank }) => isInPlay && (isRanged || rank === 'front')) ?? target
  );
}
