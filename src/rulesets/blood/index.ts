import { abilityOutcomes, answerTask, isBusy } from '../../abilities/interpreter.ts';
import { diceOutcomes, totalOutcomes } from '../../core/dice.ts';
import { fighterNamed } from '../../core/fighters.ts';
import type { Answer, Change, Ruleset } from '../../core/ruleset.ts';
import { admitAbilities, completeEdit } from '../ability-edits.ts';
import { smartBots } from '../targeting.ts';
import { description } from './description.ts';
import { makeEdit } from './edits.ts';
import { advance, hostOf } from './flow.ts';
import type { BloodGame } from './game.ts';
import { highDie } from './high-die.ts';
import { duelHints } from './hints.ts';
import { key } from './key.ts';
import { armsOf } from './kit.ts';
import { attackOutcomes } from './loadout.ts';
import { label, narrate } from './narration.ts';
import { initiativeDice, isOrderSettled } from './order.ts';
import { rename } from './rename.ts';
import { schema } from './schema.ts';
import { sheetOf } from './sheet.ts';
import { smart } from './smart.ts';
import { beginStep, type Fight, newFighter } from './state.ts';
import { answerNode, node } from './turns.ts';
import { imagine, view } from './view.ts';
import { vocabulary } from './vocabulary.ts';

function endStep(fight: Fight): Change<BloodGame> {
  advance(fight);
  return { state: fight.state, events: fight.events };
}

function apply(state: BloodGame['state'], answer: Answer<BloodGame['pick']>): Change<BloodGame> {
  const fight = beginStep(state);
  const host = hostOf(fight);
  if (host && 'picks' in answer) host.state.abilities.idleRounds = 0;
  if (host && isBusy(state)) answerTask(host, answer);
  else answerNode(fight, answer);
  // Until its dice are read an attack fells nobody, so there is nothing to run on.
  const { turn } = fight.state;
  const midAttack = !host && turn !== null && turn.stage !== 'choose' && isOrderSettled(state);
  return midAttack ? { state: fight.state, events: fight.events } : endStep(fight);
}

/** Blood: no roll to hit. Roll 2d6, and give one die to Attack and one to Defense. */
export const blood: Ruleset<BloodGame> = {
  id: 'blood',
  version: 1,
  schema,
  description,
  tactics: {
    'high-die': highDie,
    ...smartBots((targeting) => smart(targeting, { node, apply, imagine })),
  },
  start(scenario) {
    const { options, weapons, fighters } = scenario;
    const fight = beginStep({
      options,
      weapons,
      round: 0,
      fighters: fighters.map((sheet) => newFighter(sheet, weapons, options)),
      order: [],
      toAct: [],
      count: null,
      turn: null,
      marker: null,
      shots: [],
      over: false,
    });
    admitAbilities(fight, scenario, armsOf);
    return endStep(fight);
  },
  node,
  apply,
  completeEdit: (state, edit, stored) => completeEdit(state, edit, schema, vocabulary, stored),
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
    if (isBusy(state)) return abilityOutcomes(state);
    if (roll.fighter === null) return diceOutcomes(roll.dice);
    const roller = fighterNamed(state.fighters, roll.fighter);
    return roll.purpose === 'attack'
      ? attackOutcomes(roller.loadout, state.turn?.struck)
      : totalOutcomes(initiativeDice(roller));
  },
  sheetOf,
  view,
  imagine,
  key,
  hints: { node, apply, forDuel: duelHints },
  label,
  narrate,
};
