import { parseCheck } from '../core/check.ts';
import { checkFaces } from '../core/dice.ts';
import { InputError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { type Game, indexOfPick, type Node, type Ruleset, resolveBot } from '../core/ruleset.ts';
import { applyEdit } from './edits.ts';
import {
  atTable,
  follow,
  type Happening,
  nodeAt,
  type Position,
  type Progress,
  resolveFighter,
  withBot,
} from './position.ts';
import type { Step } from './steps.ts';
import { checkEvent } from './table-events.ts';

type StepOf<Kind> = Extract<Step, { kind: Kind }>;

/** Takes one step, or throws an InputError if it does not fit the position. */
export function applyStep<G extends Game>(
  ruleset: Ruleset<G>,
  position: Position<G>,
  step: Exclude<Step, { kind: 'undo' }>,
): Progress<G> {
  switch (step.kind) {
    case 'picks':
      return takePicks(ruleset, position, step);
    case 'roll': {
      const node = nodeAt(ruleset, position);
      if (node.kind !== 'roll') throw outOfTurn('a roll', node);
      checkFaces(node.dice, step.faces);
      return follow(ruleset, position, ruleset.apply(position.state, { faces: step.faces }));
    }
    case 'edit':
      return applyEdit(ruleset, position, step.edit);
    case 'check':
      return { position, happenings: rollCheck(position, step) };
    case 'control': {
      const fighter = resolveFighter(position, step.fighter);
      const bot = step.bot === null ? null : resolveBot(ruleset, step.bot);
      return {
        position: { ...position, bots: withBot(position.bots, fighter, bot) },
        happenings: [atTable({ kind: 'control', fighter, bot })],
      };
    }
    case 'call-off': {
      const node = nodeAt(ruleset, position);
      if (node.kind === 'end') throw outOfTurn('a call-off', node);
      const rounds = Math.max(0, position.state.round - 1);
      return {
        position: { ...position, ending: { winner: null, rounds } },
        happenings: [
          ...(step.overBudget ? [atTable({ kind: 'over-budget' })] : []),
          atTable({ kind: 'call-off', rounds }),
        ],
      };
    }
  }
}

function takePicks<G extends Game>(
  ruleset: Ruleset<G>,
  position: Position<G>,
  step: StepOf<'picks'>,
): Progress<G> {
  const node = nodeAt(ruleset, position);
  if (node.kind === 'roll' || node.kind === 'end') throw outOfTurn('a pick', node);
  if (
    step.picks.length !== node.asks.length ||
    node.asks.some((ask, index) => ask.fighter !== at(step.picks, index).fighter)
  ) {
    throw outOfTurn(`a pick by ${step.picks.map((pick) => pick.fighter).join(', ')}`, node);
  }
  const picks = node.asks.map(({ fighter, options }, index) => {
    const { pick } = at(step.picks, index);
    const legal = options[indexOfPick(options, pick)];
    if (legal === undefined) throw new InputError(`${fighter} cannot make this pick here.`);
    return legal;
  });
  const progress = follow(ruleset, position, ruleset.apply(position.state, { picks }));
  const standIns = step.picks.flatMap(({ fighter, standIn }) => {
    const kind = position.bots.get(fighter) === 'best' ? 'stand-in' : 'out-of-time';
    return standIn ? atTable({ kind, fighter }) : [];
  });
  const noted = notes(step.note, at(step.picks, 0).fighter);
  return {
    position: progress.position,
    happenings: [...standIns, ...noted, ...progress.happenings],
  };
}

function rollCheck<G extends Game>(position: Position<G>, step: StepOf<'check'>): Happening<G>[] {
  const { faces } = step;
  const check = parseCheck(step.check);
  checkFaces(check.dice.sides, faces);
  const fighter = step.fighter === undefined ? undefined : resolveFighter(position, step.fighter);
  return [...notes(step.note, fighter), atTable(checkEvent(check, faces, fighter))];
}

const notes = (text: string | undefined, fighter?: string): ReturnType<typeof atTable>[] =>
  text === undefined ? [] : [atTable({ kind: 'note', fighter, text })];

function outOfTurn(step: string, node: Node): InputError {
  const expected =
    node.kind === 'end'
      ? 'is over'
      : node.kind === 'roll'
        ? 'is waiting for a roll'
        : `is waiting for a pick by ${node.asks.map((ask) => ask.fighter).join(', ')}`;
  return new InputError(`This is ${step}, but the fight ${expected}.`);
}
