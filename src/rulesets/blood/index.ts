import { diceOutcomes } from '../../core/dice.ts';
import { fighterNamed } from '../../core/fighters.ts';
import type { Answer, Change, Ruleset } from '../../core/ruleset.ts';
import { smartBots } from '../targeting.ts';
import { makeEdit } from './edits.ts';
import type { BloodGame } from './game.ts';
import { highDie } from './high-die.ts';
import { duelHints } from './hints.ts';
import { key } from './key.ts';
import { attackOutcomes } from './loadout.ts';
import { label, narrate } from './narration.ts';
import { advance, isOrderSettled } from './order.ts';
import { rename } from './rename.ts';
import { schema } from './schema.ts';
import { smart } from './smart.ts';
import { beginStep, type Fight, muster } from './state.ts';
import { answerNode, node } from './turns.ts';
import { imagine, view } from './view.ts';

function endStep(fight: Fight): Change<BloodGame> {
  advance(fight);
  return { state: fight.state, events: fight.events };
}

function apply(state: BloodGame['state'], answer: Answer<BloodGame['pick']>): Change<BloodGame> {
  const fight = beginStep(state);
  answerNode(fight, answer);
  // Nobody falls in the middle of a turn, so there is nothing to run on.
  const midTurn = isOrderSettled(state) && fight.state.turn !== null;
  return midTurn ? { state: fight.state, events: fight.events } : endStep(fight);
}

/** Blood: no roll to hit. Roll 2d6, and give one die to Attack and one to Defense. */
export const blood: Ruleset<BloodGame> = {
  id: 'blood',
  version: 1,
  schema,
  tactics: { 'high-die': highDie, ...smartBots(smart) },
  start: ({ options, weapons, fighters }) =>
    endStep(
      beginStep({
        options,
        weapons,
        round: 0,
        fighters: fighters.map((sheet) => muster(sheet, weapons, options)),
        order: [],
        toAct: [],
        count: null,
        turn: null,
        marker: null,
        shots: [],
        over: false,
      }),
    ),
  node,
  apply,
  edit(state, edit) {
    const fight = beginStep(state);
    makeEdit(fight, edit);
    return endStep(fight);
  },
  turnOf: (state) => state.turn?.fighter ?? null,
  rename,
  outcomes(state) {
    const roll = node(state);
    if (roll.kind !== 'roll') return [];
    return roll.purpose === 'attack' && roll.fighter !== null
      ? attackOutcomes(fighterNamed(state.fighters, roll.fighter).loadout)
      : diceOutcomes(roll.dice);
  },
  view,
  imagine,
  key,
  hints: { node, apply, forDuel: duelHints },
  label,
  narrate,
};
