/**
 * A field is declared once, and its storage, copy, key, view and rename all come from that. Rules
 * read and write it as a plain property, behind which lies a cell.
 */
import type { Cells, Interned } from './cells.ts';

/** What a field needs to know of a fighter. */
export interface Member {
  /** Its place in the list. */
  readonly place: number;
  readonly name: string;
  readonly base: number;
}

/** What the records of one fight share. */
export interface Store<M extends Member = Member> {
  readonly cells: Cells;
  readonly interned: Interned;
  /** Null, and then each fighter: so a cell names one by its place plus 1. */
  readonly members: readonly (M | null)[];
}

/** A run of cells, to which `install` gives properties. */
export class CellRun {
  // Declared and not defined, so that V8 can take each as constant and of one shape.
  declare readonly cells: Cells;
  declare readonly store: Store;
  declare readonly base: number;

  constructor(store: Store, base: number) {
    this.cells = store.cells;
    this.store = store;
    this.base = base;
  }
}

export type Kind = 'number' | 'flag' | 'word' | 'fighter' | 'fighters';

export interface Field<Value = unknown, K extends Kind = Kind> {
  readonly kind: K;
  /** Whether rules may read it. One that is only for show is in no key. */
  readonly keyed: boolean;
  /** Whether players' views have it. */
  readonly open: boolean;
  /** For a fighter's field: what `smart` takes each point to be worth, in HP, until it learns better. */
  readonly worth?: number;
  /** Whether it is worth that against each foe, as a guard is that every blow must pass. */
  readonly perFoe?: boolean;
  accessor?(offset: number): { get(this: CellRun): Value; set(this: CellRun, value: Value): void };
}

export type Fields = Readonly<{ [name: string]: Field }>;

/** The properties that some fields give. `Cast` names the type of the fight's fighters. */
export type Values<Declared, Cast extends { fighter: Member }> = {
  -readonly [Name in keyof Declared]: Declared[Name] extends Field<infer Value, infer K>
    ? K extends 'fighter'
      ? Cast['fighter'] | null
      : K extends 'fighters'
        ? FighterList<Cast['fighter']>
        : Value
    : never;
};

/** The same in a view, where a fighter is its name. */
export type Seen<Declared> = {
  readonly [Name in keyof Declared]: Declared[Name] extends Field<infer Value, infer K>
    ? K extends 'fighter'
      ? string | null
      : K extends 'fighters'
        ? readonly string[]
        : Value
    : never;
};

const field = <Value, K extends Kind>(
  kind: K,
  accessor?: Field<Value>['accessor'],
): Field<Value, K> => ({ kind, keyed: true, open: true, accessor });

/** A whole number, at first 0. */
export const whole = (): Field<number, 'number'> =>
  field('number', (offset) => ({
    get() {
      return this.cells.get(this.base + offset);
    },
    set(value) {
      this.cells.set(this.base + offset, value);
    },
  }));

/** A whole number, or at first null. */
export const maybe = (): Field<number | null, 'number'> =>
  field('number', (offset) => ({
    get() {
      const stored = this.cells.get(this.base + offset);
      return stored === 0 ? null : stored > 0 ? stored - 1 : stored;
    },
    set(value) {
      this.cells.set(this.base + offset, value === null ? 0 : value < 0 ? value : value + 1);
    },
  }));

/** True, or at first false. */
export const flag = (): Field<boolean, 'flag'> =>
  field('flag', (offset) => ({
    get() {
      return this.cells.get(this.base + offset) !== 0;
    },
    set(value) {
      this.cells.set(this.base + offset, value ? 1 : 0);
    },
  }));

/** One of a few words: at first, the first. */
export const word = <const Word extends string>(
  ...words: readonly [Word, ...Word[]]
): Field<Word, 'word'> =>
  field('word', (offset) => ({
    get() {
      return words[this.cells.get(this.base + offset)] ?? words[0];
    },
    set(value) {
      this.cells.set(this.base + offset, words.indexOf(value));
    },
  }));

/** Any JSON of which a fight has only a few, such as a weapon; or at first undefined. */
export function data<Value>(): Field<Value | undefined, 'word'>;
export function data(): Field<unknown, 'word'> {
  return field('word', (offset) => ({
    get() {
      return this.store.interned.valueOf(this.cells.get(this.base + offset));
    },
    set(value) {
      const number = value === undefined ? 0 : this.store.interned.numberOf(value);
      this.cells.set(this.base + offset, number);
    },
  }));
}

/** A fighter, or at first null. */
export const fighter = (): Field<Member | null, 'fighter'> =>
  field('fighter', (offset) => ({
    get() {
      return this.store.members[this.cells.get(this.base + offset)] ?? null;
    },
    set(value) {
      this.cells.set(this.base + offset, value === null ? 0 : value.place + 1);
    },
  }));

/** Fighters in an order. It is a field of the fight, never of a fighter. */
export const fighters = (): Field<never, 'fighters'> => field('fighters');

/** No rule may read it, so states that differ only in this have one future. */
export const forShow = <F extends Field>(declared: F): F => ({ ...declared, keyed: false });

/** It could give a hidden fighter away, so only the game master's view has it. */
export const secret = <F extends Field>(declared: F): F => ({ ...declared, open: false });

/** Gives `smart` a first guess, in HP, at what the field is worth. */
export const worth = <F extends Field>(hp: number, declared: F, { perFoe = false } = {}): F => ({
  ...declared,
  worth: hp,
  perFoe,
});

/** The fields that are one cell each, in the order of their cells. */
export const scalarsOf = (fields: Fields): [string, Field][] =>
  Object.entries(fields).filter(([, { accessor }]) => accessor !== undefined);

export const listsOf = (fields: Fields): [string, Field][] =>
  Object.entries(fields).filter(([, { kind }]) => kind === 'fighters');

/** Gives a kind of record a property for each field. */
export function install(record: { readonly prototype: CellRun }, fields: Fields): void {
  scalarsOf(fields).forEach(([name, { accessor }], offset) => {
    Object.defineProperty(record.prototype, name, { ...accessor?.(offset) });
  });
}

/** Its cells are its length and then its fighters. */
export class FighterList<F extends Member> {
  declare private readonly cells: Cells;
  declare private readonly members: readonly (F | null)[];
  declare private readonly base: number;
  /** The cell that says, among a fighter's own, how often it is listed; -1 if there is none. */
  declare private readonly mark: number;

  constructor({ cells, members }: Store<F>, base: number, mark = -1) {
    this.cells = cells;
    this.members = members;
    this.base = base;
    this.mark = mark;
  }

  get length(): number {
    return this.cells.get(this.base);
  }

  at(place: number): F | null {
    if (place < 0 || place >= this.length) return null;
    return this.members[this.cells.get(this.base + 1 + place)] ?? null;
  }

  /** A copy, which changes to the list leave alone. */
  all(): F[] {
    const { cells, members, base, length } = this;
    const all: F[] = [];
    for (let place = 1; place <= length; place++) {
      const member = members[cells.get(base + place)];
      if (member) all.push(member);
    }
    return all;
  }

  has(member: F): boolean {
    if (this.mark < 0) return this.all().includes(member);
    return this.cells.get(member.base + this.mark) !== 0;
  }

  /** Puts a fighter last, unless it is listed already. */
  add(member: F): void {
    if (!this.has(member)) this.insert(this.length, member);
  }

  /** Only the list of shooters has room for a fighter more than once. */
  insert(place: number, member: F): void {
    const { cells, base, length, mark } = this;
    for (let cell = base + length; cell > base + place; cell--)
      cells.set(cell + 1, cells.get(cell));
    cells.set(base + 1 + place, member.place + 1);
    cells.set(base, length + 1);
    if (mark >= 0) cells.set(member.base + mark, cells.get(member.base + mark) + 1);
  }

  /** Takes a fighter off the list, at the place after so many `earlier` ones of its own. */
  remove(member: F, earlier = 0): void {
    const { cells, base, mark } = this;
    const times = mark < 0 ? Number(this.has(member)) : cells.get(member.base + mark);
    if (times <= earlier) return;
    const { length } = this;
    let cell = base;
    for (let left = earlier; left >= 0; ) if (cells.get(++cell) === member.place + 1) left--;
    cells.copy(cell + 1, cell, base + length - cell);
    cells.set(base + length, 0);
    cells.set(base, length - 1);
    if (mark >= 0) cells.set(member.base + mark, times - 1);
  }

  /** It reads nothing, so that what a bot's trial makes of it does not depend on who was listed. */
  clear(): void {
    const { cells, members, base, mark } = this;
    for (let place = 0; place < members.length; place++) {
      const member = members[place];
      cells.set(base + place, 0);
      if (member && mark >= 0) cells.set(member.base + mark, 0);
    }
  }

  /** `members` are all different. */
  set(members: readonly F[]): void {
    const { cells, base, mark } = this;
    let cell = base;
    this.clear();
    for (const member of members) {
      cells.set(++cell, member.place + 1);
      if (mark >= 0) cells.set(member.base + mark, 1);
    }
    cells.set(base, members.length);
  }
}

/** What a fighter is called in a view; null for one that the view leaves out. */
export type Naming = (member: Member | null | undefined) => string | null;

export const namesOf = (members: readonly Member[], nameOf: Naming): string[] =>
  members.map(nameOf).filter((name) => name !== null);

/** The fields of a record as JSON. */
export function seeFields<Declared extends Fields>(
  record: object,
  fields: Declared,
  nameOf: Naming,
  withSecrets: boolean,
): Seen<Declared>;
export function seeFields(
  record: object,
  fields: Fields,
  nameOf: Naming,
  withSecrets: boolean,
): object {
  const seen: { [name: string]: unknown } = {};
  for (const name in fields) {
    const declared = fields[name];
    if (!(declared?.open || withSecrets)) continue;
    const value = Reflect.get(record, name);
    if (declared?.kind === 'fighter') seen[name] = nameOf(value);
    else if (declared?.kind === 'fighters') seen[name] = namesOf(value.all(), nameOf);
    else if (value !== undefined) seen[name] = value;
  }
  return seen;
}

/** Sets the fields of a record to what `seeFields` gave. Those left out stay blank. */
export function restoreFields(
  record: object,
  fields: Fields,
  seen: object,
  named: (name: string) => Member,
): void {
  for (const name in fields) {
    const value = Reflect.get(seen, name);
    if (value === undefined || value === null) continue;
    const kind = fields[name]?.kind;
    if (kind === 'fighters') Reflect.get(record, name).set(value.map(named));
    else Reflect.set(record, name, kind === 'fighter' ? named(value) : value);
  }
}
