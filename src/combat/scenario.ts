/** How the scenario of any game on the kernel is read. */
import * as z from 'zod';
import { defineScenario } from '../core/define-scenario.ts';
import type { Field } from '../core/description.ts';
import { diceBounds, diceMoments, makeDice, parseDice } from '../core/dice.ts';
import { InputError, refuse } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { carry, type ScenarioSchema } from '../core/scenario.ts';
import { either, fields, inPlaceOf, parsedBy, parseShape, wholeNumber } from '../core/shapes.ts';
import { Catalog, type Defined } from './abilities/catalog.ts';
import { abilitiesShape } from './abilities/schema.ts';
import { abilityNames } from './abilities/shapes.ts';
import type { Vocabulary } from './abilities/vocabulary.ts';
import {
  charactersShape,
  characterTraits,
  figuresAmong,
  readCharacters,
} from './characters/keys.ts';
import { characterIn, linkCharacter, linkClasses } from './characters/link.ts';
import { type SheetRules, settle } from './characters/settle.ts';
import type { Declaration, Entry, ScenarioOf, Trait } from './declaration.ts';
import type { Terms } from './fight.ts';
import { lastingTraits, linkLasting } from './lasting.ts';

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

const meanHp = (dice: string): number => Math.max(1, Math.round(diceMoments(parseDice(dice)).mean));

function withHpDice(entry: Entry, defaultHp: number): Entry {
  const { hp, hpDice = typeof hp === 'string' ? hp : undefined } = entry;
  if (typeof hpDice !== 'string') return { ...entry, hp: hp ?? defaultHp };
  if (entry.maxHp !== undefined) refuse(['maxHp'], 'A fighter whose HP is rolled has no "maxHp".');
  if (hp !== undefined && hp !== hpDice && hp !== meanHp(hpDice)) {
    refuse(['hp'], `"hp" is given, but so is "hpDice: ${hpDice}". Keep one.`);
  }
  return { ...entry, hp: meanHp(hpDice), hpDice };
}

type Written = { readonly abilities?: unknown; readonly houseRules?: unknown };

/** Reads the `abilities` and `houseRules` of a file or an edit. */
export function openCatalog<Options>(
  vocabulary: Vocabulary<Options>,
  written: Written,
  fight: Defined<Options>,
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

export const traitsOf = (game: Declaration): [string, Trait][] => Object.entries(game.sheet);

export function schemaOf(
  game: Declaration,
  vocabulary: Vocabulary<object>,
  bots: readonly string[],
  sheetFields: readonly Field[],
): ScenarioSchema<ScenarioOf<Terms>> {
  const shapes = (shapeOf: (trait: Trait) => z.ZodType | undefined): z.ZodRawShape =>
    Object.fromEntries(
      traitsOf(game).flatMap(([key, trait]) => {
        const shape = shapeOf(trait);
        return shape ? [[key, shape]] : [];
      }),
    );
  const hp = either(isDice, diceText, wholeNumber(1, LIMITS.hp));
  const sheetRules: SheetRules = {
    fields: sheetFields,
    own: game.sheet,
    baseOf(key, options) {
      const trait: Trait | undefined = Reflect.get(game.sheet, key);
      if (trait?.base) return trait.base(Object(options));
      const usual =
        sheetFields.find((field) => field.key === key)?.usual ??
        trait?.schema.safeParse(undefined).data;
      return typeof usual === 'number' ? usual : undefined;
    },
  };
  return defineScenario({
    ruleset: game.id,
    bots,
    defaultHp: game.hp,
    options: game.options ?? fields({}),
    weapon: game.weapon,
    starterWeapons: game.starterWeapons,
    traits: {
      ...characterTraits,
      ...shapes(({ schema }) => schema),
      abilities: abilityNames.optional(),
      hpDice: diceText.optional(),
      ...lastingTraits,
    },
    diceKeys: traitsOf(game).flatMap(([key, { form }]) => (form?.kind === 'attacks' ? key : [])),
    checkFighter: game.link ? undefined : game.checkWeapons,
    extension: {
      abilities: abilitiesShape(vocabulary),
      forms: {
        hp: inPlaceOf(
          ['hd', 'hitdice', 'hitpoints'],
          'for 2 Hit Dice, write hp: 2d8.',
          hp.optional().meta({ default: game.hp }),
        ),
        ...shapes(({ written }) => written),
      },
      characters: charactersShape(sheetFields),
      amounts: figuresAmong(sheetFields).map(({ key }) => key),
      readCharacters: (data) => readCharacters(sheetFields, Object(data)),
      settle: (entry, keys, options) => settle(sheetRules, entry, keys, options),
      rewrite: (entry) => withHpDice(game.rewrite?.(entry) ?? entry, game.hp),
      link(written, fight) {
        const catalog = openCatalog(vocabulary, written, fight);
        return {
          weapon: (table) => catalog.link(table),
          classes: (armory) => linkClasses(fight, armory, catalog),
          fighter(given, armory) {
            const character = linkCharacter(characterIn(game.sheet, given), fight, catalog);
            const sheet = linkLasting(catalog.link({ ...given, ...character }), armory, catalog);
            if (game.link) return { ...sheet, ...game.link(sheet, armory, catalog, fight.options) };
            catalog.rulesOf(sheet.name, [
              sheet,
              ...carry(sheet.weapons, armory).map(({ table }) => table),
            ]);
            return sheet;
          },
          definitions: () => catalog.definitions,
        };
      },
    },
  });
}
