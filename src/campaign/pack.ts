/** What a character has between fights, and can do with it. It holds nothing secret from its player. */
import { describeAbility } from '../combat/abilities/sentences.ts';
import { poolsOf } from '../combat/characters/pools.ts';
import type { Numbers, SeenPool } from '../core/character.ts';
import { itemsInWords } from '../core/character-words.ts';
import { numbersIn, valueIn } from '../core/described.ts';
import { InputError, unlessRefused } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Armory, Scenario, Sheet } from '../core/scenario.ts';
import { stowedBy, weaponsOwned } from './belongings.ts';
import type { Campaign } from './campaign.ts';
import { friendsOf, musterOf } from './characters.ts';
import { type Use, usesOf } from './item-use.ts';
import { namesAt } from './party.ts';

export interface Item {
  readonly name: string;
  readonly count: number;
  /** What it does, if it names an ability. */
  readonly text?: string;
  readonly uses: readonly Use[];
  /** An ability that is used up as an item is, and cannot be given away. */
  readonly own?: true;
}

export interface Friend {
  readonly id: string;
  readonly name: string;
  readonly health: string;
}

export interface Pack {
  readonly id: string;
  /** The usual ones too. */
  readonly stats: Numbers;
  readonly pools: readonly SeenPool[];
  readonly items: readonly Item[];
  /** The table of each weapon that it may take in hand. */
  readonly weapons: Armory;
  readonly bands?: readonly number[];
  readonly friends: readonly Friend[];
}

export const soMany = (item: string, count: number): string =>
  itemsInWords({ [item]: count }).join();

export function healthOf(sheet: object): string {
  const [hp, maxHp] = [valueIn(sheet, 'hp'), valueIn(sheet, 'maxHp')];
  return maxHp === undefined ? 'unhurt' : `${hp} of ${maxHp} HP`;
}

export function itemsOf(muster: Scenario, sheet: Sheet): Item[] {
  const { abilities = {} } = muster;
  const stowed = stowedBy(sheet);
  const held = [...stowed].map(([name, count]): Item => {
    const isAbility = Object.hasOwn(sheet.items ?? {}, name) && Object.hasOwn(abilities, name);
    const rules = isAbility ? abilities[name] : undefined;
    return rules
      ? { name, count, text: describeAbility(rules), uses: usesOf(rules, sheet, muster) }
      : { name, count, uses: [] };
  });
  const learned = namesAt(sheet, 'abilities').filter((name) => !stowed.has(name));
  const own = learned.flatMap((name): Item[] => {
    const rules = abilities[name] ?? [];
    const spent = numbersIn(valueIn(sheet, 'spent'), name);
    const uses = usesOf(rules, sheet, muster).filter(({ rule }) => {
      const { refill, uses = 0 } = at(rules, rule);
      return refill === 'never' && uses > (spent[rule] ?? 0);
    });
    return uses.length > 0
      ? [{ name, count: 1, text: describeAbility(rules), uses, own: true }]
      : [];
  });
  return [...held, ...own];
}

/** Null for a character whom the campaign's rules refuse, until the game master mends it. */
export function packOf(ruleset: Ruleset, campaign: Campaign, id: string): Pack | null {
  const character = campaign.party.find((one) => one.id === id);
  if (character === undefined) return null;
  const muster = unlessRefused(() => musterOf(ruleset, campaign, [character]));
  if (muster instanceof InputError) return null;
  const sheet = at(muster.fighters, 0);
  const bands = numbersIn(muster.options, 'bands');
  return {
    id,
    stats: { ...muster.stats, ...sheet.stats },
    pools: poolsOf(muster, sheet),
    items: itemsOf(muster, sheet),
    weapons: Object.fromEntries(
      weaponsOwned(sheet, muster.weapons).map((name) => [name, muster.weapons[name]]),
    ),
    ...(bands.length > 0 && { bands }),
    friends: friendsOf(campaign.party, character).map((one) => ({
      id: one.id,
      name: one.name,
      health: healthOf(one),
    })),
  };
}
