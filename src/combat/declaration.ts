/** What a game declares besides its rules: its sheet, its words and its content. */
import type * as z from 'zod';
import type { Description, Field as Form } from '../core/description.ts';
import type { Armory, Scenario, Sheet } from '../core/scenario.ts';
import { wholeNumber } from '../core/shapes.ts';
import type { Catalog } from './abilities/catalog.ts';
import type { AbilityPick } from './abilities/picks.ts';
import type { Vocabulary } from './abilities/vocabulary.ts';
import type { CombatEvent } from './events.ts';
import type { Seen } from './fields.ts';
import type { Fight, Fighter, Rules, Terms, WeaponDetails } from './fight.ts';
import type { LastingTraits } from './lasting.ts';
import type { Scene, SceneFighter } from './scene.ts';

type Unkeyed<F> = F extends Form ? Omit<F, 'key'> : never;

/** One key of a fighter's sheet. Its check, its form, its edit and its carry-over come from this. */
export interface Trait<Value = unknown> {
  readonly schema: z.ZodType<Value>;
  /** What a file may write here instead, which the game's `rewrite` then moves to another key. */
  readonly written?: z.ZodType;
  readonly form?: Unkeyed<Form>;
  /** What a class's levels add to where a sheet leaves it out, if that is not its default. `options` are as written. */
  base?(options: Entry): number | string | undefined;
  /** The game master can change it, by the edit of its name, and the change outlasts the fight. */
  readonly lasts?: true | undefined;
}

export type Traits<S> = { readonly [Key in keyof Required<S>]: Trait<S[Key]> };

interface Figure {
  readonly label: string;
  readonly help: string;
  readonly usual: number;
  readonly noun?: string;
  readonly phrase?: string;
  readonly lasts?: true;
}

/** A whole number on a fighter's sheet. */
export const figure = (
  least: number,
  most: number,
  { usual, lasts, ...words }: Figure,
): Trait<number> => ({
  schema: wholeNumber(least, most).default(usual),
  form: { ...words, kind: 'number', least, most },
  lasts,
});

/** The keys of a sheet that every game has. */
export interface CombatTraits extends LastingTraits {
  /** Its own, apart from the house rules and its weapons'. */
  readonly abilities?: readonly string[] | undefined;
  /** Rolled as it joins the fight; `hp` is then their mean. A file gives these as `hp`. */
  readonly hpDice?: string | undefined;
}

export type ScenarioOf<T extends Terms> = Scenario<
  T['options'],
  T['weapon'] & WeaponDetails,
  T['sheet'] & CombatTraits
>;

export type SheetOf<T extends Terms> = Sheet & T['sheet'] & CombatTraits;

export type Entry = Readonly<Record<string, unknown>>;

/** An edit of one fighter, with at most one value, under the key of the edit's own name. */
export interface GameEdit<T extends Terms = Terms> {
  readonly value?: z.ZodType;
  /** What it does, if that is not to set a number. */
  readonly help?: string;
  /** Returns what changes on the fighter's sheet, if anything does. */
  make(fight: Fight<T>, fighter: Fighter<T>, value: never): Partial<T['sheet']> | undefined;
}

export type SeenFighterOf<T extends Terms> = SceneFighter<T> & Seen<T['fighter']>;

export type SceneOf<T extends Terms> = Omit<Scene<T>, 'fighters'> &
  Seen<T['fight']> & { readonly fighters: readonly SeenFighterOf<T>[] };

/** A bot that is a game's own. It may read only what its fighter could see. */
export interface Tactic<T extends Terms = Terms> {
  /** True if it picks the same at any HP in a duel, so that the solver need ask it only once. */
  readonly ignoresHp?: boolean;
  /** How much it wants an option. Of equals it takes the first. */
  appeal(
    fight: Fight<T>,
    fighter: Fighter<T>,
    pick: T['pick'] | AbilityPick,
    target: Fighter<T>,
  ): number;
}

/** What a game says of itself. That of its fighters comes from its `sheet`. */
export type GameDescription = Omit<Description, 'fighter' | 'options'> &
  Partial<Pick<Description, 'options'>>;

/** Descriptions of what a game's views hold: of the fight, and of each fighter. */
export interface Shown {
  readonly fight: z.ZodRawShape;
  readonly fighter: z.ZodRawShape;
}

export interface Declaration<T extends Terms = Terms> extends Rules<T> {
  readonly id: string;
  /** Rises when the same steps would no longer give the same fight: 1 unless given. */
  readonly version?: number;
  /** The HP of a fighter whose sheet gives none. */
  readonly hp: number;
  /** A fighter's own numbers. Each `figure` makes its check and its form. */
  readonly sheet: Traits<T['sheet']>;
  readonly options?: z.ZodType<T['options']>;
  readonly weapon: z.ZodType<T['weapon'] & WeaponDetails>;
  /** The weapons that a scenario can name without defining them. */
  readonly starterWeapons: Armory<T['weapon'] & WeaponDetails>;
  /** Its title, and the words for its weapon tables and options. */
  readonly description: GameDescription;
  /** By default, the words and the library that every game has. */
  readonly vocabulary?: Vocabulary<T['options']>;
  readonly tactics?: Readonly<Record<string, Tactic<T>>>;

  /** Moves what a file has `written` to the key that holds it. */
  rewrite?(entry: Entry): Entry;
  /** Checks a fighter whose own abilities are linked, and returns whatever else it names, linked. */
  link?(
    sheet: SheetOf<T>,
    armory: Armory<T['weapon'] & WeaponDetails>,
    catalog: Catalog<T['options']>,
    options: T['options'],
  ): Partial<T['sheet']>;
  /** Throws an InputError if a fighter cannot have these weapons in hand. */
  checkWeapons?(
    fighter: { readonly name: string; readonly weapons: readonly string[] },
    tables: readonly T['weapon'][],
    options: T['options'],
  ): void;

  /** Its own edits, by name. */
  readonly edits?: Readonly<Record<string, GameEdit<T>>>;
  /** Brings the turn into line with an edit of any kind. By default it does as `mend` does. */
  edited?(fight: Fight<T>, kind: string, fighter: Fighter<T> | undefined): void;
  /** A fight that was over has two sides again. */
  reopens?(fight: Fight<T>): void;

  /** What its screens want besides the fields: of the fight, and of each fighter. */
  show?(scene: SceneOf<T>): object;
  showFighter?(fighter: SeenFighterOf<T>, gear: T['gear'], options: T['options']): object;
  /** Describes those, and the fields that programs may rely on, for the OpenAPI document. */
  shown?(): Shown;
  /** An option as a button would name it. The kernel names those of abilities. */
  label(pick: T['pick']): string;
  /** The kernel words any event for which this gives nothing. */
  narrate?(event: T['event'] | CombatEvent): string | undefined;
}
