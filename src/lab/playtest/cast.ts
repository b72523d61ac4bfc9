/** Who was in the fights, in the rulebook's words. */
import { isScene } from '../../combat/views.ts';
import { overlaid } from '../../content/rulebook.ts';
import { fighterNamed } from '../../core/fighters.ts';
import { matchName } from '../../core/names.ts';
import type { Pick, Ruleset, View } from '../../core/ruleset.ts';
import { listed } from '../../core/wording.ts';
import { toolsFor } from '../workbench/games.ts';
import type { Terms } from '../workbench/jobs.ts';
import { monsterNamed } from './anonymous.ts';
import type { PlayedFight } from './fights.ts';
import { castsOf } from './lineups.ts';
import type { Playtest } from './results.ts';

const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

function weaponsOf(view: View, fighter: string): string[] {
  if (!isScene(view)) return [];
  const { profile } = fighterNamed<(typeof view.fighters)[number]>(view.fighters, fighter);
  return profile.weapons.map(({ name }) => name);
}

/** `a Knight 2 at 5 HP`, `a Goblin at 5 HP`, or `a fighter with a Spear at 5 HP`. */
export function describeFighter(view: View, name: string): string {
  const { class: levels = {}, hp } = fighterNamed(view.fighters, name);
  const career = Object.entries(levels).map(([title, level]) => `${title} ${level}`);
  const arms = listed(weaponsOf(view, name).map(withArticle));
  const who = career.length > 0 ? listed(career) : arms ? `fighter with ${arms}` : 'creature';
  return `${withArticle(monsterNamed(name) ?? who)} at ${hp} HP`;
}

/** A pick's label, with whoever it is aimed at described. */
export function describePick(ruleset: Ruleset, view: View, pick: Pick): string {
  const described = Object.entries(pick).flatMap(([key, value]) =>
    (key === 'target' || key === 'to') && value !== null
      ? [[key, describeFighter(view, value)]]
      : [],
  );
  const label = ruleset.label({ ...pick, ...Object.fromEntries(described) });
  // Away from its question, `Spend 2` needs the word that its choice has: `Bid: Spend 2`.
  const choice = toolsFor(ruleset.id).naming(pick);
  return choice?.name.endsWith(label) ? choice.name : label;
}

export function absentFrom(
  terms: Terms,
  ruleset: Ruleset,
  fights: readonly PlayedFight[],
): Playtest['absent'] {
  const views = fights.flatMap(castsOf);
  const lacking = (defined: object | undefined, namesIn: (view: View) => string[]): string[] => {
    const present = [...new Set(views.flatMap(namesIn))];
    return Object.keys(defined ?? {}).filter((name) => !matchName(name, present));
  };
  const starters = terms.starters === false ? {} : ruleset.schema.starterWeapons;
  return {
    weapons: lacking(overlaid(starters, terms.weapons), (view) =>
      view.fighters.flatMap(({ name }) => weaponsOf(view, name)),
    ),
    classes: lacking(terms.classes, ({ fighters }) =>
      fighters.flatMap((fighter) => Object.keys(fighter.class ?? {})),
    ),
    abilities: lacking(terms.abilities, (view) =>
      Object.keys((isScene(view) && view.abilities?.book) || {}),
    ),
  };
}
