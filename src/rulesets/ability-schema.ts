/** What abilities, and dice for `hp`, add to the scenario of either ruleset. */
import * as z from 'zod';
import { Catalog } from '../abilities/catalog.ts';
import { abilitiesShape, abilityNames } from '../abilities/schema.ts';
import type { Vocabulary } from '../abilities/vocabulary.ts';
import type { AbilityKeys } from '../core/ability.ts';
import { diceBounds, diceMoments, makeDice, parseDice } from '../core/dice.ts';
import { InputError, refuse } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import type { Armory, Linker, Sheet } from '../core/scenario.ts';
import { either, inPlaceOf, parsedBy, parseShape, wholeNumber } from '../core/shapes.ts';
import { type LastingTraits, lastingTraits, linkLasting } from './lasting.ts';

export interface AbilityTraits extends LastingTraits {
  /** Its own, apart from the house rules and its weapons'. */
  readonly abilities?: readonly string[] | undefined;
  /** Rolled as it joins the fight; `hp` is then their mean. A file gives these as `hp`. */
  readonly hpDice?: string | undefined;
}

/** Whether text was meant as dice or a range, and not as a number. */
export const isDice = (input: unknown): boolean =>
  typeof input === 'string' && /d\s*[\d%]|\d\s*\p{Dash}\s*\d/iu.test(input);

export const diceText: z.ZodType<string> = z.string().transform(
  parsedBy((text) => {
    const dice = parseDice(text);
    if (dice.sides.length === 0) throw new InputError('Write a number, or dice such as 2d8.');
    if (diceBounds(dice).most <= LIMITS.hp) return makeDice(dice);
    throw new InputError(`These dice can come to more than the limit of ${LIMITS.hp}.`);
  }),
);

export const abilityTraits = {
  abilities: abilityNames.optional(),
  hpDice: diceText.optional(),
  ...lastingTraits,
};

const meanHp = (dice: string): number => Math.max(1, Math.round(diceMoments(parseDice(dice)).mean));

type Entry = Readonly<Record<string, unknown>>;

function withHpDice(entry: Entry, defaultHp: number): Entry {
  const { hp, hpDice = typeof hp === 'string' ? hp : undefined } = entry;
  if (typeof hpDice !== 'string') return { ...entry, hp: hp ?? defaultHp };
  if (entry.maxHp !== undefined) refuse(['maxHp'], 'A fighter whose HP is rolled has no "maxHp".');
  if (hp !== undefined && hp !== hpDice && hp !== meanHp(hpDice)) {
    refuse(['hp'], `"hp" is given, but so is "hpDice: ${hpDice}". Keep one.`);
  }
  return { ...entry, hp: meanHp(hpDice), hpDice };
}

interface GameParts<Options, Weapon, Fighter> {
  readonly defaultHp: number;
  readonly forms?: z.ZodRawShape;
  rewrite?(entry: Entry): Entry;
  /** Checks a fighter whose own abilities are linked, and links whatever else it names. */
  link(
    sheet: Fighter,
    armory: Armory<Weapon>,
    catalog: Catalog<Options>,
    options: Options,
  ): Fighter;
}

type Written = { readonly abilities?: unknown; readonly houseRules?: unknown };

/** Reads the `abilities` and `houseRules` of a file or an edit. */
export function openCatalog<Options>(
  vocabulary: Vocabulary<Options>,
  written: Written,
  fight: AbilityKeys & { readonly options: Options },
): Catalog<Options> {
  const { abilities, houseRules } = written;
  if (abilities === undefined && houseRules === undefined)
    return new Catalog(vocabulary, {}, fight);
  const shape = z.object({
    abilities: abilitiesShape(vocabulary),
    houseRules: abilityNames.optional(),
  });
  return new Catalog(
    vocabulary,
    parseShape(shape, { abilities: abilities ?? {}, houseRules }),
    fight,
  );
}

/** The `extension` of a scenario's definition. */
export function abilityExtension<
  Options,
  Weapon extends Pick<AbilityTraits, 'abilities'>,
  Fighter extends Sheet & AbilityTraits,
>(vocabulary: Vocabulary<Options>, game: GameParts<Options, Weapon, Fighter>) {
  const hp = either(isDice, diceText, wholeNumber(1, LIMITS.hp));
  return {
    abilities: abilitiesShape(vocabulary),
    forms: {
      hp: inPlaceOf(
        ['hd', 'hitdice', 'hitpoints'],
        'for 2 Hit Dice, write hp: 2d8.',
        hp.optional().meta({ default: game.defaultHp }),
      ),
      ...game.forms,
    },
    rewrite: (entry: Entry): Entry => withHpDice(game.rewrite?.(entry) ?? entry, game.defaultHp),
    link(
      written: Written,
      fight: AbilityKeys & { readonly options: Options },
    ): Linker<Weapon, Fighter> {
      const catalog = openCatalog(vocabulary, written, fight);
      return {
        weapon: (table) => catalog.link(table),
        fighter: (sheet, armory) =>
          game.link(
            linkLasting(catalog.link(sheet), armory, catalog),
            armory,
            catalog,
            fight.options,
          ),
        definitions: () => catalog.definitions,
      };
    },
  };
}
