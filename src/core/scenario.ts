import * as z from 'zod';
import type { AbilityKeys } from './ability.ts';
import {
  type CharacterKeys,
  type CharacterTraits,
  checkBaseline,
  fromBaseline,
} from './character.ts';
import { InputError, makePath, type Problem, refuse, restating, within } from './errors.ts';
import { checkExtent } from './extent.ts';
import { LIMITS } from './limits.ts';
import { range } from './lists.ts';
import { foldName, resolveName } from './names.ts';
import {
  byName,
  fields,
  inPlaceOf,
  line,
  listOf,
  name,
  oneOf,
  parseShape,
  wholeNumber,
} from './shapes.ts';

/** A fighter as a scenario describes it, with defaults filled in. */
export interface Sheet extends CharacterTraits {
  readonly name: string;
  readonly side: string;
  /** The HP it starts with. */
  readonly hp: number;
  /** Its HP when unhurt; given only for a fighter that starts wounded. */
  readonly maxHp?: number;
  readonly hidden: boolean;
  /** Names from the scenario's `weapons`, spelt as they are there. */
  readonly weapons: readonly string[];
  readonly bot?: string;
  /** The caller's own name for it, such as a token's: unique in a fight, and never shown. */
  readonly id?: string;
  /** For the game master alone. */
  readonly notes?: string;
  /** Conditions that it starts with, which are mere labels and last until they are cured. */
  readonly labels?: readonly string[];
}

/** Weapon tables by name. */
export type Armory<Weapon = unknown> = Readonly<Record<string, Weapon>>;

/** A fight before its first step: defaults filled in, counts expanded, starter weapons included. */
export interface Scenario<Options = unknown, Weapon = unknown, Traits = unknown>
  extends AbilityKeys,
    CharacterKeys {
  readonly ruleset: string;
  /** The players' side. Without it, that is the side of the first fighter in sight. */
  readonly party?: string;
  /** The most of each side that stand in front. */
  readonly frontage?: number | undefined;
  /** The side that loses its turns in round 1. */
  readonly surprised?: string | undefined;
  readonly options: Options;
  readonly weapons: Armory<Weapon>;
  readonly fighters: readonly (Sheet & Traits)[];
}

export interface ScenarioSchema<S extends Scenario = Scenario> {
  /** The shape of a scenario file. */
  readonly shape: z.ZodType;
  readonly starterWeapons: S['weapons'];
  /**
   * The keys of a fighter that hold dice.
   * @internal
   */
  readonly diceKeys?: readonly string[] | undefined;
  /** Throws an InputError for anything that is not a playable scenario. */
  parse(data: unknown): S;
  /** Checks weapon tables alone, without adding the starter weapons. */
  parseWeapons(data: unknown): S['weapons'];
  /** Checks fighters, and any weapons they bring, as they join a fight in progress. */
  parseNewcomers(
    data: { readonly fighters: unknown; readonly weapons?: unknown; readonly abilities?: unknown },
    fight: Omit<S, 'ruleset' | 'fighters'> & { readonly fighters: readonly Named[] },
  ): AbilityKeys & { readonly weapons: S['weapons']; readonly fighters: S['fighters'] };
}

type Entry = Readonly<Record<string, unknown>>;

/** What no two fighters may share. */
interface Named {
  readonly name: string;
  readonly id?: string | undefined;
}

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

const id = line(LIMITS.idLength).optional().describe('Your own name for it, given back in views.');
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

/** The bots that can play a ruleset: its tactics, and the two that can play any. */
export const botNames = (tactics: readonly string[]): string[] => ['random', ...tactics, 'best'];

/** The scenario with `bot` playing every fighter that has no bot of its own. */
export const withBots = <S extends Scenario>(scenario: S, bot: string): S => ({
  ...scenario,
  fighters: scenario.fighters.map((fighter) => ({ ...fighter, bot: fighter.bot ?? bot })),
});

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

/** A problem with a key that a fighter took from the baseline is placed there, and told once. */
function blamingBaseline<Result>(
  baseline: Entry,
  written: readonly unknown[],
  work: () => Result,
): Result {
  const placed = (problem: Problem): Problem => {
    const [list, index, key, ...rest] = problem.path ?? [];
    if (list !== 'fighters' || key === undefined || !Object.hasOwn(baseline, key)) return problem;
    const isOwn = Object(written[Number(index)])[key] !== undefined;
    return isOwn ? problem : { ...problem, path: ['baseline', key, ...rest] };
  };
  try {
    return restating(placed, work);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const told = error.problems.map(
      (one) => [makePath(one.path ?? []) + one.message, one] as const,
    );
    throw new InputError([...new Map(told).values()]);
  }
}

/** Looks weapons up by name, in any letter case. */
export function carry<Weapon>(
  names: readonly string[],
  armory: Armory<Weapon>,
): { name: string; table: Weapon }[] {
  return names.map((given, index) => {
    const name = Object.hasOwn(armory, given)
      ? given
      : within([index], () => resolveName('weapon', given, Object.keys(armory)));
    const table = armory[name];
    if (table === undefined) throw new RangeError(`The weapon ${name} has no table.`);
    return { name, table };
  });
}

/** Adds weapons to an armory. One with the name of an old one replaces it. */
function addWeapons<Weapon>(
  armory: Armory<Weapon>,
  added: Armory<Weapon>,
  starters: Armory<Weapon>,
): Armory<Weapon> {
  const byFoldedName = new Map(Object.entries(armory).map((entry) => [foldName(entry[0]), entry]));
  const seen = new Set<string>();
  for (const [name, table] of Object.entries(added)) {
    const folded = foldName(name);
    if (seen.has(folded)) {
      const message = `Two weapons are named "${name}". Names match in any letter case.`;
      throw new InputError([{ path: ['weapons', name], message }]);
    }
    seen.add(folded);
    byFoldedName.set(folded, [byFoldedName.get(folded)?.[0] ?? name, table]);
  }
  const kept = Object.keys(starters).filter((name) => byFoldedName.has(foldName(name))).length;
  if (byFoldedName.size - kept > LIMITS.weapons) {
    const message = `There are more weapons than the limit of ${LIMITS.weapons}.`;
    throw new InputError([{ path: ['weapons'], message }]);
  }
  return Object.fromEntries(byFoldedName.values());
}

function checkHeadcount(fighters: number): void {
  if (fighters <= LIMITS.fighters) return;
  throw new InputError(`There are more fighters than the limit of ${LIMITS.fighters}.`);
}

/** The names of a group, Goblin 1, Goblin 2 and so on, which are added to those taken. */
function claimNames(base: string, count: number, taken: Set<string>): string[] {
  checkHeadcount(taken.size + count);
  const names = count === 1 ? [base] : range(1, count).map((number) => `${base} ${number}`);
  for (const claimed of names) {
    within(['name'], () => parseShape(name, claimed));
    if (taken.has(foldName(claimed))) {
      const message = `Two fighters are named "${claimed}". Rename one, or use "count".`;
      throw new InputError([{ path: ['name'], message }]);
    }
    taken.add(foldName(claimed));
  }
  return names;
}

function claimId(claimed: string, taken: Set<string | undefined>): string {
  within(['id'], () => parseShape(id, claimed));
  if (taken.has(claimed)) refuse(['id'], `Two fighters have the id "${claimed}". Change one.`);
  taken.add(claimed);
  return claimed;
}

function checkSides(fighters: readonly Sheet[]): void {
  const sides = [...new Set(fighters.map((fighter) => fighter.side))];
  const spellings = new Map(sides.map((side) => [foldName(side), side]));
  for (const side of sides) {
    const twin = spellings.get(foldName(side));
    if (twin === side) continue;
    const message = `The sides "${side}" and "${twin}" differ only in spelling. Use one of them.`;
    throw new InputError([{ path: ['fighters'], message }]);
  }
  if (sides.length >= 2) return;
  const message =
    sides.length === 0
      ? 'There are no fighters. A fight needs at least two, on different sides.'
      : `Everyone is on the side "${sides[0]}". A fight needs at least two sides.`;
  throw new InputError([{ path: ['fighters'], message }]);
}
