/** What the screens read of a fight's abilities, under any ruleset. */
import { describeRule } from '../../combat/abilities/sentences.ts';
import type { SceneFighter, SeenAbilities, SeenTask } from '../../combat/scene.ts';
import { isScene } from '../../combat/views.ts';
import type { Abilities, Rule, SeenAbility } from '../../core/ability.ts';
import { parseAmount } from '../../core/amount.ts';
import { makeDice } from '../../core/dice.ts';
import type { Event, SeenFighter, View } from '../../core/ruleset.ts';
import { counted } from '../../core/wording.ts';
import type { RollRequest } from '../../match/requests.ts';
import type { TableSession } from './session.ts';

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

/** The uses left of an item count those of the spare ones too. */
export function heldBy(fight: View, fighter: string): HeldAbility[] {
  const state = abilitiesIn(fight);
  if (state === undefined) return [];
  const { abilities = [], items = {} } = fight.fighters.find(({ name }) => name === fighter) ?? {};
  return abilities.map((seen) => {
    const rules = state.book[seen.name] ?? [];
    const spares = seen.source === 'item' ? (items[seen.name] ?? 1) - 1 : 0;
    const usesLeft = seen.usesLeft.map((left, place) =>
      left === null ? null : left + spares * (rules[place]?.uses ?? 0),
    );
    return { ...seen, usesLeft, rules };
  });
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
  const { cost, spend = {} } = rules[rule] ?? {};
  const left = usesLeft[rule];
  const spent = Object.entries(spend).map(
    ([pool, amount]) => amount !== 'any' && `${amount} ${pool}`,
  );
  return [cost && `costs ${cost}`, ...spent, typeof left === 'number' && `${left} left`]
    .filter(Boolean)
    .join(' · ');
}

/** The ability whose rule an event tells of. */
export const abilityIn = (event: Event): string | undefined =>
  'ability' in event && typeof event.ability === 'string' ? event.ability : undefined;

/** Whether a fighter has come to 0 HP, and its `down` rules may yet keep it up. */
export const isFalling = (fight: View, name: string): boolean =>
  isScene(fight) &&
  fight.work.queue.some(({ kind, fighter }) => kind === 'fall' && fighter === name);

/** What hangs on a fighter's pick or roll, if it is falling. */
export const fallOf = (fight: View, name: string): string | undefined =>
  isFalling(fight, name) ? `${name} is at 0 HP, and about to fall.` : undefined;

/** What a roll is for, if an ability or a fighter's HP asks for it. */
export function abilityRoll(
  fight: View,
  { fighter, purpose, dice }: RollRequest,
): { question: string; sentence?: string; isRulesOwn?: boolean } | undefined {
  const { task, rule } = taskIn(fight) ?? {};
  const roller = task?.kind === 'save' ? task.targets?.[0] : task?.fighter;
  // The task in hand may be a hidden fighter's, which this view lacks.
  if (task?.dice === undefined || roller !== fighter) return undefined;
  if (rule === undefined) return { question: `Roll ${task.dice} for HP` };
  // An amount such as `(spent)d6` does not say which dice to pick up.
  const isWorkedOut = purpose === 'effect' && parseAmount(task.dice).kind !== 'dice';
  const rolled = isWorkedOut ? makeDice({ sides: dice, modifier: 0 }) : task.dice;
  const group = task.kind === 'check' && (task.targets?.length ?? 0) > 1 ? ' for the group' : '';
  return {
    question: `${task.ability}: ${purpose === 'save' ? 'save on' : 'roll'} ${rolled}${group}`,
    sentence: [fallOf(fight, fighter), describeRule(rule)].filter(Boolean).join(' '),
    isRulesOwn: task.kind === 'roll',
  };
}
