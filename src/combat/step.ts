/** The driving loop: a step takes an answer, and runs on in place to the next roll or pick. */
import { diceTotal } from '../core/dice.ts';
import { at } from '../core/lists.ts';
import { spend } from '../core/work.ts';
import { amountOf, castOf, rollerOf } from './amounts.ts';
import { aftermath, deal, judge } from './blow.ts';
import { diceNamed } from './dice.ts';
import { makeChange, tryEffect } from './effecting.ts';
import type { Fight, Move, Question, Request, Task, Terms, Throw } from './fight.ts';
import {
  accept,
  beginMoment,
  canPay,
  fire,
  mostToSpend,
  rollCheck,
  rollForRule,
  tryRule,
} from './firing.ts';
import { forget, hasCondition, startAfresh } from './holdings.ts';
import { withRanks } from './rank-change.ts';
import { closeRanks } from './ranks.ts';
import {
  apply,
  hasChoice,
  mayStop,
  pickable,
  pickOneMore,
  reach,
  save,
  settleAmount,
} from './reaching.ts';
import { aimedAt, ask, detailOf, moveOf, optionOf, roll } from './requests.ts';
import { fall, isDecided, mourn, revealLastOfSides } from './status.ts';
import { fighterAt, readsDamage, sure } from './tasks.ts';
import {
  beginRound,
  closeRound,
  closeTurn,
  finish,
  mendTurn,
  openTurn,
  skipTurn,
} from './turns.ts';

/** One step that goes through this many tasks, with nobody asked, ends the fight as a draw. */
export const MOST_TASKS = 500_000;

const NO_FACES: readonly number[] = [];

const headOf = ({ queue }: Fight): Task => sure(queue[queue.length - 1]);
const takeHead = ({ queue }: Fight): Task => sure(queue.pop());
const abilityAtHead = (fight: Fight): string => sure(headOf(fight).rule).ability.name;
const poolAtHead = (fight: Fight): string => sure(headOf(fight).rule?.spend?.pool).name;

const useIt: Move = {
  offer: (_fight, _owner, options) => options.add(),
  pick: (fight) => ({ kind: 'accept', ability: abilityAtHead(fight) }),
  then: (fight) => accept(fight, takeHead(fight)),
};

const decline: Move = {
  offer: (_fight, _owner, options) => options.add(),
  pick: (fight) => ({ kind: 'decline', ability: abilityAtHead(fight) }),
  then: (fight) => perform(fight, takeHead(fight), NO_FACES),
};

const oneMore: Move = {
  offer(fight, _owner, options) {
    for (const place of pickable(fight, headOf(fight))) options.add(fighterAt(fight, place));
  },
  pick: (fight, _owner, { name }) => ({
    kind: 'reach',
    ability: abilityAtHead(fight),
    target: name,
  }),
  then: (fight, _owner, target) => pickOneMore(fight, takeHead(fight), target),
};

const nobodyMore: Move = {
  offer(fight, _owner, options) {
    if (mayStop(headOf(fight))) options.add();
  },
  pick: (fight) => ({ kind: 'reach', ability: abilityAtHead(fight), target: null }),
  then: decline.then,
};

const payment: Move = {
  offer(fight, owner, options) {
    const most = mostToSpend(owner, sure(headOf(fight).rule));
    for (let amount = 1; amount <= most; amount++) options.add(null, amount);
  },
  pick: (fight, _owner, _self, amount) => ({
    kind: 'pay',
    ability: abilityAtHead(fight),
    pool: poolAtHead(fight),
    amount,
  }),
  then: (fight, _owner, _self, amount) => fire(fight, takeHead(fight), amount),
};

const PAY: Question = {
  kind: 'pay',
  moves: [payment],
  words: (fight, { name }) =>
    `How much ${poolAtHead(fight)} does ${name} spend on ${abilityAtHead(fight)}?`,
};
const OPTIONAL: Question = {
  kind: 'optional',
  moves: [useIt, decline],
  words: (fight, { name }) => `Does ${name} use ${abilityAtHead(fight)}?`,
};
const REACH: Question = {
  kind: 'reach',
  moves: [oneMore, nobodyMore],
  words: (fight, { name }) => `Whom does ${name} pick for ${abilityAtHead(fight)}?`,
};

const throwFor = (purpose: string, words: Throw['words']): Throw => ({
  purpose,
  words,
  then: (fight, faces) => perform(fight, takeHead(fight), faces),
});

const HP = throwFor('hp', () => 'for HP');
const CHECK = throwFor('check', (fight) => `to see whether ${abilityAtHead(fight)} works`);
const SAVE = throwFor('save', (fight) =>
  // The ability of a hidden fighter would give it away.
  fighterAt(fight, headOf(fight).fighter).isHidden
    ? 'to save'
    : `to save against ${abilityAtHead(fight)}`,
);
const EFFECT = throwFor('effect', (fight) => `for ${abilityAtHead(fight)}`);

/** The dice that a task waits for, as they were written, if it has any. */
export function diceOfTask(task: Task): string | undefined {
  if (task.kind === 'hp') return task.text;
  const amount = task.kind === 'save' ? task.effect?.save : amountOf(task);
  return amount?.reckoning.hasDice ? amount.text : undefined;
}

/** The roll or the pick that a task needs first, if any. */
export function requestFor(fight: Fight, task: Task): Request | undefined {
  const { kind, rule } = task;
  if (rule === null) {
    // Rules that read the damage need it rolled before they fire.
    if (
      kind === 'deal' ||
      (kind === 'judge' && fight.roster.rules.beforeDamage && readsDamage(fight))
    )
      return fight.roster.rules.beforeDamage?.(fight);
    return kind === 'hp'
      ? roll(fighterAt(fight, task.fighter), HP, diceNamed(task.text).roll)
      : undefined;
  }
  if (kind === 'rule') return undefined;
  const owner = fighterAt(fight, task.fighter);
  if (kind === 'offer') return canPay(fight, owner, rule) ? ask(owner, OPTIONAL) : undefined;
  if (kind === 'pay') return mostToSpend(owner, rule) > 1 ? ask(owner, PAY) : undefined;
  if (kind === 'reach') return hasChoice(fight, task) ? ask(owner, REACH) : undefined;
  const amount = amountOf(task);
  const dice = amount?.reckoning.hasDice ? castOf(fight, task, amount) : undefined;
  if (!dice?.sides.length) return undefined;
  return roll(
    rollerOf(fight, task),
    kind === 'check' ? CHECK : kind === 'save' ? SAVE : EFFECT,
    dice,
  );
}

/** Does a task that needs nothing more, or whose dice show `faces`. */
export function perform(fight: Fight, task: Task, faces: readonly number[]): unknown {
  switch (task.kind) {
    case 'moment':
    case 'wince':
      return beginMoment(fight, task);
    case 'rule':
      return tryRule(fight, task);
    case 'judge':
      return judge(fight);
    case 'deal':
      return deal(fight);
    case 'aftermath':
      return aftermath(fight);
    case 'turn':
      return openTurn(fight, fighterAt(fight, task.fighter));
    case 'step':
      return fight.roster.rules.steps?.[task.text]?.(fight);
    case 'run-out':
      return closeRound(fight);
    case 'round':
      return beginRound(fight);
    case 'reach':
      return reach(fight, task);
    case 'amount':
      return settleAmount(fight, task, faces);
    case 'apply':
      return apply(fight, task, task.amount);
    case 'check':
      return rollCheck(fight, task, faces);
    case 'change':
      return makeChange(fight, task, faces);
    case 'if-change':
    case 'if-reach':
      return tryEffect(fight, task);
    case 'roll':
      return rollForRule(fight, task, faces);
    case 'pay':
      return canPay(fight, fighterAt(fight, task.fighter), sure(task.rule)) && fire(fight, task, 1);
    case 'close-turn':
      return closeTurn(fight, fighterAt(fight, task.fighter));
    case 'fall':
      return fall(fight, task);
    case 'mourn':
      return mourn(fight, fighterAt(fight, task.fighter));
    case 'together':
      return closeRanks(fight);
    case 'moment-end':
      return undefined;
    case 'restock':
      return startAfresh(
        fighterAt(fight, task.fighter),
        sure(fight.roster.abilities.get(task.text)),
      );
    case 'save':
      return save(fight, task, faces);
    case 'offer':
      return tellDeclined(fight, task);
    case 'skip':
      return skipTurn(fight, fighterAt(fight, task.fighter));
    case 'forget':
      return forget(fighterAt(fight, task.fighter), sure(fight.roster.abilities.get(task.text)));
    case 'ended':
      return tellEnded(fight, task);
    case 'hp':
      return rollHp(fight, task, faces);
  }
}

function tellDeclined(fight: Fight, { fighter, rule }: Task): void {
  const { name } = fighterAt(fight, fighter);
  fight.tell?.({ kind: 'declined', fighter: name, ability: sure(rule).ability.name });
}

function tellEnded(fight: Fight, { fighter, text }: Task): void {
  const holder = fighterAt(fight, fighter);
  // Its own effects may have given it afresh.
  if (hasCondition(holder, sure(fight.roster.abilities.get(text)))) return;
  fight.tell?.({ kind: 'ended', fighter: holder.name, ability: text });
}

function rollHp(fight: Fight, task: Task, faces: readonly number[]): void {
  const fighter = fighterAt(fight, task.fighter);
  // Whoever watches must know that HP does not simply rise and fall from here.
  fight.watcher?.asksHp?.(fighter.place, null);
  fighter.maxHp = Math.max(1, diceTotal(diceNamed(task.text).dice, faces));
  fighter.hpLeft = fighter.maxHp;
  fight.tell?.({ kind: 'hp-rolled', fighter: fighter.name, hp: fighter.maxHp });
}

/** Brings the fight into line with who is in play. It may end. */
function mend(fight: Fight): void {
  revealLastOfSides(fight);
  closeRanks(fight);
  fight.shaken = false;
  if (fight.over) return;
  if (isDecided(fight)) finish(fight);
  else (fight.roster.rules.mend ?? mendTurn)(fight);
}

/**
 * Runs the fight on until it needs a pick or a roll, or is over. With `toRest` it stops sooner, and
 * with no request, once no attack and no rule is in progress or owed. Returns the tasks that it did.
 */
export function advance(fight: Fight, toRest = false, mostTasks = MOST_TASKS): number {
  const { rules } = fight.roster;
  fight.request = null;
  for (let tasks = 0; tasks <= mostTasks; tasks++) {
    if (fight.shaken) mend(fight);
    if (fight.over) return tasks;
    const { queue } = fight;
    let request: Request | undefined;
    if (queue.length > 0) {
      spend(1);
      const task = takeHead(fight);
      request = requestFor(fight, task);
      if (request === undefined) perform(fight, task, NO_FACES);
      else queue.push(task);
    } else if (toRest && fight.blow.stage === 'none' && fight.again === 0) {
      return tasks;
    } else {
      request = rules.next(fight);
      const reading = fight.faces && request?.throw?.reading;
      if (request && reading) request = readingOf(request, reading);
      else if (request && fight.roster.isRanked) request = withRanks(fight, request);
    }
    if (request === undefined) continue;
    fight.request = request;
    return tasks;
  }
  if (!fight.isTrial) finish(fight);
  return mostTasks;
}

/** Dice that have been rolled wait for their roller to read them. */
const readingOf = ({ fighters, dice }: Request, reading: Question): Request => ({
  fighters,
  questions: [reading],
  reveal: null,
  isSecret: false,
  throw: null,
  dice,
});

/** The one move of a `reading`. `pick` and `then` are given one of the dice's readings. */
export const reading = <T extends Terms>(move: Omit<Move<T>, 'offer'>): Move<T> => ({
  ...move,
  offer({ request, faces }, _roller, options) {
    for (const way of request?.dice?.readings?.(faces ?? NO_FACES) ?? []) options.add(null, way);
  },
});

/** Answers the request with an option for each of its fighters. `advance` comes next. */
export function takePicks(fight: Fight, options: readonly number[]): void {
  const { fighters, questions, reveal, dice } = sure(fight.request);
  if (dice) fight.faces = null;
  for (let ask = 0; ask < options.length; ask++) {
    take(fight, sure(questions[ask]), sure(fighters[ask]), sure(options[ask]));
  }
  if (reveal) Reflect.apply(reveal, undefined, [fight]);
}

export function take(fight: Fight, question: Question, fighter: number, option: number): void {
  const move = moveOf(question, option);
  move.then(fight, fighterAt(fight, fighter), aimedAt(fight, option), detailOf(option));
}

/** Answers the request with the faces of its dice. */
export function takeRoll(fight: Fight, faces: readonly number[]): void {
  const request = sure(fight.request);
  if (!request.dice?.readings) {
    request.throw?.then?.(fight, faces);
    return;
  }
  fight.faces = faces;
  fight.tell?.({ kind: 'roll', fighter: fighterAt(fight, at(request.fighters, 0)).name, faces });
}

/** Answers a roll with one of its readings. No rule sees the faces, so any that allow it will do. */
export function takeReading(fight: Fight, way: number): void {
  const request = sure(fight.request);
  const roller = at(request.fighters, 0);
  take(fight, sure(request.throw?.reading), roller, optionOf(0, roller, way));
}
