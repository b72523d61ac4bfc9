import { diceTotal } from '../../core/dice.ts';
import { canTarget, fighterNamed, winnerAmong } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import { type Answer, facesOf, type Node, picksOf } from '../../core/ruleset.ts';
import { reveal, revise } from '../draft.ts';
import { loose, spoilShots, strike } from './blows.ts';
import { type Assignment, assignments, isMonster } from './loadout.ts';
import { admit, countOf, isOrderSettled, nextToRoll, settleOrder, tieDice } from './order.ts';
import type { BloodFighter, BloodPick, BloodState, Fight, Turn } from './state.ts';

const INITIATIVE_DICE = [6];
const MOVE: BloodPick = { kind: 'move' };
const WAIT: BloodPick = { kind: 'wait' };

export function node(state: BloodState): Node<BloodPick> {
  if (state.over) return { kind: 'end', winner: winnerAmong(state.fighters) };
  if (!isOrderSettled(state) || state.turn === null) {
    const roller = nextToRoll(state);
    return roller === undefined
      ? { kind: 'roll', fighter: null, purpose: 'lot', dice: tieDice(state) }
      : { kind: 'roll', fighter: roller.name, purpose: 'initiative', dice: INITIATIVE_DICE };
  }
  const { turn } = state;
  const actor = fighterNamed(state.fighters, turn.fighter);
  const fighter = actor.name;
  switch (turn.stage) {
    case 'choose':
      return { kind: 'decision', asks: [{ fighter, kind: 'turn', options: turns(state, actor) }] };
    case 'roll':
      return { kind: 'roll', fighter, purpose: 'attack', dice: actor.loadout.dice.sides };
    case 'assign': {
      const options = assignments(actor.loadout, turn.faces);
      return { kind: 'decision', asks: [{ fighter, kind: 'assign', options }] };
    }
  }
}

function turns(state: BloodState, actor: BloodFighter): BloodPick[] {
  const options: BloodPick[] = [];
  for (const target of state.fighters) {
    if (canTarget(actor, target)) options.push({ kind: 'attack', target: target.name });
  }
  options.push(MOVE, WAIT);
  return options;
}

export function answerNode(fight: Fight, answer: Answer<BloodPick>): void {
  const { turn } = fight.state;
  if (!isOrderSettled(fight.state) || turn === null) rollForOrder(fight, facesOf(answer));
  else if (turn.stage === 'roll') rollAttack(fight, turn.fighter, turn.target, facesOf(answer));
  else takePick(fight, turn, at(picksOf(answer), 0));
}

function rollForOrder(fight: Fight, faces: readonly number[]): void {
  const roller = nextToRoll(fight.state);
  if (roller === undefined) {
    settleOrder(fight, faces);
    return;
  }
  const initiative = at(faces, 0);
  revise(fight, roller.name).initiative = initiative;
  admit(fight, roller.name, initiative);
  fight.events.push({ kind: 'initiative', fighter: roller.name, initiative });
}

function takePick(fight: Fight, turn: Turn, pick: BloodPick): void {
  const actor = fighterNamed(fight.state.fighters, turn.fighter);
  fight.state.turn = null;
  switch (pick.kind) {
    case 'attack':
      declareAttack(fight, actor, pick.target);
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
  }
}

/** Attacking reveals a hidden fighter. */
function declareAttack(fight: Fight, actor: BloodFighter, target: string): void {
  const fighter = actor.name;
  if (actor.hidden) reveal(fight, fighter);
  fight.state.marker = fighter;
  fight.events.push({ kind: 'attack', fighter, target });
  if (actor.loadout.dice.sides.length === 0) rollAttack(fight, fighter, target, []);
  else fight.state.turn = { stage: 'roll', fighter, target };
}

/** A simple monster's roll is its Attack; anyone else goes on to assign the dice. */
function rollAttack(fight: Fight, fighter: string, target: string, faces: readonly number[]): void {
  const { loadout } = fighterNamed(fight.state.fighters, fighter);
  if (faces.length > 0) fight.events.push({ kind: 'roll', fighter, faces });
  if (isMonster(loadout)) {
    const attack = Math.max(0, diceTotal(loadout.dice, faces));
    strike(fight, { fighter, target, attack, ranged: false });
    fight.state.turn = null;
  } else {
    fight.state.turn = { stage: 'assign', fighter, target, faces };
  }
}

function assign(fight: Fight, actor: BloodFighter, target: string, way: Assignment): void {
  const { attack, defense, aim } = way;
  const fighter = actor.name;
  if (aim !== null && aim < 0) {
    loose(fight, { shooter: fighter, target, attack, count: countOf(actor) + aim });
    return;
  }
  if (aim === null) {
    revise(fight, fighter).defense = defense;
    fight.events.push({ kind: 'guard', fighter, defense });
  }
  strike(fight, { fighter, target, attack, ranged: aim !== null });
}
