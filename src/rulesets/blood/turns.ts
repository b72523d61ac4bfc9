import { abilityNode, isBusy } from '../../abilities/interpreter.ts';
import { actionsOf, takeAction } from '../../abilities/offers.ts';
import { type Attack, aim, resumeAt, turnAttack } from '../../abilities/schedule.ts';
import { type AbilityState, hasAbilities, NO_HOLDINGS, ruleOf } from '../../abilities/state.ts';
import { reachesFoes } from '../../abilities/vocabulary.ts';
import { diceTotal } from '../../core/dice.ts';
import { canTarget, fighterNamed, winnerAmong } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import { type Answer, facesOf, type Node, picksOf } from '../../core/ruleset.ts';
import { reveal, revise } from '../draft.ts';
import { loose, spoilShots, strike } from './blows.ts';
import { armsOf, canAttack, type EquipPick, equip, equipPicks, spendUse, waysOf } from './kit.ts';
import { type Assignment, diceOfBlow, isMonster, type Loadout } from './loadout.ts';
import {
  countOf,
  initiativeDice,
  isOrderSettled,
  nextToRoll,
  rollForOrder,
  tieDice,
} from './order.ts';
import type { BloodFighter, BloodPick, BloodState, Fight, Turn } from './state.ts';

const MOVE: BloodPick = { kind: 'move' };
const WAIT: BloodPick = { kind: 'wait' };

export function node(state: BloodState): Node<BloodPick> {
  if (state.over) return { kind: 'end', winner: winnerAmong(state.fighters) };
  if (isBusy(state)) return abilityNode(state);
  if (!isOrderSettled(state) || state.turn === null) {
    const roller = nextToRoll(state);
    return roller === undefined
      ? { kind: 'roll', fighter: null, purpose: 'lot', dice: tieDice(state) }
      : {
          kind: 'roll',
          fighter: roller.name,
          purpose: 'initiative',
          dice: initiativeDice(roller).sides,
        };
  }
  const { turn } = state;
  const actor = fighterNamed(state.fighters, turn.fighter);
  const fighter = actor.name;
  switch (turn.stage) {
    case 'choose':
      return { kind: 'decision', asks: [{ fighter, kind: 'turn', options: turns(state, actor) }] };
    case 'roll':
      return {
        kind: 'roll',
        fighter,
        purpose: 'attack',
        dice: diceOfBlow(actor.loadout, turn.struck).sides,
      };
    case 'assign': {
      const options = waysOf(actor, turn.faces);
      return { kind: 'decision', asks: [{ fighter, kind: 'assign', options }] };
    }
  }
}

function turns(state: BloodState, actor: BloodFighter): BloodPick[] {
  const options: BloodPick[] = [];
  if (canAttack(actor)) {
    for (const target of state.fighters) {
      if (canTarget(actor, target)) options.push({ kind: 'attack', target: target.name });
    }
  }
  // A monster that has begun its attacks only names their targets.
  if (state.turn?.struck) return options;
  options.push(MOVE, WAIT);
  if (hasAbilities(state)) options.push(...actionsOf(state, actor));
  if (actor.kit) options.push(...equipPicks(actor.kit, state.options));
  return options;
}

export function answerNode(fight: Fight, answer: Answer<BloodPick>): void {
  const { turn } = fight.state;
  if (!isOrderSettled(fight.state) || turn === null) rollForOrder(fight, facesOf(answer));
  else if (turn.stage === 'roll') rollAttack(fight, turn, facesOf(answer));
  else takePick(fight, turn, at(picksOf(answer), 0));
}

function takePick(fight: Fight, turn: Turn, pick: BloodPick): void {
  const { abilities, fighters } = fight.state;
  const actor = fighterNamed(fighters, turn.fighter);
  fight.state.turn = null;
  switch (pick.kind) {
    case 'attack':
      declareAttack(fight, actor, pick.target, turn.struck);
      return;
    case 'move':
    case 'wait':
      fight.events.push({ kind: pick.kind, fighter: actor.name });
      if (pick.kind === 'move') spoilShots(fight, 'moved', actor.name);
      return;
    case 'assign':
      if (turn.stage !== 'assign') throw new TypeError('No dice have been rolled to assign.');
      assign(fight, actor, turn.target, pick);
      return;
    case 'equip':
      changeWeapons(fight, actor.name, pick);
      return;
    default:
      if (pick.kind !== 'action' || !abilities)
        throw new TypeError('This is no way to take a turn.');
      if (ruleOf(abilities, pick).then.some(reachesFoes)) stepOut(fight, actor);
      takeAction(abilities, actor.name, pick);
  }
}

function changeWeapons(fight: Fight, name: string, pick: EquipPick): void {
  const fighter = revise(fight, name);
  Object.assign(fighter, equip(fighter, pick, fight.state.options));
  if (fight.state.abilities)
    fighter.holdings = { ...(fighter.holdings ?? NO_HOLDINGS), ...armsOf(fighter) };
  const weapons = fighter.loadout.weapons.map((weapon) => weapon.name);
  fight.events.push({ kind: 'weapons-set', fighter: name, weapons });
}

/** Acting against a foe reveals a hidden fighter. */
function stepOut(fight: Fight, actor: BloodFighter): void {
  if (actor.hidden) reveal(fight, actor.name);
  fight.state.marker = actor.name;
}

function declareAttack(fight: Fight, actor: BloodFighter, named: string, struck?: number): void {
  const { state, events } = fight;
  const fighter = actor.name;
  stepOut(fight, actor);
  let target = named;
  if (hasAbilities(state)) {
    state.abilities.fromHiding = actor.hidden;
    target = turnAttack({ state, events }, named);
  }
  const name = actor.loadout.attacks?.[struck ?? 0]?.name;
  events.push(
    name === undefined
      ? { kind: 'attack', fighter, target }
      : { kind: 'attack', fighter, target, with: name },
  );
  const turn: Turn = struck
    ? { stage: 'roll', fighter, target, struck }
    : { stage: 'roll', fighter, target };
  if (diceOfBlow(actor.loadout, struck).sides.length === 0) rollAttack(fight, turn, []);
  else state.turn = turn;
}

/** A simple monster's roll is its Attack; anyone else goes on to assign the dice. */
function rollAttack(fight: Fight, turn: Turn & { target: string }, faces: readonly number[]): void {
  const { state } = fight;
  const { fighter, target, struck = 0 } = turn;
  const { loadout } = fighterNamed(state.fighters, fighter);
  if (faces.length > 0) fight.events.push({ kind: 'roll', fighter, faces });
  if (!isMonster(loadout)) {
    state.turn = { stage: 'assign', fighter, target, faces };
    return;
  }
  const base = Math.max(0, diceTotal(diceOfBlow(loadout, struck), faces));
  const facts = {
    type: loadout.attacks?.[struck]?.type,
    hidden: state.abilities?.fromHiding,
    face: faces.length === 1 ? faces[0] : undefined,
  };
  strike(fight, { attacker: fighter, target, weapon: struck, base, facts });
  if (state.abilities) state.abilities.fromHiding = false;
  const more = struck + 1 < (loadout.attacks?.length ?? 1);
  state.turn = more ? { stage: 'choose', fighter, struck: struck + 1 } : null;
}

/** The blow that one way of reading the dice makes. */
export const attackOf = (
  actor: { readonly name: string; readonly loadout: Loadout },
  target: string,
  way: Assignment,
  abilities: AbilityState | undefined,
): Attack => ({
  attacker: actor.name,
  target,
  weapon: way.hand,
  base: way.attack,
  facts: {
    type: at(actor.loadout.weapons, way.hand).table.type,
    ranged: way.aim !== null,
    hidden: abilities?.fromHiding,
    face: way.attackFace,
    doubles: way.attackFace === way.otherFace,
  },
});

function assign(fight: Fight, actor: BloodFighter, target: string, way: Assignment): void {
  const { abilities } = fight.state;
  const { defense } = way;
  const fighter = actor.name;
  const attack = attackOf(actor, target, way, abilities);
  if (abilities) abilities.fromHiding = false;
  if (actor.kit) revise(fight, fighter).kit = spendUse(actor.kit, way.hand);
  if (way.aim !== null && way.aim < 0) {
    if (abilities) aim(abilities, attack, resumeAt('loose', fighter, way.aim));
    else
      loose(fight, {
        shooter: fighter,
        target,
        attack: way.attack,
        count: countOf(actor) + way.aim,
      });
    return;
  }
  if (way.aim === null) {
    revise(fight, fighter).defense = defense;
    fight.events.push({ kind: 'guard', fighter, defense });
  }
  strike(fight, attack);
}
