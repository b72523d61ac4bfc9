/** What a game's `next` can wait for, and the options of a question. */
import type { Pick } from '../core/game.ts';
import { NOBODY } from '../core/machine.ts';
import type { Roll } from '../core/roll.ts';
import type { Member } from './fields.ts';
import type { Fight, Fighter, Move, Options, Question, Request, Terms, Throw } from './fight.ts';
import { canStrike, type Range } from './ranks.ts';
import { fighterAt, sure } from './tasks.ts';

const NO_QUESTIONS: readonly Question[] = [];

export const ask = <T extends Terms>(fighter: Member, question: Question<T>): Request => ({
  fighters: [fighter.place],
  questions: [question],
  reveal: null,
  isSecret: false,
  throw: null,
  dice: null,
});

/** Each of `fighters` answers its question, and `reveal` follows once all the answers are in. */
export const askTogether = <T extends Terms>(
  fighters: readonly Member[],
  questions: readonly Question<T>[],
  reveal: (fight: Fight<T>) => void,
  isSecret = true,
): Request => ({
  fighters: fighters.map(({ place }) => place),
  questions,
  reveal,
  isSecret,
  throw: null,
  dice: null,
});

/** `roller` is null for a lot, which belongs to nobody. */
export const roll = <T extends Terms>(
  roller: Member | null,
  kind: Throw<T>,
  dice: Roll,
): Request => ({
  fighters: [roller?.place ?? NOBODY],
  questions: NO_QUESTIONS,
  reveal: null,
  isSecret: false,
  throw: kind,
  dice,
});

// An option is one number: from its lowest bits up, a move's place, a target's, and a detail.
const MOVE_BITS = 4;
const TARGET_BITS = 8;

export const optionOf = (move: number, target: number, detail: number): number =>
  move | (target << MOVE_BITS) | (detail << (MOVE_BITS + TARGET_BITS));

export const moveOf = ({ moves }: Question, option: number): Move =>
  sure(moves[option & ((1 << MOVE_BITS) - 1)]);

export const placeAimedAt = (option: number): number =>
  (option >> MOVE_BITS) & ((1 << TARGET_BITS) - 1);

export const aimedAt = (fight: Fight, option: number): Fighter =>
  fighterAt(fight, placeAimedAt(option));

export const detailOf = (option: number): number => option >> (MOVE_BITS + TARGET_BITS);

class OptionList implements Options {
  readonly options: number[] = [];
  move = 0;
  readonly #asker: number;

  constructor(asker: number) {
    this.#asker = asker;
  }

  add(target?: Member | null, detail = 0): void {
    this.options.push(optionOf(this.move, target ? target.place : this.#asker, detail));
  }
}

export function optionsOf(fight: Fight, fighter: Fighter, { moves }: Question): number[] {
  const list = new OptionList(fighter.place);
  for (const move of moves) {
    move.offer(fight, fighter, list);
    list.move++;
  }
  return list.options;
}

const MELEE: Range = {};

/** Offers each foe that can be attacked, with a melee weapon unless `range` says otherwise. */
export function offerFoes(
  fight: Fight,
  fighter: Fighter,
  options: Options,
  detail = 0,
  range = MELEE,
): void {
  const isAnyRank = !fight.roster.isRanked || range.ranged === true;
  if (!isAnyRank && !canStrike(fight, fighter, range)) return;
  for (const foe of fighter.foes) {
    if (foe.isInPlay && (isAnyRank || foe.rank === 'front')) options.add(foe, detail);
  }
}

export const pickOf = (fight: Fight, fighter: Fighter, question: Question, option: number): Pick =>
  moveOf(question, option).pick(fight, fighter, aimedAt(fight, option), detailOf(option));
