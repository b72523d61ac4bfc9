/** A roll that its roller then reads, as one step: each reading is tried once, not once for each roll. */
import { at } from './lists.ts';
import { remembering } from './remembering.ts';
import type { Roll } from './roll.ts';

/** The rolls that leave the same choice. */
export interface Choice {
  weight: number;
  /** Places in a table's `readings`. */
  readonly among: readonly number[];
}

/** Whether one reading is as good as another. Each is given by its place in a table's `readings`. */
export type IsAsGood = (reading: number, other: number) => boolean;

/** The readings that no other is as good as. Of equals, the first stays. */
export const shortlist = (among: readonly number[], isAsGood: IsAsGood): number[] =>
  among.filter((reading, place) =>
    among.every(
      (other, otherPlace) =>
        otherPlace === place ||
        !isAsGood(other, reading) ||
        (place < otherPlace && isAsGood(reading, other)),
    ),
  );

export class ReadingTable {
  readonly readings: readonly number[];
  readonly #rolls: readonly Choice[];

  constructor(roll: Roll) {
    const places = new Map<number, number>();
    const placeOf = (reading: number): number => {
      if (!places.has(reading)) places.set(reading, places.size);
      return places.get(reading) ?? 0;
    };
    this.#rolls = roll.outcomes.map(({ faces, weight }) => ({
      weight,
      among: roll.readings?.(faces).map(placeOf) ?? [],
    }));
    this.readings = [...places.keys()];
  }

  /**
   * The choices that are left once readings that lead to one node are one, and those that another
   * beats are dropped. A matrix or a search meets the same few cases again and again.
   */
  choices(targets: readonly number[], isAsGood?: IsAsGood): readonly Choice[] {
    const firsts = targets.map((target) => targets.indexOf(target));
    let key = `${firsts} `;
    if (isAsGood === undefined) return this.#choices(key, firsts, () => false);
    const distinct = [...new Set(firsts)];
    for (const one of distinct) {
      for (const other of distinct) if (one !== other && isAsGood(one, other)) key += `${other},`;
      key += ';';
    }
    return this.#choices(key, firsts, isAsGood);
  }

  readonly #choices = remembering(2_000, (_key, firsts: readonly number[], isAsGood: IsAsGood) => {
    const choices = new Map<string, Choice>();
    for (const { weight, among: all } of this.#rolls) {
      const among = shortlist([...new Set(all.map((reading) => at(firsts, reading)))], isAsGood);
      const choice = choices.get(`${among}`) ?? { weight: 0, among };
      choice.weight += weight;
      choices.set(`${among}`, choice);
    }
    return [...choices.values()];
  });
}

const tables = new WeakMap<Roll, ReadingTable>();

export function tableOf(roll: Roll): ReadingTable {
  const table = tables.get(roll) ?? new ReadingTable(roll);
  tables.set(roll, table);
  return table;
}
