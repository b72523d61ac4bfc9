/**
 * What `smart` judges a fight by: a sum over the fighters that stand, in log-odds. Each has terms for
 * its HP and for its cells, and it knows nothing of what any of them means.
 */
import { at, sum } from '../../core/lists.ts';
import { listsOf, scalarsOf } from '../fields.ts';
import type { Roster } from '../fight.ts';
import { fighterFieldsOf, fightFieldsOf } from '../records.ts';
import { BLOW_FIELDS } from '../state.ts';

/** How a term reads its cell. Each makes 0 of a blank one. */
const READINGS = {
  any: (value: number): number => Number(value !== 0),
  value: (value: number): number => value,
  root: (value: number): number => Math.sqrt(Math.max(0, value)),
};

export interface Term {
  /** The offset of its cell among a fighter's own. */
  readonly offset: number;
  readonly read: (value: number) => number;
  /** The hand weight, and how far from it the truth may well be: both in HP. */
  readonly guess: number;
  readonly doubt: number;
  /** Whether the guess is for each foe that the fighter has to face. */
  readonly perFoe?: boolean | undefined;
  /** The most that its weight can be, in HP, whatever a few fights seem to show. */
  readonly most?: number | undefined;
}

const term = (
  offset: number,
  reading: keyof typeof READINGS,
  guess: number,
  doubt: number,
): Term => ({
  offset,
  read: READINGS[reading],
  guess,
  doubt,
});

/** The first three terms are of HP, which is a fighter's first cell. */
export const HP_TERMS = 3;

/** `hp` is what a usual fighter has. Felling one is worth much more than its last point. */
function termsOf(roster: Roster, hp: number): Term[] {
  const { rules, abilities, layout } = roster;
  const terms = [
    term(0, 'any', hp / 3, hp / 7),
    term(0, 'value', 0.4, 0.2),
    term(0, 'root', Math.sqrt(hp) * 0.6, Math.sqrt(hp) / 5),
  ];
  const fields = scalarsOf(fighterFieldsOf(rules));
  fields.forEach(([name, { kind, keyed, open, worth = 0, perFoe }], offset) => {
    // With nothing better to do, other weapons may help.
    if (name === 'held') terms.push(term(offset, 'any', 0.01, 3));
    if (name === 'isActing') terms.push(term(offset, 'any', worth, 1));
    if (!keyed || !open || rules.fighter?.[name] === undefined) return;
    if (kind === 'flag') terms.push(term(offset, 'any', worth, 2));
    // One with no hand weight is likely a tally of the turn in hand.
    if (kind !== 'number') return;
    if (worth === 0) {
      terms.push(term(offset, 'value', 0, 0.5));
      return;
    }
    terms.push(
      { ...term(offset, 'value', worth * 0.6, 0.15), perFoe },
      { ...term(offset, 'root', worth * 0.8, 0.3), perFoe },
      term(offset, 'any', 0, 0.25),
    );
  });
  listsOf(fightFieldsOf(rules)).forEach(([, { keyed }], place) => {
    if (keyed) terms.push(term(fields.length + place, 'any', 0, 1));
  });
  for (const { given } of abilities.values())
    terms.push(term(given, 'any', 0, 5), term(given, 'value', 0, 0.5));
  for (const { offset, worth, doubt, isKept } of roster.tallies) {
    // To have spent what it was free to keep is never a gain.
    terms.push({ ...term(offset, 'value', worth, doubt), most: isKept ? -0.2 : undefined });
  }
  for (let offset = layout.attacksMade; offset < layout.guards; offset++)
    terms.push(term(offset, 'value', -0.2, 1));
  terms.push(term(layout.guards, 'any', 0, 1));
  terms.push(term(layout.shot + Object.keys(BLOW_FIELDS).indexOf('delay'), 'value', -0.3, 0.5));
  return terms;
}

/** With more kinds of fighter than this, all of a side are weighed alike. */
const MOST_KINDS = 12;

export class TermList {
  readonly list: readonly Term[];
  /** For each offset among a fighter's cells, the places of its terms, apart from those of HP. */
  readonly byOffset: readonly (readonly number[])[];
  /** The offsets that have any. */
  readonly offsets: readonly number[];
  /** Those whose changes a trial follows. Who is on a list only helps to explain how fights went. */
  readonly judged: readonly number[];
  /** For each fighter. Those that are alike share their weights. */
  readonly kindOf: readonly number[];
  readonly kinds: number;
  /** About what a point of HP is worth, in log-odds: the less, the more HP there is to go round. */
  readonly scale: number;
  /** For each kind: how many foes each fighter of its side has to face, and at least 1. */
  readonly #facing: readonly number[];

  /** With `acrossSides`, like fighters share their weights whichever side they are on. */
  constructor(roster: Roster, maxHp: readonly number[], acrossSides = false) {
    const { profiles, layout } = roster;
    this.list = termsOf(roster, sum(maxHp) / maxHp.length);
    const byOffset = Array.from({ length: layout.stride }, (): number[] => []);
    this.list.forEach(({ offset }, place) => {
      if (place >= HP_TERMS) at(byOffset, offset).push(place);
    });
    this.byOffset = byOffset;
    this.offsets = [...byOffset.keys()].filter((offset) => at(byOffset, offset).length > 0);
    this.judged = this.offsets.filter((offset) =>
      layout.lists.every(({ mark }) => mark !== offset),
    );
    const likeness = profiles.map((profile) =>
      JSON.stringify({ ...profile, name: '', ...(acrossSides && { side: '' }) }),
    );
    const keys = new Set(likeness).size > MOST_KINDS ? profiles.map(({ side }) => side) : likeness;
    const kinds = [...new Set(keys)];
    this.kindOf = keys.map((key) => kinds.indexOf(key) % MOST_KINDS);
    this.kinds = Math.min(kinds.length, MOST_KINDS);
    this.#facing = kinds.map((key) => {
      const { side } = at(profiles, keys.indexOf(key));
      const friends = profiles.filter((other) => other.side === side).length;
      return Math.max(1, (profiles.length - friends) / friends);
    });
    this.scale = Math.sqrt(2 / sum(maxHp));
  }

  /** A weight for each term of each kind. */
  handWeights(): Float64Array {
    const { list, kinds, scale } = this;
    return Float64Array.from({ length: kinds * list.length }, (_, place) => {
      const { guess, perFoe } = at(list, place % list.length);
      return scale * guess * (perFoe ? at(this.#facing, Math.floor(place / list.length)) : 1);
    });
  }
}

const TABLED = 24;

/** Terms with their weights. */
export class Evaluator {
  readonly terms: TermList;
  readonly weights: Float64Array;
  /** Where each fighter's weights begin. */
  readonly #firsts: Int32Array;
  readonly #kinds: Int32Array;
  /** What each kind's cells are worth at their lower values; NaN until it is needed. */
  readonly #table: Float64Array;

  constructor(terms: TermList, weights: Float64Array) {
    this.terms = terms;
    this.weights = weights;
    this.#firsts = Int32Array.from(terms.kindOf, (kind) => kind * terms.list.length);
    this.#kinds = Int32Array.from(terms.kindOf);
    this.#table = new Float64Array(terms.kinds * terms.byOffset.length * TABLED).fill(Number.NaN);
  }

  ofHp(fighter: number, hp: number): number {
    if (hp === 0) return 0;
    const { weights } = this;
    const first = this.#firsts[fighter] ?? 0;
    return (
      (weights[first] ?? 0) +
      (weights[first + 1] ?? 0) * hp +
      (weights[first + 2] ?? 0) * Math.sqrt(hp)
    );
  }

  ofCell(fighter: number, offset: number, value: number): number {
    if (value < 0 || value >= TABLED) return this.#workOut(fighter, offset, value);
    const place =
      ((this.#kinds[fighter] ?? 0) * this.terms.byOffset.length + offset) * TABLED + value;
    if (Number.isNaN(this.#table[place]))
      this.#table[place] = this.#workOut(fighter, offset, value);
    return this.#table[place] ?? 0;
  }

  #workOut(fighter: number, offset: number, value: number): number {
    const { list, byOffset } = this.terms;
    const first = at(this.#firsts, fighter);
    return sum(
      at(byOffset, offset).map(
        (place) => at(this.weights, first + place) * at(list, place).read(value),
      ),
    );
  }

  /** All of a fighter but its HP. Its cells begin at `base`. */
  ofRest(fighter: number, values: Int32Array, base: number): number {
    let worth = 0;
    for (const offset of this.terms.offsets) {
      const value = values[base + offset] ?? 0;
      if (value !== 0) worth += this.ofCell(fighter, offset, value);
    }
    return worth;
  }
}
