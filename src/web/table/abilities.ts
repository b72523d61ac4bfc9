/** What the screens read of a fight's abilities, under any ruleset. */
import { describeRule } from '../../combat/abilities/sentences.ts';
import type { Scene, SceneFighter, SeenAbilities, SeenTask } from '../../combat/scene.ts';
import type { Abilities, Rule, SeenAbility } from '../../core/ability.ts';
import type { Event, SeenFighter, View } from '../../core/ruleset.ts';
import { counted } from '../../core/wording.ts';
import type { RollRequest } from '../../match/requests.ts';
import type { TableSession } from './session.ts';

/** Whether a view is the kernel's. A ruleset written by hand may mean something else by its keys. */
export const isScene = <V extends View>(fight: V): fight is V & Scene =>
  'work' in fight && fight.work instanceof Object && 'queue' in fight.work && 'shots' in fight.work;

/** Undefined in a fight without any. */
export const abilitiesIn = (fight: View): SeenAbilities | undefined =>
  isScene(fight) ? fight.abilities : undefined;

/** The task that the fight has in hand, if it is in sight, and the rule that it is part of. */
export function taskIn(fight: View): { task: SeenTask; rule: Rule | undefined } | undefined {
  const task = isScene(fight) ? fight.work.queue[0] : undefined;
  return task && { task, rule: abilitiesIn(fight)?.book[task.ability ?? '']?.[task.rule ?? 0] };
}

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
  return abilities.map((seen) => ({ ...seen, rules: state.book[seen.name] ?? [] }));
}

/** Each fighter that is guarded, with the friend to whom an attack on it would come. */
export function guardsIn(fight: View): { guard: string; ward: string }[] {
  const fighters: readonly (SeenFighter & Pick<SceneFighter, 'holdings'>)[] = isScene(fight)
    ? fight.fighters
    : [];
  return fighters.flatMap(({ name, holdings, down, fled }) =>
    holdings?.guard && !down && !fled ? { guard: holdings.guard, ward: name } : [],
  );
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

/** What a roll is for, if an ability or a fighter's HP asks for it. */
export function abilityRoll(
  fight: View,
  { fighter, purpose }: RollRequest,
): { question: string; sentence?: string } | undefined {
  const { task, rule } = taskIn(fight) ?? {};
  const roller = task?.kind === 'save' ? task.targets?.[0] : task?.fighter;
  // The task in hand may be a hidden fighter's, which this view lacks.
  if (task?.dice === undefined || roller !== fighter) return undefined;
  if (rule === undefined) return { question: `Roll ${task.dice} for HP` };
  return {
    question: `${task.ability}: ${purpose === 'save' ? 'save on' : 'roll'} ${task.dice}`,
    sentence: describeRule(rule),
  };
}
