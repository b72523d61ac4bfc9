import { imagineFighter } from '../../core/fighters.ts';
import type { Random } from '../../core/random.ts';
import type { SeenFighter, View, Viewer } from '../../core/ruleset.ts';
import { defineSight, type Sees } from '../sight.ts';
import { DEFAULT_HP, type StaminaOptions } from './schema.ts';
import type { Build, Phase, StaminaFighter, StaminaState } from './state.ts';

export interface SeenStaminaFighter extends SeenFighter {
  readonly lastAttacker: string | null;
  readonly stamina: number;
  /** The result of its latest bid; null if it has made none this round. */
  readonly bid: number | null;
  readonly build: Build;
}

export interface StaminaView extends View {
  readonly ruleset: 'stamina';
  readonly options: StaminaOptions;
  readonly fighters: readonly SeenStaminaFighter[];
  /** The bid order; empty during a bid. */
  readonly order: readonly string[];
  /** Those who have ceded since the last attack. */
  readonly ceded: readonly string[];
  readonly phase: Phase;
}

/** A hidden fighter sits out, so `order`, `ceded` and `phase` never name one. */
export function view(state: StaminaState, viewer: Viewer): StaminaView {
  const { fighters } = sightOf(state.fighters, viewer);
  return {
    ruleset: 'stamina',
    round: state.round,
    options: state.options,
    fighters,
    order: state.order,
    ceded: state.ceded,
    phase: state.phase,
  };
}

const see = (fighter: StaminaFighter, showHp: boolean, sees: Sees): SeenStaminaFighter => ({
  name: fighter.name,
  side: fighter.side,
  hp: showHp ? fighter.hp : null,
  maxHp: showHp ? fighter.maxHp : null,
  down: fighter.hp === 0,
  hidden: fighter.hidden,
  fled: fighter.fled,
  lastAttacker: sees(fighter.lastAttacker) ? fighter.lastAttacker : null,
  stamina: fighter.stamina,
  bid: fighter.bid,
  build: fighter.build,
});

const sightOf = defineSight(see);

/** The fight as if nobody were hidden from the viewer. */
export const imagine = (seen: StaminaView, random: Random): StaminaState => ({
  options: seen.options,
  weapons: {},
  round: seen.round,
  fighters: seen.fighters.map((fighter) => ({
    ...imagineFighter(fighter, DEFAULT_HP, random),
    lastAttacker: fighter.lastAttacker,
    stamina: fighter.stamina,
    bid: fighter.bid,
    build: fighter.build,
  })),
  order: seen.order,
  ceded: seen.ceded,
  phase: seen.phase,
});
