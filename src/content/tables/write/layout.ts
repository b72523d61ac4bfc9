/** In a row, a string is text, and null an empty cell. */
export interface Grid {
  readonly header: readonly string[];
  readonly rows: readonly (readonly (string | number | null)[])[];
}

/** One weapon, as a list of results. */
export interface WeaponList {
  readonly name: string;
  /** How to read its results, such as `Attack/Defense`. */
  readonly notation: readonly string[];
  /** What a virtual tabletop rolls on it. */
  readonly formula: string;
  /** What it has one of, such as its cost. A string is a person's own text. */
  readonly details: readonly (readonly [label: string, value: string | number])[];
  /** `high` is Infinity in a last band. `heading` is the range as a list writes it. */
  readonly results: readonly { low: number; high: number; heading: string; text: string }[];
}

/** An armory laid out by its ruleset, before any format's escaping. */
export interface Layout {
  /** Why these weapons make no table, if they do not. */
  readonly fault?: string | undefined;
  /** Whether its tables give a weapon's `type`. */
  readonly typed: boolean;
  /** One number a cell, and no heading such as `1-3`: nothing that a spreadsheet takes for a date. */
  sheet(): Grid;
  /** For people to read, with a weapon to a row. A person's own text goes through `asText`. */
  tables(asText: (text: string) => string): Grid[];
  lists(): WeaponList[];

  /** What a player needs telling about a list's roll. */
  readonly help: readonly string[];
}
