/** What a ruleset says of itself, as plain data. Forms, sweeps, flags and cards are built from it. */

export type FieldValue = number | string | boolean | null | readonly (number | string)[];

/** One key of a scenario file, as a person is told of it. */
interface Described {
  readonly key: string;
  readonly label: string;
  /** One sentence. */
  readonly help: string;
  /** Its name within a sentence, where that is not its label in lower case. */
  readonly noun?: string;
  /** Its value in words, with `#` for the value, or `±` for the value and its sign. */
  readonly phrase?: string;
}

interface Bounds {
  readonly least: number;
  readonly most: number;
}

interface Choice {
  readonly value: string;
  readonly label: string;
  readonly phrase: string;
}

interface NumberKind extends Bounds {
  readonly kind: 'number';
  /** What holds if no number is given, and the value that a file writes for that. */
  readonly otherwise?: {
    readonly label: string;
    readonly value?: string | null;
    readonly phrase?: string;
  };
  /** If dice may be written in place of the number, what they do. */
  readonly diceHelp?: string;
}

/** An option, a fighter's field, or a detail of a weapon. The ruleset's schema judges its value. */
export type Field = Described & {
  /** What holds while it is left out, if the schema fills in nothing. */
  readonly usual?: FieldValue;
  /** Values worth a sweep, where those near the present one would not do. */
  readonly tries?: readonly FieldValue[];
  /** Seldom wanted, so a form keeps it behind a button. */
  readonly rare?: true;
  /** Only for a fighter that has weapons. */
  readonly armed?: true;
  /** The key under which a parsed scenario holds its dice, or its list. */
  readonly parsedAs?: string;
} & (
    | NumberKind
    /** One of the choices, or any number of them. */
    | { readonly kind: 'choice' | 'choices'; readonly choices: readonly Choice[] }
    /** Dice in place of weapons, or a list of them. `owner` names the fighter that has these. */
    | { readonly kind: 'attacks'; readonly owner: string; readonly most: number }
    /** `amounts` are numbers by name, and `weapons` names from the armory. */
    | { readonly kind: 'toggle' | 'numbers' | 'amounts' | 'weapons' | 'word' | 'text' }
  );

/** One number of a weapon's table, or a list of them. A weapon need not have every row. */
export interface Row extends Described, Bounds {
  /** For a list: it has a number for each face of a die, or for each band of the option `bands`. */
  readonly columns?: 'faces' | 'bands';
  /** What a weapon deals. One with nothing above 0 here hurts nobody. */
  readonly harms?: true;
  /** No number may be less than the one before it. */
  readonly rises?: true;
  /** For a price: the fighter's field that pays it. In any other row, more is better. */
  readonly paidFrom?: string;
  /** Where tuning looks, if not from 0 to well past a fighter's HP. */
  readonly tuned?: Bounds;
  /** How to use it, for a printed card, with `#` for the number of columns. */
  readonly reminder?: string;
}

export interface Description {
  readonly title: string;
  /** For its headings on paper: a CSS color, dark enough to read when printed in grey. */
  readonly color?: string;
  readonly options: readonly Field[];
  /** Options that go together, under a name. */
  readonly presets?: readonly {
    readonly key: string;
    readonly label: string;
    readonly help: string;
    readonly options: Readonly<Record<string, FieldValue>>;
  }[];
  /** Its HP, and the keys that are the ruleset's own. */
  readonly fighter: readonly Field[];
  /** What a terminal shows of a fighter in a view, beside its HP: each the sum of some keys. */
  readonly status?: readonly { readonly phrase: string; readonly keys: readonly string[] }[];
  /** What hiding does to a fighter. */
  readonly hiddenHelp?: string;
  readonly table: {
    readonly rows: readonly Row[];
    /** What a weapon has besides its numbers. */
    readonly details?: readonly Field[];
    /** How many faces its die may have. */
    readonly faces?: Bounds;
    /** What picks a band, such as `Margin`. */
    readonly bandsLabel?: string;
  };
  /** Any weapons together, or two that both have the row `row`. Without it, one weapon. */
  readonly loadout?:
    | { readonly kind: 'any' }
    | { readonly kind: 'pair'; readonly row: string; readonly help: string };
}
