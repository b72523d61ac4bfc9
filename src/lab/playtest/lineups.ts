/** The solver and the bot must study each lineup afresh, which takes up to seconds. */
import { type CombatView, isScene } from '../../combat/views.ts';
import { GM } from '../../core/fighters.ts';
import { at, groupBy } from '../../core/lists.ts';
import type { View } from '../../core/ruleset.ts';
import { type PlayedFight, picksIn } from './fights.ts';

const MOST_LINEUPS = 32;

/** The fight at its start and after each edit, since nothing else changes who is in it. */
export const castsOf = ({ match }: PlayedFight): View[] =>
  [0, ...match.line.filter((revision) => match.steps[revision - 1]?.kind === 'edit')].map(
    (revision) => match.view(GM, revision).fight,
  );

/** Wounds, and whatever else a fighter carries from fight to fight, make no other lineup. */
function lineupOf(view: View): string {
  if (!isScene(view)) return JSON.stringify(view.fighters);
  const { options, frontage, abilities, fighters }: CombatView = view;
  const cast = fighters.map(({ profile, maxHp, hidden }) => [profile, maxHp, hidden]);
  return JSON.stringify([options, frontage, abilities?.book, cast]);
}

/** As many fights as can be afforded, by the lineup that they begin with, the most played first. */
export function toStudy(fights: readonly PlayedFight[]): PlayedFight[][] {
  const all = fights.map((fight) => ({ ...fight, lineups: castsOf(fight).map(lineupOf) }));
  let known = new Set<string>();
  const isAffordable = ({ lineups }: (typeof all)[number]): boolean => {
    const wider = new Set([...known, ...lineups]);
    if (known.size > 0 && wider.size > Math.max(known.size, MOST_LINEUPS)) return false;
    known = wider;
    return true;
  };
  return [...groupBy(all, ({ lineups }) => at(lineups, 0)).values()]
    .sort((first, second) => picksIn(second) - picksIn(first))
    .map((alike) => alike.filter(isAffordable))
    .filter(({ length }) => length > 0);
}
