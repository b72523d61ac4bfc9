/** What the screens read of a fight's abilities, under any ruleset. */

import { rollFor } from '../../abilities/interpreter.ts';
import { attackComesTo } from '../../abilities/preview.ts';
import { describeRule } from '../../abilities/sentences.ts';
import { type AbilityState, ruleOf, rulesOf } from '../../abilities/state.ts';
import type { AbilityView } from '../../abilities/view.ts';
import type { Abilities, Rule, SeenAbility } from '../../core/ability.ts';
import type { Event, View } from '../../core/ruleset.ts';
import { counted } from '../../core/wording.ts';
import type { RollRequest } from '../../match/requests.ts';
import { vocabularies } from '../../rulesets/index.ts';
import type { TableSession } from './session.ts';

export const mayHaveAbilities = ({ ruleset }: View): boolean =>
  vocabularies.some(({ game }) => game === ruleset);

/** Undefined in a fight without any. Somebody's own ruleset may mean something else by the key. */
export const abilitiesIn = (fight: View & AbilityView): AbilityState | undefined =>
  mayHaveAbilities(fight) ? fight.abilities : undefined;

/** The abilities that the fight defines, as far as this screen may show them. */
export const definedIn = ({ snapshot }: TableSession): Abilities | undefined =>
  abilitiesIn(snapshot.value.view.fight)?.defined;

export interface HeldAbility extends SeenAbility {
  readonly rules: readonly Rule[];
}

export function heldBy(fight: View, fighter: string): HeldAbility[] {
  const state = abilitiesIn(fight);
  if (state === undefined) return [];
  const { abilities = [] } = fight.fighters.find(({ name }) => name === fighter) ?? {};
  return abilities.map((seen) => ({ ...seen, rules: rulesOf(state, seen.name) }));
}

/** Each fighter that is guarded, with the friend to whom an attack on it would come. */
export function guardsIn(fight: View & AbilityView): { guard: string; ward: string }[] {
  if (abilitiesIn(fight) === undefined) return [];
  const { fighters }: AbilityView = fight;
  return fighters
    .filter(({ holdings, down, fled }) => holdings?.guards.length && !down && !fled)
    .map(({ name }) => ({ guard: attackComesTo(fight, name), ward: name }))
    .filter(({ guard, ward }) => guard !== ward);
}

const limitsOf = ({ usesLeft }: SeenAbility): number[] => usesLeft.filter((left) => left !== null);

export const isLimited = (ability: SeenAbility): boolean => limitsOf(ability).length > 0;

export const isSpent = ({ usesLeft }: SeenAbility): boolean =>
  usesLeft.length > 0 && usesLeft.every((left) => left === 0);

/** `Potion · 1 left`, or `Prone · 2 rounds`. */
export function titleOfAbility(ability: SeenAbility): string {
  const { name, rounds, until } = ability;
  const parts = [
    name,
    isLimited(ability) && `${limitsOf(ability).join(' + ')} left`,
    rounds !== undefined && counted(rounds, 'round'),
    until && (until === 'turn' ? 'until its turn' : 'until its giver’s turn'),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** What one rule takes to use, such as `costs 3 · 1 left`; '' if nothing. */
export function priceOf({ rules, usesLeft }: HeldAbility, rule: number): string {
  const [cost, left] = [rules[rule]?.cost, usesLeft[rule]];
  return [cost && `costs ${cost}`, typeof left === 'number' && `${left} left`]
    .filter(Boolean)
    .join(' · ');
}

/** The ability whose rule an event tells of. */
export const abilityIn = (event: Event): string | undefined =>
  'ability' in event && typeof event.ability === 'string' ? event.ability : undefined;

/** Whether an event says no more than that a rule has fired. What it does follows. */
export const isBareFiring = (event: Event): boolean =>
  event.kind === 'fired' &&
  'chosen' in event &&
  !event.chosen &&
  'cost' in event &&
  !event.cost &&
  'changes' in event &&
  Object.keys(event.changes ?? {}).length === 0;

/** What a roll is for, if an ability or a fighter's HP asks for it. */
export function abilityRoll(
  fight: View,
  { fighter, purpose }: RollRequest,
): { question: string; sentence?: string } | undefined {
  const abilities = abilitiesIn(fight);
  const task = abilities?.queue[0];
  const roll = abilities && task && rollFor({ abilities }, task);
  // The task in hand may be a hidden fighter's, which this view lacks.
  if (!abilities || !task || roll?.fighter !== fighter || roll.purpose !== purpose)
    return undefined;
  if (!('rule' in task)) return { question: `Roll ${roll.text} for HP` };
  return {
    question: `${task.ability}: ${purpose === 'save' ? 'save on' : 'roll'} ${roll.text}`,
    sentence: describeRule(ruleOf(abilities, task)),
  };
}
