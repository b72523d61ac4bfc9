import { Banding } from '../../content/bands.ts';
import { rulesetOf } from '../../content/scenario.ts';
import { descriptionOf, numbersIn, rowsOf, tablesIn } from '../../core/described.ts';
import type { Description } from '../../core/description.ts';
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Armory, Scenario, Sheet } from '../../core/scenario.ts';
import { counted, finePercent, uncertain } from '../../core/wording.ts';
import { rulesets as builtIns } from '../../rulesets/index.ts';
import { unlessUnsolvable } from '../../solve/duel.ts';
import { scoreDuel, sizeDuel, solveDuel } from '../../solve/solve.ts';
import { SampledScores } from '../called-off.ts';
import { NEAR_CERTAIN, withCertainties } from '../certainty.ts';
import { simulateChecked } from '../simulate.ts';
import { definitionsKey, fightOn, forDuels } from './baseline.ts';
import { baselineInWords, rulesInWords, unusualRules } from './house-rules.ts';
import type { Host, Terms, Weapon } from './jobs.ts';
import { checkSize, indexAt } from './size.ts';

const SIMULATED_FIGHTS = 2_000;
/** About what those cost, in the unit of `sizeDuel`. */
const SIMULATED_WORK = 2e8;
const SOME_SIMULATED = `but some duels were too large to solve, and are simulated from ${counted(SIMULATED_FIGHTS, 'fight')} among smart bots`;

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

/** Undefined if a duel with abilities is too large. A plain one is refused, since less HP mends it. */
function ifSolvable<Result>(scenario: LabScenario, work: () => Result): Result | undefined {
  return scenario.abilities ? unlessUnsolvable(work) : work();
}

/** Checked terms, on which any two loadouts can duel. */
export interface Arena {
  readonly ruleset: Ruleset;
  readonly description: Description;
  /** A duel on these terms, from which to read the defaults. */
  readonly sample: LabScenario;
  /** Those that fit the options: a banded weapon needs a damage for every band. */
  readonly weapons: Armory<Weapon>;
  readonly abilities: Terms['abilities'];
  readonly hp: number;
  /** Whatever is not as usual, but for HP, in a player's words. */
  readonly rules: readonly string[];
  /** False once a duel with abilities has proved too large to solve, and was simulated. */
  readonly exact: boolean;
  /** Such as `best play at 10 HP, with the default options`. Read it after the duels. */
  readonly conditions: string;
  /** The first loadout's score, with initiative left to the rules. */
  duel(mine: readonly Weapon[], theirs: readonly Weapon[]): number;
  /** Refuses at once a job of so many duels between these loadouts, if it is too large. */
  size(mine: readonly Loadout[], theirs: readonly Loadout[], duels: number): void;
}

type Loadout = { readonly tables: readonly Weapon[] };

export function openArena(terms: Terms, host: Host = {}): Arena {
  const { scores = new Map(), rulesets = builtIns } = host;
  const ruleset = rulesetOf({ ruleset: terms.ruleset }, rulesets);
  const { schema } = ruleset;
  const description = descriptionOf(ruleset);
  const own = tablesIn(schema.parseWeapons(terms.weapons));
  const stage = (weapons: Armory<Weapon>, ...loadouts: string[][]): LabScenario =>
    parseFight(
      fightOn(
        { ...forDuels(terms), weapons },
        loadouts.map((names, index) => ({
          name: index === 0 ? 'The wielder' : 'The foe',
          weapons: names,
        })),
        Object.keys(weapons),
      ),
      [ruleset],
    ).scenario;
  const [first = at(Object.keys(schema.starterWeapons), 0)] = Object.keys(own);
  // Every weapon of the designer's is checked now, so that none is left out in silence.
  for (const [name, table] of Object.entries(own)) stage({ [name]: table }, [name], [name]);
  const sample = stage(own, [first], [first]);
  const { options } = sample;
  const banding = new Banding(ruleset);
  const fits = ([, table]: [string, Weapon]): boolean =>
    banding.onBands({ table }, numbersIn(options, 'bands')) !== undefined;
  const { hp } = at<Sheet>(sample.fighters, 0);
  const rules = [...unusualRules(ruleset, sample), ...baselineInWords(terms)];
  const conditions = `best play at ${hp} HP, with ${rulesInWords(rules)}`;

  const setting = JSON.stringify([ruleset.id, conditions, options]);
  const keyOf = (mine: readonly Weapon[], theirs: readonly Weapon[]): string =>
    setting + JSON.stringify([mine, theirs]) + definitionsKey(terms, [...mine, ...theirs]);

  function duelOf(mine: readonly Weapon[], theirs: readonly Weapon[]): LabScenario {
    const weapons = Object.fromEntries([...mine, ...theirs].map((table, i) => [`#${i}`, table]));
    const names = Object.keys(weapons);
    return stage(weapons, names.slice(0, mine.length), names.slice(mine.length));
  }

  /** A duel grows with the number of different things that its loadouts can do. */
  const variety = ({ tables }: Loadout): number =>
    tables
      .flatMap((table) => rowsOf(description, table).map(({ key }) => numbersIn(table, key)))
      .reduce((ways, row) => ways * new Set(row).size, 1);

  function size(mine: readonly Loadout[], theirs: readonly Loadout[], duels: number): void {
    const placed = (loadouts: readonly Loadout[], place: number): readonly Weapon[] | undefined =>
      loadouts.toSorted((a, b) => variety(a) - variety(b))[indexAt(place, loadouts)]?.tables;
    checkSize(duels, (place) => {
      const first = placed(mine, place);
      const others = theirs.filter(
        ({ tables }) => JSON.stringify(tables) !== JSON.stringify(first),
      );
      const second = placed(others, place);
      if (!first || !second) return 0;
      const key = `The work of ${keyOf(first, second)}`;
      const scenario = duelOf(first, second);
      const work =
        scores.get(key) ??
        ifSolvable(scenario, () => sizeDuel(ruleset, scenario)) ??
        SIMULATED_WORK;
      scores.set(key, work);
      return work;
    });
  }

  let exact = true;
  const sampled = new SampledScores(scores);
  function duel(mine: readonly Weapon[], theirs: readonly Weapon[]): number {
    const [myKey, theirKey] = [JSON.stringify(mine), JSON.stringify(theirs)];
    if (myKey === theirKey) return 0.5;
    if (myKey > theirKey) return 1 - duel(theirs, mine);
    const key = keyOf(mine, theirs);
    const known = scores.get(key);
    if (known !== undefined) return known;
    const scenario = duelOf(mine, theirs);
    const simulatedKey = `Simulated ${key}`;
    const rough = scores.has(simulatedKey)
      ? undefined
      : ifSolvable(scenario, () => scoreDuel(ruleset, scenario));
    if (rough === undefined) {
      exact = false;
      const found = sampled.get(simulatedKey, () => {
        const { score, calledOff, fights } = simulateChecked(ruleset, scenario, {
          fights: SIMULATED_FIGHTS,
        });
        return { score, calledOff: calledOff / fights };
      });
      return uncertain(found);
    }
    const isLopsided = Math.min(rough, 1 - rough) < NEAR_CERTAIN;
    const score = isLopsided ? withCertainties(solveDuel(ruleset, scenario).odds()).score : rough;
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
      return exact ? conditions : `${conditions} (${SOME_SIMULATED}${calledOff})`;
    },
  };
}
