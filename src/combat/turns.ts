/** Turns, rounds and the end of the fight, as a game's turn order calls for them. */
import { STALLED_ROUNDS } from '../core/limits.ts';
import { callOff, dropBlow, isBlowBroken } from './blow.ts';
import { refill } from './characters/refill.ts';
import type { FighterList } from './fields.ts';
import type { Fight, Fighter } from './fight.ts';
import { readyItems, runOutAtRoundEnd, runOutAtTurn } from './holdings.ts';
import { ROUND_END, START, TURN, TURN_END } from './moments.ts';
import { dropShot } from './shots.ts';
import { winnerOf } from './status.ts';
import {
  fighterAt,
  hasMoment,
  isJoining,
  later,
  momentLater,
  momentNow,
  momentTask,
  newTask,
} from './tasks.ts';

const RUN_OUT = newTask('run-out');
const ROUND = newTask('round');

/** The fighters from the place `first` on are new. They roll for HP, and then their `start` rules fire. */
export function join(fight: Fight, first: number, hpDice: readonly (string | undefined)[]): void {
  const { queue, fighters, roster } = fight;
  const newcomers = fighters.slice(first);
  for (const fighter of newcomers) {
    if (roster.isRanked) fighter.rank = fighter.profile.rank === 'back' ? 'back' : 'waiting';
    readyItems(fighter);
    roster.rules.joins?.(fight, fighter);
  }
  roster.rules.restored?.(fight);
  const rolls = hpDice.flatMap((text, index) =>
    text === undefined ? [] : { ...newTask('hp', first + index), text },
  );
  const starts = hasMoment(fight, START) ? newcomers.map((one) => momentTask(START, one)) : [];
  // Were newcomers to wait for a hidden fighter, the order of play would give it away.
  const last = queue.findIndex(
    (task) => isJoining(task) && !fighterAt(fight, task.fighter).isHidden,
  );
  queue.splice(last < 0 ? queue.length : last, 0, ...[...rolls, ...starts].reverse());
  fight.shaken = true;
}

export function endTurn(fight: Fight): void {
  const { actor } = fight;
  if (actor === null) return;
  actor.isActing = false;
  fight.actor = null;
  if (fight.roster.closesTurns && !fight.over) later(fight, newTask('close-turn', actor.place));
}

/** All that a turn set going is done. If its fighter may attack again, it goes on after all. */
export function closeTurn(fight: Fight, fighter: Fighter): void {
  if (fight.again > 0 && fighter.isStanding && fight.actor === null) {
    fight.actor = fighter;
    fighter.isActing = true;
    return;
  }
  fight.again = 0;
  fight.repeats = 0;
  momentNow(fight, TURN_END, fighter);
}

/** Whether it is a fighter's turn, or the blow that ended that is still being gone through. */
export const isInItsTurn = ({ actor, queue }: Fight, fighter: Fighter): boolean =>
  actor === fighter ||
  queue.some((task) => task.kind === 'close-turn' && task.fighter === fighter.place);

/** Has a fighter lose its turn, once its other `turn` rules have fired. Says whether it had yet to. */
export function loseTurn(fight: Fight, fighter: Fighter): boolean {
  if (fight.queue.some(({ kind }) => kind === 'skip')) return false;
  later(fight, newTask('skip', fighter.place));
  return true;
}

export const isSurprised = ({ surprised }: Fight, { side }: Fighter): boolean => surprised === side;

/** Conditions that last until this turn end, and then the fighter's `turn` rules fire. */
export function beginTurn(fight: Fight, fighter: Fighter): void {
  endTurn(fight);
  fight.actor = fighter;
  fighter.isActing = true;
  fight.chain = 0;
  later(fight, newTask('turn', fighter.place));
}

export function openTurn(fight: Fight, fighter: Fighter): void {
  runOutAtTurn(fight, fighter);
  if (fight.roster.refills.turn) refill(fighter, fight.roster.refills.turn);
  if (isSurprised(fight, fighter) && loseTurn(fight, fighter))
    fight.tell?.({ kind: 'surprised', fighter: fighter.name });
  momentNow(fight, TURN, fighter);
}

export function skipTurn(fight: Fight, fighter: Fighter): void {
  if (fight.actor === fighter) (fight.roster.rules.skips ?? endTurn)(fight, fighter);
}

/** The `round-end` rules fire, and then conditions run out. */
export function endRound(fight: Fight): void {
  if (hasMoment(fight, ROUND_END)) {
    for (const fighter of fight.fighters) momentLater(fight, ROUND_END, fighter);
  }
  later(fight, RUN_OUT);
}

export function closeRound(fight: Fight): void {
  runOutAtRoundEnd(fight);
  fight.surprised = undefined;
  const { round } = fight.roster.refills;
  if (round) for (const fighter of fight.fighters) refill(fighter, round);
}

/** Once the queue is empty the next round begins, and the game's `beginsRound` is called. */
export function nextRound(fight: Fight): void {
  later(fight, ROUND);
}

/** Whether a rule might yet change what the game's own rules cannot. */
export const hasRules = ({ roster }: Fight): boolean => roster.liveRules.length > 0;

export function beginRound(fight: Fight): void {
  // Rules can take away every turn, and then nobody would ever be asked again.
  if (fight.idleRounds >= STALLED_ROUNDS) {
    finish(fight);
    return;
  }
  if (hasRules(fight)) fight.idleRounds++;
  fight.round++;
  fight.watcher?.beginsRound?.();
  fight.tell?.({ kind: 'round', round: fight.round });
  fight.roster.rules.beginsRound?.(fight);
}

/** Nothing more happens in a fight that is over. Should it be reopened, newcomers still start, and one at 0 HP falls. */
export function dropWork(fight: Fight): void {
  dropBlow(fight);
  fight.again = 0;
  fight.repeats = 0;
  fight.queue = fight.queue.filter((task) => isJoining(task) || task.kind === 'fall');
}

/** Ends the fight: as a draw, if more than one side still stands. */
export function finish(fight: Fight): void {
  fight.over = true;
  fight.chain = 0;
  dropWork(fight);
  endTurn(fight);
  for (const shooter of fight.shooters.all()) dropShot(fight, shooter, 0);
  fight.roster.rules.ends?.(fight);
  fight.tell?.({ kind: 'end', winner: winnerOf(fight) });
}

/** An attack that cannot go on is called off, and a turn ends with its fighter. */
export function mendTurn(fight: Fight): void {
  const isGone = fight.actor?.isStanding === false;
  if (isGone && fight.blow.stage === 'declared') dropBlow(fight);
  if (isBlowBroken(fight)) callOff(fight);
  if (isGone) endTurn(fight);
}

/** The simplest turn order: the next in `toAct` takes its turn, and with nobody left the round ends. */
export function takeTurns(fight: Fight, toAct: FighterList<Fighter>): undefined {
  const next = toAct.at(0);
  if (next === null) {
    if (fight.round > 0) endRound(fight);
    nextRound(fight);
    return;
  }
  toAct.remove(next);
  if (next.isStanding) beginTurn(fight, next);
}
