import { fighterNamed, isStanding } from '../core/fighters.ts';
import { LIMITS } from '../core/limits.ts';
import {
  abilitiesOf,
  conditionNamed,
  hasAbility,
  hasForGood,
  holdingsOf,
  withCondition,
  withoutCondition,
  withoutCounts,
} from './holdings.ts';
import type { Step } from './host.ts';
import type { Condition, Holder, Scene, Source } from './state.ts';

/** Whether a fighter is at the limit of abilities, and so cannot be given this one. */
export const isFull = ({ abilities }: Scene, fighter: Holder, name: string): boolean =>
  !hasAbility(abilities, holdingsOf(fighter), name) &&
  abilitiesOf(abilities, holdingsOf(fighter)).length >= LIMITS.abilitiesHeld;

/** Gives a condition, by a rule or else by the game master's hand. */
export function give(
  step: Step,
  target: string,
  { name, rounds, until }: Omit<Condition, 'giver'>,
  by?: Source,
): void {
  const fighter = fighterNamed(step.state.fighters, target);
  const holdings = holdingsOf(fighter);
  if (hasForGood(step.state.abilities, holdings, name) || isFull(step.state, fighter, name)) return;
  step.revise(target).holdings = withCondition(holdings, {
    name,
    ...(rounds !== undefined && { rounds }),
    ...(until !== undefined && { until }),
    ...(until === 'giver-turn' && by && { giver: by.fighter }),
  });
  const rule = by && { fighter: by.fighter, ability: by.ability };
  step.events.push({ kind: 'given', ...rule, target, condition: name, rounds, until });
}

/** Ends a condition, if the fighter has it. Rules of it that are already due still fire. */
export function endCondition(step: Step, fighter: string, ability: string): void {
  const { abilities, fighters } = step.state;
  const holdings = holdingsOf(fighterNamed(fighters, fighter));
  if (conditionNamed(holdings, ability) === undefined) return;
  step.revise(fighter).holdings = withoutCondition(holdings, ability);
  step.events.push({ kind: 'ended', fighter, ability });
  const due = abilities.queue.findLastIndex(
    (task) =>
      (task.kind === 'rule' || task.kind === 'offer') &&
      task.fighter === fighter &&
      task.ability === ability,
  );
  if (due < 0) forget(step, fighter, ability);
  else abilities.queue.splice(due + 1, 0, { kind: 'forget', fighter, ability });
}

/** Drops the counts of an ability that a fighter no longer has. */
export function forget(step: Step, fighter: string, ability: string): void {
  const holdings = holdingsOf(fighterNamed(step.state.fighters, fighter));
  if (hasAbility(step.state.abilities, holdings, ability)) return;
  step.revise(fighter).holdings = withoutCounts(holdings, ability);
}

function endConditions(step: Step, ends: (condition: Condition, holder: string) => boolean): void {
  for (const fighter of step.state.fighters) {
    for (const condition of holdingsOf(fighter).conditions) {
      if (ends(condition, fighter.name)) endCondition(step, fighter.name, condition.name);
    }
  }
}

/** Ends the conditions that last until this fighter's turn. */
export function runOutAtTurn(step: Step, fighter: string): void {
  endConditions(
    step,
    ({ until, giver }, holder) => (until === 'turn' ? holder : giver) === fighter,
  );
}

/** Counts a round off every condition that has a number of them. */
export function runOutAtRoundEnd(step: Step): void {
  const stands = (name: string | undefined): boolean =>
    step.state.fighters.some((fighter) => fighter.name === name && isStanding(fighter));
  endConditions(
    step,
    ({ rounds, until, giver }) => rounds === 1 || (until === 'giver-turn' && !stands(giver)),
  );
  for (const fighter of step.state.fighters) {
    const holdings = holdingsOf(fighter);
    if (holdings.conditions.every(({ rounds }) => rounds === undefined)) continue;
    const conditions = holdings.conditions.map((condition) =>
      condition.rounds === undefined ? condition : { ...condition, rounds: condition.rounds - 1 },
    );
    step.revise(fighter.name).holdings = { ...holdings, conditions };
  }
}
