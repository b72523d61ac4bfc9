import { abilityOutcomes, answerTask, isBusy } from '../../abilities/interpreter.ts';
import { resumeAt } from '../../abilities/schedule.ts';
import { diceOutcomes } from '../../core/dice.ts';
import type { Answer, Change, Ruleset } from '../../core/ruleset.ts';
import { admitAbilities, completeEdit } from '../ability-edits.ts';
import { smartBots } from '../targeting.ts';
import { description } from './description.ts';
import { makeEdit } from './edits.ts';
import { advance, hostOf } from './flow.ts';
import type { StaminaGame } from './game.ts';
import { duelHints } from './hints.ts';
import { beginRound, revealAndSeat } from './initiative.ts';
import { key } from './key.ts';
import { lawsBroken } from './loopholes.ts';
import { label, narrate } from './narration.ts';
import { answerNode, node } from './nodes.ts';
import { rename } from './rename.ts';
import { schema } from './schema.ts';
import { sheetOf } from './sheet.ts';
import { smart } from './smart.ts';
import { armsOf, beginStep, type Fight, newFighter } from './state.ts';
import { imagine, view } from './view.ts';
import { vocabulary } from './vocabulary.ts';

function endStep(fight: Fight): Change<StaminaGame> {
  advance(fight);
  return { state: fight.state, events: fight.events };
}

function apply(
  state: StaminaGame['state'],
  answer: Answer<StaminaGame['pick']>,
): Change<StaminaGame> {
  const fight = beginStep(state);
  const host = hostOf(fight);
  if (host?.state.abilities.idleRounds && hasChoice(state)) host.state.abilities.idleRounds = 0;
  if (host && isBusy(state)) answerTask(host, answer);
  else answerNode(fight, answer);
  return endStep(fight);
}

function hasChoice(state: StaminaGame['state']): boolean {
  const next = node(state);
  return 'asks' in next && next.asks.some(({ options }) => options.length > 1);
}

/** Stamina: one resource, bid in secret on initiative, attack and defense. */
export const stamina: Ruleset<StaminaGame> = {
  id: 'stamina',
  version: 1,
  schema,
  description,
  tactics: smartBots((targeting) => smart(targeting, { node, apply, imagine })),
  start(scenario) {
    const { options, weapons, fighters } = scenario;
    const fight = beginStep({
      options,
      weapons,
      round: 0,
      fighters: fighters.map((sheet) => newFighter(sheet, weapons, options)),
      order: [],
      ceded: [],
      phase: { stage: 'bid' },
    });
    revealAndSeat(fight);
    admitAbilities(fight, scenario, armsOf);
    if (fight.state.abilities) fight.state.abilities.queue.push(resumeAt('round'));
    else beginRound(fight);
    return endStep(fight);
  },
  node,
  apply,
  completeEdit: (state, edit, stored) => completeEdit(state, edit, schema, vocabulary, stored),
  lawsBroken,
  outcomes(state) {
    const roll = node(state);
    if (roll.kind !== 'roll') return [];
    return isBusy(state) ? abilityOutcomes(state) : diceOutcomes(roll.dice);
  },
  edit(state, edit) {
    const fight = beginStep(state);
    makeEdit(fight, edit);
    return endStep(fight);
  },
  turnOf: ({ phase }) =>
    'exchange' in phase ? phase.exchange.attacker : phase.stage === 'hold' ? phase.holder : null,
  rename,
  sheetOf,
  view,
  imagine,
  key,
  hints: { node, apply, forDuel: duelHints },
  label,
  narrate,
};
