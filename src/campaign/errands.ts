/** Works a wish out into the step that grants it, by the campaign's rules. */
import { valueIn } from '../core/described.ts';
import { InputError, refuse, within } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { matchName, resolveName } from '../core/names.ts';
import type { Random } from '../core/random.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Sheet } from '../core/scenario.ts';
import { listed } from '../core/wording.ts';
import { armsOf, handedOver, stowed, wielding } from './belongings.ts';
import type { Campaign, Character } from './campaign.ts';
import { characterOf, friendsOf, musterOf } from './characters.ts';
import { changeBetween } from './errand-list.ts';
import { gainLevel } from './growth.ts';
import { reachesAll, useItem } from './item-use.ts';
import { type Item, itemsOf, soMany } from './pack.ts';
import { checkBetweenFights, defining, type NewStep } from './steps.ts';
import type { Wish, WishOf } from './wishes.ts';

export interface ErrandRequest {
  /** Its id. */
  readonly character: string;
  readonly wish: Wish;
}

/** The wish was made of a sheet that has changed since, as by a second tap or on another device. */
export class OvertakenError extends InputError {
  override readonly name = 'OvertakenError';
}

interface Occasion {
  readonly ruleset: Ruleset;
  readonly campaign: Campaign;
  readonly character: Character;
  readonly random: Random;
}

/** What happened, and the characters that it concerns as they are afterwards, its own first. */
interface Outcome {
  readonly told: string[];
  readonly characters: readonly Character[];
}

function checkSeen({ name }: Character, seen: unknown, now: unknown): void {
  if (seen === undefined || seen === now) return;
  throw new OvertakenError(`${name}’s sheet has changed meanwhile. Look at it again first.`);
}

function memberOf(company: readonly Character[], id: string): Character {
  const member = company.find((one) => one.id === id);
  if (member === undefined) throw new InputError('Nobody with the party has that id.');
  return member;
}

/** The item that is meant, if the character has as many of it as the sender saw. */
function itemMeant(character: Character, wish: WishOf<'use' | 'give'>, items: Item[]): Item {
  const names = items.map(({ name }) => name);
  checkSeen(character, wish.had, items.find(({ name }) => matchName(wish.item, [name]))?.count);
  const name = within(['wish', 'item'], () => resolveName('item', wish.item, names));
  return at(items, names.indexOf(name));
}

function use({ ruleset, campaign, character, random }: Occasion, wish: WishOf<'use'>): Outcome {
  if (character.status === 'dead') throw new InputError(`${character.name} is dead.`);
  const alone = musterOf(ruleset, campaign, [character]);
  const { name: ability, uses } = itemMeant(character, wish, itemsOf(alone, at(alone.fighters, 0)));
  const { rule, picks } = uses.find(({ rule }) => rule === (wish.rule ?? rule)) ?? {};
  if (rule === undefined || picks === undefined) {
    throw new InputError(`${ability} is of no use outside a fight.`);
  }
  const everyone = [character, ...friendsOf(campaign.party, character)];
  const { on: ids = [character.id], spend = 1 } = wish;
  const picked = within(['wish', 'on'], () =>
    [...new Set(ids)].map((id) => memberOf(everyone, id)),
  );
  if (picks > 0 && (picked.length === 0 || picked.length > picks)) {
    refuse(
      ['wish', 'on'],
      `${ability} is used on ${picks === 1 ? 'one' : `1 to ${picks}`} of the party.`,
    );
  }
  const isForAll = reachesAll(at(alone.abilities?.[ability] ?? [], rule));
  const company = everyone.filter(
    (one) => one === character || isForAll || (picks > 0 && picked.includes(one)),
  );
  const choices = { ability, rule, on: picked.map(({ name }) => name), spend };
  const { told, sheets } = useItem(ruleset, musterOf(ruleset, campaign, company), choices, random);
  return { told, characters: company.map((one, place) => characterOf(at(sheets, place), one)) };
}

function give({ ruleset, campaign, character }: Occasion, wish: WishOf<'give'>): Outcome {
  const friends = friendsOf(campaign.party, character);
  const friend = within(['wish', 'to'], () => memberOf(friends, wish.to));
  const muster = musterOf(ruleset, campaign, [character, friend]);
  const { fighters, weapons } = muster;
  const held = itemsOf(muster, at(fighters, 0)).filter(({ own }) => !own);
  const { name: item } = itemMeant(character, wish, held);
  const pair: [Sheet, Sheet] = [at(fighters, 0), at(fighters, 1)];
  const [giver, taker] = handedOver(pair, item, wish.count, armsOf(ruleset, weapons));
  return {
    told: [`${character.name} gives ${soMany(item, wish.count)} to ${friend.name}.`],
    characters: [characterOf(giver, character), characterOf(taker, friend)],
  };
}

function wield({ ruleset, campaign, character }: Occasion, wish: WishOf<'wield'>): Outcome {
  if (wish.weapons.length === 0) throw new InputError('Pick at least one weapon.');
  const { fighters, weapons } = musterOf(ruleset, campaign, [character]);
  const sheet = within(['wish'], () =>
    wielding(at(fighters, 0), wish.weapons, armsOf(ruleset, weapons)),
  );
  return {
    told: [`${character.name} now wields ${listed(sheet.weapons)}.`],
    characters: [characterOf(sheet, character)],
  };
}

function receive({ ruleset, campaign, character }: Occasion, wish: WishOf<'receive'>): Outcome {
  const { fighters, weapons } = musterOf(ruleset, campaign, [character]);
  const sheet = stowed(at(fighters, 0), wish.item, wish.count, armsOf(ruleset, weapons));
  return {
    told: [`${character.name} receives ${soMany(wish.item, wish.count)}.`],
    characters: [characterOf(sheet, character)],
  };
}

function level({ ruleset, campaign, character, random }: Occasion, wish: WishOf<'level'>): Outcome {
  const classes = Object.keys(campaign.classes ?? {});
  const name = within(['wish', 'class'], () => resolveName('class', wish.class, classes));
  const held = matchName(name, Object.keys(character.class ?? {})) ?? name;
  checkSeen(character, wish.had, valueIn(character.class, held) ?? 0);
  const { told, sheet } = gainLevel(ruleset, campaign, character, name, random);
  return { told, characters: [characterOf(sheet, character)] };
}

function outcomeOf(occasion: Occasion, wish: Wish): Outcome {
  const { character } = occasion;
  switch (wish.kind) {
    case 'use':
      return use(occasion, wish);
    case 'give':
      return give(occasion, wish);
    case 'wield':
      return wield(occasion, wish);
    case 'receive':
      return receive(occasion, wish);
    case 'level':
      return level(occasion, wish);
    case 'rank':
      return {
        told: [`${character.name} takes the ${wish.rank} rank.`],
        characters: [ranked(occasion, wish.rank)],
      };
    case 'journal':
      checkSeen(character, wish.was, character.journal ?? '');
      return {
        told: [`${character.name}’s notes are changed.`],
        characters: [{ ...character, journal: wish.text || undefined }],
      };
  }
}

/** A sheet that names no rank is in front, and leaves its fights without ranks. */
const ranked = ({ character }: Occasion, rank: Sheet['rank']): Character => ({
  ...character,
  rank: rank === 'back' ? rank : undefined,
});

/** Throws an InputError if the rules do not allow it. */
export function errandFor(
  ruleset: Ruleset,
  before: Campaign,
  { character: id, wish }: ErrandRequest,
  random: Random,
): NewStep {
  checkBetweenFights(before);
  const defines = wish.kind === 'receive' ? wish.defines : undefined;
  const campaign = defining(before, defines);
  const { party } = campaign;
  const character = party.find((one) => one.id === id);
  if (character === undefined) throw new InputError('The campaign has no such character.');
  const { told, characters } = outcomeOf({ ruleset, campaign, character, random }, wish);
  // Notes can be kept even on a sheet that the rules now refuse.
  if (wish.kind !== 'journal') musterOf(ruleset, campaign, characters);
  const changes = characters.map((after) => changeBetween(memberOf(party, after.id), after));
  const errand = { told, changes, ...(character.hidden === true && { hidden: true as const }) };
  return { kind: 'errand', errand, ...(defines && { defines }) };
}
