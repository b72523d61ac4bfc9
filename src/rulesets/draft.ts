import type { Holder } from '../abilities/state.ts';
import { indexOfFighter, isInPlay, isStanding } from '../core/fighters.ts';
import { at } from '../core/lists.ts';
import type { SharedEvent } from './shared-events.ts';

/**
 * A step works on a draft: a fresh copy of the state's top level. It may assign to the draft, but
 * replaces whatever lies deeper, so that earlier states share their parts and never change.
 */
export type Draft<T> = { -readonly [Key in keyof T]: T[Key] };

/** A fighter of either ruleset. */
export interface Combatant extends Holder {
  /** Who last attacked it, for bots that retaliate. */
  readonly lastAttacker: string | null;
}

/** What the rules common to both rulesets need of a step in progress. */
export interface Field<F extends Combatant> {
  readonly state: { fighters: readonly F[] };
  readonly events: { push(event: SharedEvent): unknown };
  copyFighter(fighter: F): Draft<F>;
}

/** Swaps a fighter for a copy that this step may change. */
export function revise<F extends Combatant>(field: Field<F>, name: string): Draft<F> {
  const fighters = field.state.fighters.slice();
  const index = indexOfFighter(fighters, name);
  const copy = field.copyFighter(at(fighters, index));
  fighters[index] = copy;
  field.state.fighters = fighters;
  return copy;
}

/** HP stops at 0. Returns what the target has left. */
export function wound<F extends Combatant>(
  field: Field<F>,
  attacker: string,
  name: string,
  damage: number,
): number {
  const target: Draft<Combatant> = revise(field, name);
  target.hp = Math.max(0, target.hp - damage);
  target.lastAttacker = attacker;
  return target.hp;
}

export function reveal<F extends Combatant>(field: Field<F>, name: string): void {
  const fighter: Draft<Combatant> = revise(field, name);
  fighter.hidden = false;
  field.events.push({ kind: 'revealed', fighter: name });
}

/** When a side has only hidden fighters standing, they are revealed. */
export function revealLastOfSides<F extends Combatant>(field: Field<F>): void {
  const { fighters } = field.state;
  for (const fighter of fighters) {
    if (!fighter.hidden || !isStanding(fighter)) continue;
    const covered = fighters.some((other) => other.side === fighter.side && isInPlay(other));
    if (!covered) reveal(field, fighter.name);
  }
}
