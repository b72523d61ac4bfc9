// The work behind each declared job. It brings the solver, so only a worker or a running command
// imports it as a value.
import { sweepAbility } from '../abilities/sweep.ts';
import { tuneAbility } from '../abilities/tune.ts';
import { rankAbilities, type WatchingHost, worth } from '../abilities/worth.ts';
import { matrix } from '../matrix.ts';
import { assess } from '../workbench/assess/assess.ts';
import { compare } from '../workbench/assess/compare.ts';
import { bestPlay } from '../workbench/best-play/best-play.ts';
import { assessClasses } from '../workbench/classes/assess.ts';
import { tuneClass } from '../workbench/classes/tune.ts';
import { headcount } from '../workbench/encounters/headcount.ts';
import { sweep } from '../workbench/sweep/sweep.ts';
import { balance } from '../workbench/tune/balance.ts';
import { invent } from '../workbench/tune/invent.ts';
import { tune } from '../workbench/tune/tune.ts';

const functions = {
  assess,
  assessClasses,
  balance,
  bestPlay,
  compare,
  headcount,
  invent,
  matrix,
  rankAbilities,
  sweep,
  sweepAbility,
  tune,
  tuneAbility,
  tuneClass,
  worth,
};

export type WorkName = keyof typeof functions;
export type QuestionOf<Name extends WorkName> = Parameters<(typeof functions)[Name]>[0];
export type AnswerOf<Name extends WorkName> = ReturnType<(typeof functions)[Name]>;

export const WORK: {
  readonly [Name in WorkName]: (
    question: QuestionOf<Name>,
    host: WatchingHost<AnswerOf<Name>>,
  ) => AnswerOf<Name>;
} = functions;
