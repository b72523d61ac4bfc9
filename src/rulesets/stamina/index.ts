import type { Answer, Change, Ruleset } from '../../core/ruleset.ts';
import { renameIn } from '../shared-edits.ts';
import { smartBots } from '../targeting.ts';
import { makeEdit } from './edits.ts';
import type { StaminaGame } from './game.ts';
import { duelHints } from './hints.ts';
import { advance, beginRound, closeRanks } from './initiative.ts';
import { key } from './key.ts';
import { label, narrate } from './narration.ts';
import { answerNode, node } from './nodes.ts';
import { schema } from './schema.ts';
import { smart } from './smart.ts';
import { beginStep, type Fight, muster } from './state.ts';
import { imagine, view } from './view.ts';

function endStep(fight: Fight): Change<StaminaGame> {
  advance(fight);
  return { state: fight.state, events: fight.events };
}

function apply(
  state: StaminaGame['state'],
  answer: Answer<StaminaGame['pick']>,
): Change<StaminaGame> {
  const fight = beginStep(state);
  answerNode(fight, answer);
  return endStep(fight);
}

/** Stamina: one resource, bid in secret on initiative, attack and defense. */
export const stamina: Ruleset<StaminaGame> = {
  id: 'stamina',
  version: 1,
  schema,
  tactics: smartBots(smart),
  start({ options, weapons, fighters }) {
    const fight = beginStep({
      options,
      weapons,
      round: 0,
      fighters: fighters.map((sheet) => muster(sheet, weapons, options)),
      order: [],
      ceded: [],
      phase: { stage: 'bid' },
    });
    closeRanks(fight);
    beginRound(fight, true);
    return endStep(fight);
  },
  node,
  apply,
  edit(state, edit) {
    const fight = beginStep(state);
    makeEdit(fight, edit);
    return endStep(fight);
  },
  turnOf: ({ phase }) =>
    'exchange' in phase ? phase.exchange.attacker : phase.stage === 'hold' ? phase.holder : null,
  // A hidden fighter sits out, so it is in no order and no exchange.
  rename: (state, named) => ({ ...state, fighters: renameIn(state.fighters, named) }),
  view,
  imagine,
  key,
  hints: { node, apply, forDuel: duelHints },
  label,
  narrate,
};
