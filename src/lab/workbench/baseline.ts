/** Fights among baseline fighters, which are alike in all but their weapons. */

import { namesIn } from '../../content/references.ts';
import { overlaid, type Rulebook, scenarioOf } from '../../content/rulebook.ts';
import { type Bearer, definitionsFor } from '../../content/tables/abilities.ts';
import { checkBaseline, type Numbers, type Rank } from '../../core/character.ts';
import type { Values } from '../../core/described.ts';
import { matchName } from '../../core/names.ts';
import type { Career } from './classes/careers.ts';
import type { Terms } from './jobs.ts';

/** A fighter as a scenario gives it, before the baseline is added. */
export interface Entry extends Bearer {
  readonly name: string;
  readonly side?: string;
  readonly count?: number;
  readonly weapons?: readonly string[];
  readonly class?: Numbers | undefined;
  readonly rank?: Rank;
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

/** The terms with a baseline fighter who is of this class, and has these stats besides its own. */
export function playedAs(
  terms: Terms,
  character: { readonly class?: Values | undefined; readonly stats?: Values | undefined },
): Terms {
  const { baseline } = terms;
  const stats = character.stats && { stats: overlaid(Object(baseline?.stats), character.stats) };
  return {
    ...terms,
    baseline: { ...baseline, ...stats, ...(character.class && { class: character.class }) },
  };
}

/**
 * The terms for duels that bring their own weapons, so that no class gives any. A class keeps the
 * levels that the `careers` hold, or all if the baseline fighter has it. Any other is only a name.
 */
export function forDuels(terms: Terms, careers: readonly Career[] = []): Terms {
  if (terms.classes === undefined) return terms;
  const ofBaseline = namesIn({ class: terms.baseline?.class }, 'attributes');
  const classes = Object.entries(terms.classes).map(([name, levels]) => {
    const last = Math.max(0, ...careers.map((one) => (one.name === name ? one.level : 0)));
    const held = matchName(name, ofBaseline) ? levels : levels.slice(0, last);
    return [name, held.length > 0 ? held.map(({ weapons: _weapons, ...level }) => level) : [{}]];
  });
  return { ...terms, classes: Object.fromEntries(classes) };
}

/** Tells apart duels in which the same names stand for different rules. */
export function definitionsKey(terms: Terms, weapons: readonly Bearer[]): string {
  const { ruleset, houseRules, baseline, stats, pools, classes } = forDuels(terms);
  const names = namesIn([{ houseRules, baseline, classes }, weapons], 'abilities');
  const { abilities } = definitionsFor(ruleset, terms.abilities, names);
  return JSON.stringify({ abilities, stats, pools, classes });
}
