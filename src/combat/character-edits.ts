/** The game master's edits of ranks, pools and items, and a side's retreat. */
import * as z from 'zod';
import { InputError, within } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { at } from '../core/lists.ts';
import { foldName, matchName, resolveName } from '../core/names.ts';
import { fighterMeant, name, wholeNumber } from '../core/shapes.ts';
import type { Vocabulary } from './abilities/vocabulary.ts';
import { rank } from './characters/keys.ts';
import { mostIn, setPool } from './characters/pools.ts';
import { demand, type Editor, ofFight, ofFighter } from './editor.ts';
import { abilitiesOf, forget, readyItems } from './holdings.ts';
import { frontOf, hasFreePlace, setRank } from './ranks.ts';
import { openCatalog } from './scenario.ts';
import { FLED } from './state.ts';
import { dropRulesOf, setStatus } from './status.ts';
import { sure } from './tasks.ts';

const moveRank = ofFighter(
  'Puts it in a rank. If the front is full, `with` steps back, or else the last listed there.',
  { rank, with: fighterMeant.optional() },
  (draft, before, edit) => {
    const fighter = draft.reviseOne(before, (seen) => ({
      ...seen,
      profile: { ...seen.profile, rank: edit.rank },
    }));
    const { fight } = draft;
    const front = frontOf(fighter);
    const isCrowded = fighter.isInPlay && fighter.rank !== 'front' && !hasFreePlace(fight, fighter);
    const names = front.map((friend) => friend.name);
    const named = within(
      ['with'],
      () => edit.with && resolveName('friend in front', edit.with, names),
    );
    fight.idleRounds = 0;
    setRank(fight, fighter, edit.rank, true);
    if (edit.rank === 'back' || !(isCrowded || named) || named === fighter.name) return;
    setRank(fight, at(front, named ? names.indexOf(named) : front.length - 1), 'back', true);
  },
);

const setFrontage = ofFight(
  'Sets the most of each side that stand in front. With null, any number may.',
  { frontage: wholeNumber(1, LIMITS.fighters).nullable() },
  (draft, { frontage }) => {
    draft.fight.tell?.({ kind: 'frontage-set', frontage });
    draft.setFrontage(frontage ?? undefined);
  },
);

const retreat = ofFight(
  'Takes all of a side that stand out of the fight, as fled. No rule fires, and nobody is revealed.',
  { side: name },
  ({ fight }, edit) => {
    const sides = [...new Set(fight.fighters.map(({ side }) => side))];
    const side = within(['side'], () => resolveName('side', edit.side, sides));
    const leaving = fight.fighters.filter((one) => one.side === side && one.isStanding);
    const first = leaving.find(({ isHidden }) => !isHidden) ?? leaving[0];
    if (first === undefined) throw new InputError(`Nobody of ${side} is standing.`);
    fight.tell?.({ kind: 'retreat', fighter: first.name, side });
    for (const fighter of leaving) {
      setStatus(fight, fighter, FLED, true);
      dropRulesOf(fight, fighter);
    }
  },
);

const fillPool = ofFighter(
  'Sets what it has in a pool.',
  { pool: name, value: wholeNumber(0, LIMITS.pool) },
  ({ fight }, fighter, { pool: given, value }) => {
    const names = (fighter.profile.pools ?? []).map((pool) => pool.name);
    const pool = sure(fight.roster.pools.get(foldName(resolveName('pool', given, names))));
    demand(
      value <= mostIn(fighter, pool),
      fighter,
      `can have at most ${mostIn(fighter, pool)} ${pool.name}`,
    );
    fight.idleRounds = 0;
    setPool(fighter, pool, value);
    fight.tell?.({ kind: 'pool-set', fighter: fighter.name, pool: pool.name, now: value });
  },
);

const handItem = (vocabulary: Vocabulary<object>): Editor =>
  ofFighter(
    'Sets how many of an item it has. `abilities` may define it as a scenario would.',
    { item: name, count: wholeNumber(0, LIMITS.pool), abilities: z.unknown().optional() },
    (draft, { place, profile }, { item: given, count, abilities }) => {
      const catalog = openCatalog(vocabulary, { abilities }, draft.scenario);
      const item = matchName(given, Object.keys(profile.items ?? {})) ?? catalog.item(given);
      draft.revise((fighters) => {
        const seen = at(fighters, place);
        const items = { ...seen.items, [item]: count };
        const kept = Object.fromEntries(Object.entries(items).filter(([, left]) => left > 0));
        return fighters.with(place, {
          ...seen,
          items: kept,
          profile: { ...seen.profile, items: kept },
        });
      }, catalog.definitions);
      const { fight } = draft;
      const holder = at(fight.fighters, place);
      const [kinds, ability] = [
        Object.keys(holder.profile.items ?? {}).length,
        fight.roster.abilities.get(item),
      ];
      demand(kinds <= LIMITS.items, holder, `is at the limit of ${LIMITS.items} items`);
      demand(
        abilitiesOf(fight, holder).length <= LIMITS.abilitiesHeld,
        holder,
        `is at the limit of ${LIMITS.abilitiesHeld} abilities`,
      );
      if (ability && count === 0) forget(holder, ability);
      readyItems(holder);
      fight.idleRounds = 0;
      fight.tell?.({ kind: 'item-set', fighter: holder.name, item, count });
    },
  );

export const characterEdits = (
  vocabulary: Vocabulary<object>,
): Readonly<Record<string, Editor>> => ({
  rank: moveRank,
  frontage: setFrontage,
  retreat,
  pool: fillPool,
  item: handItem(vocabulary),
});
