import { type AbilityState, hasAbilities } from '../../abilities/state.ts';
import { type SeenHolder, withAbilities } from '../../abilities/view.ts';
import { imagineFighter } from '../../core/fighters.ts';
import type { Random } from '../../core/random.ts';
import type { View, Viewer } from '../../core/ruleset.ts';
import type { Draft } from '../draft.ts';
import { withNotes } from '../notes.ts';
import { defineSight, type Sees } from '../sight.ts';
import { advance } from './flow.ts';
import { DEFAULT_HP, type StaminaOptions } from './schema.ts';
import {
  type Build,
  beginStep,
  type Phase,
  type StaminaFighter,
  type StaminaState,
} from './state.ts';

export interface SeenStaminaFighter extends SeenHolder {
  readonly lastAttacker: string | null;
  readonly stamina: number;
  /** The result of its latest bid; null if it has made none this round. */
  readonly bid: number | null;
  readonly build: Build;
  /** The attacks made so far with each weapon that has `uses`. */
  readonly used?: readonly number[];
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
  /** Absent unless the viewer can see an ability. */
  readonly abilities?: AbilityState;
}

/** A hidden fighter sits out, so `order`, `ceded` and `phase` never name one. */
export function view(state: StaminaState, viewer: Viewer): StaminaView {
  const { fighters } = sightOf(state.fighters, viewer);
  const plain: StaminaView = {
    ruleset: 'stamina',
    round: state.round,
    options: state.options,
    fighters: withNotes(fighters, state.fighters, viewer),
    order: state.order,
    ceded: state.ceded,
    phase: state.phase,
  };
  return hasAbilities(state) ? withAbilities(plain, state, viewer) : plain;
}

function see(fighter: StaminaFighter, showHp: boolean, sees: Sees): SeenStaminaFighter {
  const seen: Draft<SeenStaminaFighter> = {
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
  };
  if (fighter.used) seen.used = fighter.used;
  if (fighter.id !== undefined) seen.id = fighter.id;
  return seen;
}

const sightOf = defineSight(see);

/** The fight as if nobody were hidden from the viewer. */
export function imagine(seen: StaminaView, random: Random): StaminaState {
  const fight = beginStep({
    options: seen.options,
    weapons: {},
    round: seen.round,
    fighters: seen.fighters.map((fighter) => ({
      ...imagineFighter(fighter, DEFAULT_HP, random),
      lastAttacker: fighter.lastAttacker,
      stamina: fighter.stamina,
      bid: fighter.bid,
      build: fighter.build,
      used: fighter.used,
      holdings: fighter.holdings,
    })),
    order: seen.order,
    ceded: seen.ceded,
    phase: seen.phase,
    abilities: seen.abilities,
  });
  // The fight may have been waiting for somebody unseen.
  if (seen.abilities) advance(fight);
  return fight.state;
}
