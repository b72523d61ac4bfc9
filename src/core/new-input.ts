/**
 * Some refusals bind new input only: a file, a request or a program's argument. Whatever was stored
 * before a refusal existed must still open and play, so a schema never makes these checks itself.
 */
import type { AbilityKeys } from './ability.ts';
import type { CharacterKeys, CharacterTraits } from './character.ts';
import { InputError, type Problem } from './errors.ts';

/** A fighter whose sheet is settled. */
export interface Bearer extends Pick<CharacterTraits, 'stats' | 'class' | 'items'> {
  readonly name: string;
  readonly abilities?: readonly string[] | undefined;
  readonly conditions?: readonly string[] | undefined;
  readonly weapons: readonly string[];
}

/** The checked abilities of a scenario, a rulebook or an armory, and whoever has them. */
export interface AbilitiesHeld extends AbilityKeys, CharacterKeys {
  readonly options?: unknown;
  readonly weapons?: Readonly<Record<string, unknown>> | undefined;
  readonly fighters?: readonly Bearer[];
  /** Each ability is judged by its holders' stats, but not by what else they hold. */
  readonly isPartial?: boolean;
}

export interface Lawgiver {
  /**
   * What the game forbids of new abilities, beyond what its schema refuses.
   * @internal
   */
  lawsBroken?(held: AbilitiesHeld): Problem[];
}

/** Throws an InputError for each law that `given` breaks, unless what is `stored` broke it already. */
export function checkNew(game: Lawgiver, given: AbilitiesHeld, stored: AbilitiesHeld = {}): void {
  const known = new Set(game.lawsBroken?.(stored).map(({ message }) => message));
  const problems = game.lawsBroken?.(given).filter(({ message }) => !known.has(message)) ?? [];
  if (problems.length > 0) throw new InputError(problems);
}
