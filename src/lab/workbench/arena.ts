import { Banding } from '../../content/bands.ts';
import { rulesetOf } from '../../content/scenario.ts';
import { type CharacterKeys, characterKeysOf } from '../../core/character.ts';
import { descriptionOf, numbersIn, rowsOf, tablesIn } from '../../core/described.ts';
import type { Description } from '../../core/description.ts';
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Armory, Scenario, Sheet } from '../../core/scenario.ts';
import { finePercent, uncertain } from '../../core/wording.ts';
import { rulesets as builtIns } from '../../rulesets/index.ts';
import { SampledScores } from '../called-off.ts';
import { definitionsKey, fightOn, forDuels } from './baseline.ts';
import type { Career } from './classes/careers.ts';
import { type DuelMethod, IN_FULL, QUICKLY, SOME_SIMULATED } from './duel-methods.ts';
import { baselineInWords, rulesInWords, unusualRules } from './house-rules.ts';
import type { Host, Terms, Weapon } from './jobs.ts';
import { checkSize, indexAt } from './size.ts';
import type { Duelist } from './weapons/entrants.ts';

const SEAT_NAMES = ['The wielder', 'The foe'];

export type LabScenario = Scenario<unknown, Weapon>;

/** A checked scenario, with its ruleset. */
export interface Fight {
  readonly ruleset: Ruleset;
  readonly scenario: LabScenario;
}

export function parseFight(data: unknown, rulesets = builtIns): Fight {
  const ruleset = rulesetOf(data, rulesets);
  const scenario = ruleset.schema.parse(data);
  return { ruleset, scenario: { ...scenario, weapons: tablesIn(scenario.weapons) } };
}

/** Checked terms, on which any two entrants can duel. */
export interface Arena {
  readonly ruleset: Ruleset;
  readonly description: Description;
  /** A duel on these terms, from which to read the defaults. */
  readonly sample: LabScenario;
  /** Those that fit the options: a banded weapon needs a damage for every band. */
  readonly weapons: Armory<Weapon>;
  readonly abilities: Terms['abilities'];
  readonly characters: CharacterKeys;
  /** The baseline fighter's. */
  readonly hp: number;
  /** Whatever is not as usual, but for HP, in a player's words. */
  readonly rules: readonly string[];
  /** False once a duel with abilities has proved too large to solve, and was simulated. */
  readonly exact: boolean;
  /** Such as `best play at 10 HP, with the default options`. Read it after the duels. */
  readonly conditions: string;
  /** The first one's score, with initiative left to the rules. `classes` replace the terms' own. */
  duel(mine: Duelist, theirs: Duelist, classes?: Terms['classes']): number;
  /** Refuses at once a job of so many duels between these, if it is too large. */
  size(mine: readonly Duelist[], theirs: readonly Duelist[], duels: number): void;
}

const careersOf = (duelists: readonly Duelist[]): Career[] =>
  duelists.flatMap(({ career }) => career ?? []);

const methodFor = (...duelists: readonly Duelist[]): DuelMethod =>
  careersOf(duelists).length > 0 ? QUICKLY : IN_FULL;

const identityOf = ({ tables, career }: Duelist): string =>
  JSON.stringify(career ? { career, tables } : tables);

/** A duel as a file would give it. Its weapons go by number, so that no name tells two alike apart. */
function duelOn(terms: Terms, ...duelists: readonly Duelist[]): object {
  const tables = duelists.flatMap((duelist) => duelist.tables);
  const weapons = Object.fromEntries(tables.map((table, index) => [`#${index}`, table]));
  const unclaimed = Object.keys(weapons);
  const fighters = duelists.map(({ tables, career }, seat) => ({
    name: at(SEAT_NAMES, seat),
    weapons: unclaimed.splice(0, tables.length),
    ...(career && { class: { [career.name]: career.level } }),
  }));
  return fightOn({ ...forDuels(terms, careersOf(duelists)), weapons }, fighters);
}

export function openArena(terms: Terms, host: Host = {}): Arena {
  const { scores = new Map(), rulesets = builtIns } = host;
  const ruleset = rulesetOf({ ruleset: terms.ruleset }, rulesets);
  const { schema } = ruleset;
  const description = descriptionOf(ruleset);
  const own = tablesIn(schema.parseWeapons(terms.weapons));
  const checked = (data: object): LabScenario => parseFight(data, [ruleset]).scenario;
  const mirror = (weapons: Armory<Weapon>, wielded: string): LabScenario =>
    checked(
      fightOn(
        { ...forDuels(terms), weapons },
        SEAT_NAMES.map((name) => ({ name, weapons: [wielded] })),
        Object.keys(weapons),
      ),
    );
  const [first = at(Object.keys(schema.starterWeapons), 0)] = Object.keys(own);
  // Every weapon of the designer's is checked now, so that none is left out in silence.
  for (const [name, table] of Object.entries(own)) mirror({ [name]: table }, name);
  const sample = mirror(own, first);
  const { options } = sample;
  const banding = new Banding(ruleset);
  const fits = ([, table]: [string, Weapon]): boolean =>
    banding.onBands({ table }, numbersIn(options, 'bands')) !== undefined;
  const { hp } = at<Sheet>(sample.fighters, 0);
  const rules = [...unusualRules(ruleset, sample), ...baselineInWords(terms)];

  const setting = JSON.stringify([ruleset.id, hp, rules, options]);
  /** A level may move any amount of the baseline, so only the whole duel tells one of classes apart. */
  const keyOf = (mine: Duelist, theirs: Duelist, classes = terms.classes): string =>
    mine.career || theirs.career
      ? JSON.stringify(duelOn({ ...terms, classes }, mine, theirs))
      : setting +
        JSON.stringify([mine.tables, theirs.tables]) +
        definitionsKey(terms, [...mine.tables, ...theirs.tables]);

  /** A duel grows with the number of different things that its loadouts can do. */
  const variety = ({ tables }: Duelist): number =>
    tables
      .flatMap((table) => rowsOf(description, table).map(({ key }) => numbersIn(table, key)))
      .reduce((ways, row) => ways * new Set(row).size, 1);

  function size(mine: readonly Duelist[], theirs: readonly Duelist[], duels: number): void {
    const placed = (duelists: readonly Duelist[], place: number): Duelist | undefined =>
      duelists.toSorted((a, b) => variety(a) - variety(b))[indexAt(place, duelists)];
    checkSize(duels, (place) => {
      const first = placed(mine, place);
      const others = theirs.filter((other) => first && identityOf(other) !== identityOf(first));
      const second = placed(others, place);
      if (!first || !second) return 0;
      const key = `The work of ${keyOf(first, second)}`;
      const work =
        scores.get(key) ??
        methodFor(first, second).work(ruleset, checked(duelOn(terms, first, second)));
      scores.set(key, work);
      return work;
    });
  }

  let exact = true;
  let hasClasses = false;
  const sampled = new SampledScores(scores);
  function duel(mine: Duelist, theirs: Duelist, classes = terms.classes): number {
    hasClasses ||= careersOf([mine, theirs]).length > 0;
    if (identityOf(mine) === identityOf(theirs)) return 0.5;
    if (identityOf(mine) > identityOf(theirs)) return 1 - duel(theirs, mine, classes);
    const key = keyOf(mine, theirs, classes);
    const known = scores.get(key);
    if (known !== undefined) return known;
    const scenario = checked(duelOn({ ...terms, classes }, mine, theirs));
    const method = methodFor(mine, theirs);
    const simulatedKey = `Simulated ${key}`;
    const score = scores.has(simulatedKey) ? undefined : method.solve(ruleset, scenario);
    if (score === undefined) {
      exact = false;
      return uncertain(sampled.get(simulatedKey, () => method.sample(ruleset, scenario)));
    }
    scores.set(key, score);
    return score;
  }

  const offered = Object.entries<Weapon>(terms.starters === false ? own : sample.weapons);
  if (offered.length === 0) throw new InputError('Without the starter weapons, there are none.');
  const weapons = Object.fromEntries(offered.filter(fits));
  const { abilities } = terms;
  return {
    ruleset,
    description,
    sample,
    weapons,
    abilities,
    characters: characterKeysOf(terms),
    hp,
    rules,
    duel,
    size,
    get exact() {
      return exact;
    },
    get conditions() {
      const most = Math.max(0, ...sampled.calledOff);
      const calledOff =
        most > 0 ? `, of which up to ${finePercent(most)} were called off as draws` : '';
      const levels = hasClasses ? ' before any levels' : '';
      const conditions = `best play at ${hp} HP${levels}, with ${rulesInWords(rules)}`;
      return exact ? conditions : `${conditions} (${SOME_SIMULATED}${calledOff})`;
    },
  };
}
