import type { Abilities } from '../../core/ability.ts';
import type { Monster } from '../../core/monster.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Figures } from './figures.ts';

export interface Converted {
  readonly monster: Monster;
  /** The definitions of those that it names. */
  readonly abilities: Abilities;
  /** Its figures in a line, for people. */
  readonly summary: string;
  /** A sentence for each ruling or guess that a game master may want to change. */
  readonly remarks: readonly string[];
}

/** How a book's monster becomes a fighter of one ruleset. */
export interface Conversion {
  readonly ruleset: Ruleset;
  /** The ability for each morale score, so that a game master can choose another. */
  readonly morale: Abilities;
  /** Throws an InputError for figures that the ruleset has no place for. */
  convert(name: string, figures: Figures): Converted;
}
