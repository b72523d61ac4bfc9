import { type AbilityState, hasAbilities } from '../../abilities/state.ts';
import { type SeenHolder, withAbilities } from '../../abilities/view.ts';
import type { Dice } from '../../core/dice.ts';
import { imagineFighter } from '../../core/fighters.ts';
import type { Random } from '../../core/random.ts';
import type { View, Viewer } from '../../core/ruleset.ts';
import type { Draft } from '../draft.ts';
import { withNotes } from '../notes.ts';
import { defineSight, type Sees } from '../sight.ts';
import { advance } from './flow.ts';
import type { Kit } from './kit.ts';
import type { Loadout } from './loadout.ts';
import { type BloodOptions, DEFAULT_HP } from './schema.ts';
import { type BloodFighter, type BloodState, beginStep, type Shot, type Turn } from './state.ts';

export interface SeenBloodFighter extends SeenHolder {
  readonly lastAttacker: string | null;
  readonly initiative: number | null;
  readonly defense: number;
  readonly baseDefense: number;
  readonly loadout: Loadout;
  readonly initiativeDice?: Dice;
  readonly kit?: Kit;
}

export interface BloodView extends View {
  readonly ruleset: 'blood';
  readonly options: BloodOptions;
  readonly fighters: readonly SeenBloodFighter[];
  /** Highest initiative first. */
  readonly order: readonly string[];
  /** Those whose turn in this round is still to begin. */
  readonly toAct: readonly string[];
  /** Null while a fighter that the viewer cannot see has its turn. */
  readonly turn: Turn | null;
  /** Where the turn marker rests. A hidden fighter's turn does not move it. */
  readonly marker: string | null;
  /** In the order that they will land. */
  readonly shots: readonly Shot[];
  /** Absent unless the viewer can see an ability. */
  readonly abilities?: AbilityState;
}

export function view(state: BloodState, viewer: Viewer): BloodView {
  const { fighters, sees, only } = sightOf(state.fighters, viewer);
  const turn = state.turn !== null && sees(state.turn.fighter) ? state.turn : null;
  const plain: BloodView = {
    ruleset: 'blood',
    round: state.round,
    options: state.options,
    fighters: withNotes(fighters, state.fighters, viewer),
    order: only(state.order),
    toAct: only(state.toAct),
    turn,
    marker: turn?.fighter ?? (sees(state.marker) ? state.marker : null),
    shots: state.shots.filter((shot) => sees(shot.shooter) && sees(shot.target)),
  };
  if (!hasAbilities(state)) return plain;
  const whole = withAbilities(plain, state, viewer);
  if (whole.abilities) return whole;
  // What a shot carries would tell that somebody unseen has abilities.
  return { ...plain, shots: plain.shots.map(({ carries: _carries, ...shot }) => shot) };
}

function see(fighter: BloodFighter, showHp: boolean, sees: Sees): SeenBloodFighter {
  const seen: Draft<SeenBloodFighter> = {
    name: fighter.name,
    side: fighter.side,
    hp: showHp ? fighter.hp : null,
    maxHp: showHp ? fighter.maxHp : null,
    down: fighter.hp === 0,
    hidden: fighter.hidden,
    fled: fighter.fled,
    lastAttacker: sees(fighter.lastAttacker) ? fighter.lastAttacker : null,
    initiative: fighter.initiative,
    defense: fighter.defense,
    baseDefense: fighter.baseDefense,
    loadout: fighter.loadout,
  };
  if (fighter.initiativeDice) seen.initiativeDice = fighter.initiativeDice;
  if (fighter.kit) seen.kit = fighter.kit;
  if (fighter.id !== undefined) seen.id = fighter.id;
  return seen;
}

const sightOf = defineSight(see);

/** The fight as if nobody were hidden from the viewer. */
export function imagine(seen: BloodView, random: Random): BloodState {
  const fight = beginStep({
    options: seen.options,
    weapons: {},
    round: seen.round,
    fighters: seen.fighters.map((fighter) => ({
      ...imagineFighter(fighter, DEFAULT_HP, random),
      lastAttacker: fighter.lastAttacker,
      initiative: fighter.initiative,
      defense: fighter.defense,
      baseDefense: fighter.baseDefense,
      loadout: fighter.loadout,
      initiativeDice: fighter.initiativeDice,
      kit: fighter.kit,
      holdings: fighter.holdings,
    })),
    order: seen.order,
    toAct: seen.toAct,
    count: seen.fighters.find((fighter) => fighter.name === seen.marker)?.initiative ?? null,
    turn: seen.turn,
    marker: seen.marker,
    shots: seen.shots,
    over: false,
    abilities: seen.abilities,
  });
  advance(fight);
  return fight.state;
}
