import * as z from 'zod';
import type { AbilityKeys } from './ability.ts';
import { blamingBaseline, type CharacterKeys, checkBaseline, fromBaseline } from './character.ts';
import { addWeapons, checkHeadcount, checkSides, claimId, claimNames, id } from './claims.ts';
import { InputError, within } from './errors.ts';
import { checkExtent } from './extent.ts';
import { LIMITS } from './limits.ts';
import { foldName, resolveName } from './names.ts';
import {
  type Armory,
  botNames,
  carry,
  type Named,
  type Scenario,
  type ScenarioSchema,
  type Sheet,
} from './scenario.ts';
import {
  byName,
  fields,
  inPlaceOf,
  listOf,
  name,
  oneOf,
  parseShape,
  wholeNumber,
} from './shapes.ts';

type Entry = Readonly<Record<string, unknown>>;

/** Ties the weapons and fighters of one scenario to the abilities that they name. */
export interface Linker<Weapon, Fighter> {
  weapon(table: Weapon): Weapon;
  /** The scenario's classes, which name both. */
  classes(armory: Armory<Weapon>): CharacterKeys['classes'];
  /** Throws an InputError for a fighter that the rules do not allow. */
  fighter(sheet: Fighter, armory: Armory<Weapon>): Fighter;
  /** Once all are linked. */
  definitions(): AbilityKeys;
}

export interface ScenarioDefinition<Options, Weapon, Traits extends z.ZodRawShape> {
  readonly ruleset: string;
  /** The names of the ruleset's tactics. */
  readonly bots: readonly string[];
  readonly defaultHp: number;
  readonly options: z.ZodType<Options>;
  readonly weapon: z.ZodType<Weapon>;
  readonly starterWeapons: Armory<Weapon>;
  /** The keys of a fighter that are this ruleset's own. */
  readonly traits: Traits;
  /**
   * The keys of a fighter that hold dice.
   * @internal
   */
  readonly diceKeys?: readonly string[] | undefined;
  /** Throws an InputError for a fighter that the rules do not allow. */
  checkFighter?(
    sheet: Sheet & z.output<z.ZodObject<Traits>>,
    weapons: readonly Weapon[],
    options: Options,
  ): void;
  /**
   * For a game on the kernel. `forms` replace the shapes of a fighter's keys in a file, and
   * `rewrite` moves what was written in such a form to a trait of its own. Before either, `settle`
   * works out the keys that may be `amounts`, from the `characters` keys of the scenario.
   * @internal
   */
  readonly extension?: {
    readonly abilities: z.ZodType;
    readonly forms: z.ZodRawShape;
    readonly characters: z.ZodObject;
    readonly amounts: readonly string[];
    readCharacters(data: unknown): CharacterKeys;
    settle(entry: Entry, keys: CharacterKeys, options: unknown): Entry;
    rewrite(entry: Entry): Entry;
    link(
      written: { readonly abilities?: unknown; readonly houseRules?: unknown },
      fight: AbilityKeys & CharacterKeys & { readonly options: Options },
    ): Linker<Weapon, Sheet & z.output<z.ZodObject<Traits>>>;
  };
}

const notes = z
  .preprocess(
    (input) => (typeof input === 'number' ? String(input) : (input ?? '')),
    z
      .string()
      .max(
        LIMITS.notesLength,
        `This is longer than the limit of ${LIMITS.notesLength} characters.`,
      ),
  )
  .optional()
  .describe('For the game master alone.');
const startingLabels = listOf(name)
  .refine(
    (names) => names.length <= LIMITS.conditions,
    `This is more than the limit of ${LIMITS.conditions} conditions.`,
  )
  .optional()
  .describe('Conditions that it starts with, which are mere labels.');
const unread = z
  .unknown()
  .transform(() => undefined)
  .optional();

/** Builds a ruleset's scenario reader from the parts that are its own. */
export function defineScenario<Options, Weapon, Traits extends z.ZodRawShape>(
  definition: ScenarioDefinition<Options, Weapon, Traits>,
): ScenarioSchema<Scenario<Options, Weapon, z.output<z.ZodObject<Traits>>>> {
  type Fighter = Sheet & z.output<z.ZodObject<Traits>>;
  const { ruleset, starterWeapons, extension } = definition;
  const traits = z.object(definition.traits);
  const common = z.object({
    name,
    side: name.optional().describe('Its own name, unless given.'),
    count: wholeNumber(1, LIMITS.fighters).default(1).describe('Makes Goblin 1, Goblin 2...'),
    hp: inPlaceOf(
      ['hd', 'hitdice', 'hitpoints'],
      'for 2 Hit Dice, write hp: 9.',
      wholeNumber(1, LIMITS.hp).default(definition.defaultHp),
    ),
    maxHp: wholeNumber(1, LIMITS.hp).optional().describe('For a fighter that starts wounded.'),
    hidden: z.boolean().default(false).describe('Keeps the fighter from the players.'),
    weapons: listOf(name.meta({ examples: Object.keys(starterWeapons) })).default([]),
    bot: oneOf('bot', botNames(definition.bots)).optional(),
  });
  // A ruleset's own trait of any of these names comes first.
  const labels = z.object({
    id: 'id' in definition.traits ? unread : id,
    notes: 'notes' in definition.traits ? unread : notes,
    labels: 'labels' in definition.traits ? unread : startingLabels,
  });
  const entry = { ...common.shape, ...labels.shape, ...definition.traits, ...extension?.forms };
  const listOfFighters = (shape: z.ZodRawShape): z.ZodType<Entry[]> =>
    z.preprocess((entries) => (entries === null ? [] : entries), z.array(fields(shape)));
  const fighters = listOfFighters(entry);
  const weapons = byName(definition.weapon).default({});
  const abilities = extension && { abilities: extension.abilities.optional() };
  const roster = fields({ weapons, fighters, abilities: z.unknown().optional() });
  const withBaseline = z.object({ baseline: byName(z.unknown()).optional() });
  const file = fields({
    $schema: z.string().optional(),
    ruleset: oneOf('ruleset', [ruleset]),
    party: name.optional().describe("The players' side."),
    options: z.preprocess((input) => input ?? {}, definition.options).prefault({}),
    ...abilities,
    ...(extension && {
      houseRules: listOf(name).optional().describe('Abilities that everyone has.'),
      frontage: wholeNumber(1, LIMITS.fighters).optional().describe('The most of a side in front.'),
      surprised: name.optional().describe('The side that loses its turns in round 1.'),
    }),
    ...withBaseline.shape,
    ...extension?.characters.shape,
    weapons,
    fighters,
  });
  const amounts = Object.entries(entry).flatMap(([key, shape]) =>
    extension?.amounts.includes(key) ? [[key, z.union([shape, z.string()]).optional()]] : [],
  );

  /** Reads data whose fighters start from the baseline, and are settled. */
  function withSettled<Read>(
    data: unknown,
    keys: CharacterKeys,
    options: unknown,
    read: (data: unknown) => Read,
  ): Read {
    const written = Object(data).fighters;
    if (!Array.isArray(written)) return read(data);
    // Counted first, so that a huge list is not checked entry by entry.
    within(['fighters'], () => checkHeadcount(written.length));
    const { baseline = {} } = keys;
    const settle = (one: Entry): Entry =>
      extension?.settle(one, keys, options) ?? fromBaseline(baseline, one);
    const settled = (): unknown[] =>
      written.map((one, index) =>
        one instanceof Object && !Array.isArray(one)
          ? within(['fighters', index], () => settle(one))
          : one,
      );
    return blamingBaseline(baseline, written, () => read({ ...Object(data), fighters: settled() }));
  }

  function readFighters(
    entries: readonly Record<string, unknown>[],
    fight: { options: Options; weapons: Armory<Weapon>; fighters: readonly Named[] },
    linker: Linker<Weapon, Fighter> | undefined,
  ): Fighter[] {
    const taken = new Set(fight.fighters.map((fighter) => foldName(fighter.name)));
    const ids = new Set(fight.fighters.map((fighter) => fighter.id));
    return entries.flatMap((written, index) =>
      within(['fighters', index], () => {
        const entry = extension?.rewrite(written) ?? written;
        const { count, side, ...given } = parseShape(common, entry);
        if (given.hp > (given.maxHp ?? given.hp)) {
          throw new InputError([{ path: ['maxHp'], message: '"maxHp" cannot be less than "hp".' }]);
        }
        const carried = within(['weapons'], () => carry(given.weapons, fight.weapons));
        const sheet = {
          ...given,
          side: side ?? given.name,
          weapons: carried.map((weapon) => weapon.name),
          ...parseShape(labels, entry),
          ...parseShape(traits, entry),
        };
        definition.checkFighter?.(
          sheet,
          carried.map((weapon) => weapon.table),
          fight.options,
        );
        const linked = linker?.fighter(sheet, fight.weapons) ?? sheet;
        const { id } = parseShape(labels, entry);
        return claimNames(given.name, count, taken).map((name, place) => ({
          ...linked,
          name,
          ...(id !== undefined && { id: claimId(count === 1 ? id : `${id} ${place + 1}`, ids) }),
        }));
      }),
    );
  }

  function readRoster(
    file: z.output<typeof roster> & { houseRules?: unknown },
    fight: AbilityKeys &
      CharacterKeys & { options: Options; weapons: Armory<Weapon>; fighters: readonly Named[] },
  ): AbilityKeys & CharacterKeys & { weapons: Armory<Weapon>; fighters: Fighter[] } {
    const linker = extension?.link(file, fight);
    const added = Object.entries(file.weapons).map(([weapon, table]) => [
      weapon,
      within(['weapons', weapon], () => linker?.weapon(table) ?? table),
    ]);
    const armory = addWeapons(fight.weapons, Object.fromEntries(added), starterWeapons);
    const classes = linker?.classes(armory);
    const sheets = readFighters(file.fighters, { ...fight, weapons: armory }, linker);
    return {
      ...(classes && { classes }),
      ...linker?.definitions(),
      weapons: armory,
      fighters: sheets,
    };
  }

  return {
    shape: file.extend({ fighters: listOfFighters({ ...entry, ...Object.fromEntries(amounts) }) }),
    starterWeapons,
    diceKeys: definition.diceKeys,
    parse(data) {
      checkExtent(data);
      const given = data instanceof Object ? { ...data } : {};
      const { baseline = {} } = parseShape(withBaseline, given);
      checkBaseline(baseline);
      const keys = {
        ...extension?.readCharacters(given),
        ...(Object.keys(baseline).length > 0 && { baseline }),
      };
      return withSettled(data, keys, Object(data).options, (settled) => {
        const whole = parseShape(file, settled);
        const options = parseShape(definition.options, whole.options);
        const read = readRoster(whole, { ...keys, options, weapons: starterWeapons, fighters: [] });
        checkSides(read.fighters);
        const sides = [...new Set(read.fighters.map(({ side }) => side))];
        const sideAt = (key: 'party' | 'surprised'): object | undefined =>
          whole[key] === undefined
            ? undefined
            : { [key]: within([key], () => resolveName('side', String(whole[key]), sides)) };
        const frontage = typeof whole.frontage === 'number' && { frontage: whole.frontage };
        return {
          ruleset,
          ...sideAt('party'),
          ...frontage,
          ...sideAt('surprised'),
          options,
          ...keys,
          ...read,
        };
      });
    },
    parseWeapons(data) {
      checkExtent(data);
      const added = within(['weapons'], () => parseShape(weapons, data));
      return addWeapons({}, added, starterWeapons);
    },
    parseNewcomers({ fighters, weapons, abilities }, fight) {
      const { classes: _classes, ...read } = withSettled(
        { fighters, weapons, abilities },
        fight,
        fight.options,
        (settled) => readRoster(parseShape(roster, settled), fight),
      );
      return read;
    },
  };
}
