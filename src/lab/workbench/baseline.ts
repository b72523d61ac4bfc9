/** Fights among baseline fighters, which are alike in all but their weapons. */

import { namesIn } from '../../content/references.ts';
import { type Rulebook, scenarioOf } from '../../content/rulebook.ts';
import { type Bearer, definitionsFor } from '../../content/tables/abilities.ts';
import { checkBaseline } from '../../core/character.ts';
import type { Terms } from './jobs.ts';

/** A fighter as a scenario gives it, before the baseline is added. */
export interface Entry extends Bearer {
  readonly name: string;
  readonly side?: string;
  readonly count?: number;
  readonly weapons: readonly string[];
  readonly bot?: string | undefined;
}

function rulebookOf({ hp, starters: _starters, ...rulebook }: Terms): Rulebook {
  checkBaseline(rulebook.baseline);
  return hp === undefined ? rulebook : { ...rulebook, baseline: { ...rulebook.baseline, hp } };
}

/** A fight on these terms, as a file would give it. The weapons `offered` are defined too. */
export function fightOn(
  terms: Terms,
  fighters: readonly Entry[],
  offered?: readonly string[],
): object {
  // The sides here are the Lab's own, whatever the rulebook calls the players'.
  const { party: _party, ...scenario } = scenarioOf(rulebookOf(terms), { fighters }, offered);
  return scenario;
}

/** Tells apart duels in which the same names stand for different rules. */
export function definitionsKey(terms: Terms, weapons: readonly Bearer[]): string {
  const { ruleset, houseRules, baseline } = terms;
  const names = namesIn([{ houseRules, baseline }, weapons], 'abilities');
  const { abilities } = definitionsFor(ruleset, terms.abilities, names);
  return abilities ? JSON.stringify(abilities) : '';
}
