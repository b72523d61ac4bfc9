import { rulesetOf } from '../../content/scenario.ts';
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Armory, ScenarioSchema, Sheet } from '../../core/scenario.ts';
import { blood } from '../../rulesets/blood/index.ts';
import type { BloodScenario } from '../../rulesets/blood/schema.ts';
import { stamina } from '../../rulesets/stamina/index.ts';
import type { StaminaScenario } from '../../rulesets/stamina/schema.ts';
import { scoreDuel, solveDuel } from '../../solve/solve.ts';
import { withCertainties } from '../certainty.ts';
import { baselineInWords, definitionsKey, fightOn } from './baseline.ts';
import { houseRules, rulesInWords } from './house-rules.ts';
import type { Host, Terms, Weapon } from './jobs.ts';

/** Only this near to 0 or 1 is it worth the full odds, to learn whether a score is a certainty. */
const NEAR_CERTAIN = 1e-9;

export type LabScenario = BloodScenario | StaminaScenario;

/** A checked scenario of a ruleset whose weapons the workbench can read. */
export interface Fight {
  readonly ruleset: Ruleset;
  readonly scenario: LabScenario;
}

function rulesFor(data: unknown): { ruleset: Ruleset; schema: ScenarioSchema<LabScenario> } {
  const ruleset = rulesetOf(data, [blood, stamina]);
  return { ruleset, schema: ruleset === blood ? blood.schema : stamina.schema };
}

export function parseFight(data: unknown): Fight {
  const { ruleset, schema } = rulesFor(data);
  return { ruleset, scenario: schema.parse(data) };
}

/** Checked terms, on which any two loadouts can duel. */
export interface Arena {
  /** A duel on these terms, from which to read the defaults. */
  readonly sample: LabScenario;
  /** Those that fit the options: a Stamina weapon needs a damage for every band. */
  readonly weapons: Armory<Weapon>;
  readonly abilities: Terms['abilities'];
  readonly hp: number;
  /** Whatever is not as usual, but for HP, in a player's words. */
  readonly rules: readonly string[];
  /** Such as `best play at 10 HP, with the default options`. */
  readonly conditions: string;
  /** The first loadout's score, with initiative left to the rules. */
  duel(mine: readonly Weapon[], theirs: readonly Weapon[]): number;
}

export function openArena(terms: Terms, { scores = new Map() }: Host = {}): Arena {
  const { ruleset, schema } = rulesFor({ ruleset: terms.ruleset });
  const own = schema.parseWeapons(terms.weapons);
  const stage = (weapons: Armory<Weapon>, ...loadouts: string[][]): LabScenario =>
    schema.parse(
      fightOn(
        { ...terms, weapons },
        loadouts.map((names, index) => ({
          name: index === 0 ? 'The wielder' : 'The foe',
          weapons: names,
        })),
      ),
    );
  const [first = at(Object.keys(schema.starterWeapons), 0)] = Object.keys(own);
  // Every weapon of the designer's is checked now, so that none is left out in silence.
  for (const [name, table] of Object.entries(own)) stage({ [name]: table }, [name], [name]);
  const sample = stage(own, [first], [first]);
  const { options } = sample;
  const fits = ([, table]: [string, Weapon]): boolean =>
    !('bands' in options && 'damage' in table) || table.damage.length === options.bands.length;
  const { hp } = at<Sheet>(sample.fighters, 0);
  const rules = [...houseRules(options), ...baselineInWords(terms, sample)];
  const conditions = `best play at ${hp} HP, with ${rulesInWords(rules)}`;

  function duel(mine: readonly Weapon[], theirs: readonly Weapon[]): number {
    const [myKey, theirKey] = [JSON.stringify(mine), JSON.stringify(theirs)];
    if (myKey === theirKey) return 0.5;
    if (myKey > theirKey) return 1 - duel(theirs, mine);
    const key = conditions + myKey + theirKey + definitionsKey(terms, [...mine, ...theirs]);
    const known = scores.get(key);
    if (known !== undefined) return known;
    const weapons = Object.fromEntries([...mine, ...theirs].map((table, i) => [`#${i}`, table]));
    const names = Object.keys(weapons);
    const scenario = stage(weapons, names.slice(0, mine.length), names.slice(mine.length));
    const rough = scoreDuel(ruleset, scenario);
    const isLopsided = Math.min(rough, 1 - rough) < NEAR_CERTAIN;
    const score = isLopsided ? withCertainties(solveDuel(ruleset, scenario).odds()).score : rough;
    scores.set(key, score);
    return score;
  }

  const stocked = Object.entries<Weapon>(terms.starters === false ? own : sample.weapons);
  if (stocked.length === 0) throw new InputError('Without the starter weapons, there are none.');
  const weapons = Object.fromEntries(stocked.filter(fits));
  return { sample, weapons, abilities: terms.abilities, hp, rules, conditions, duel };
}
