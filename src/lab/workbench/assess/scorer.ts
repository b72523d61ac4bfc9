import { definitionsFor, mergeAbilities, namesOn } from '../../../content/tables/abilities.ts';
import { at, mean } from '../../../core/lists.ts';
import { matchName } from '../../../core/names.ts';
import { carry, type Sheet } from '../../../core/scenario.ts';
import { listed } from '../../../core/wording.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { calledOffNote, SampledScores } from '../../called-off.ts';
import { type Arena, type Fight, parseFight } from '../arena.ts';
import { groupNamed } from '../encounters/groups.ts';
import { howFound, outlookOf } from '../encounters/outlook.ts';
import { rulesInWords, unusualRules } from '../house-rules.ts';
import type { DuelYardstick, EncounterYardstick, Host, Weapon, Yardstick } from '../jobs.ts';
import type { Matchup } from '../results.ts';
import {
  type Duelist,
  type Entrant,
  entrantNamed,
  loadoutFault,
  singlesOf,
} from '../weapons/entrants.ts';
import { withWeapons } from '../weapons/with-weapons.ts';

/** A yardstick, ready to measure any table as one weapon. */
export interface Scorer {
  /** `name` is the weapon that the table stands in for, which is no opponent of its own. */
  score(table: Weapon, name: string): number;
  /** The score of a weapon that is neither strong nor weak, beside the one named. */
  par(name: string): number;
  /** The different fights that one score is the mean of. */
  readonly fights: number;
  /** Refuses at once a search that would score so many tables like these, if it is too large. */
  size?(like: readonly Weapon[], tables: number): void;
  readonly exact: boolean;
  readonly assumes: string;
}

/** `subject` is the weapon under study, whose carriers wield every table in an encounter. */
export const scorerFor = (
  arena: Arena,
  subject: string,
  yardstick: Yardstick = { kind: 'duels' },
  host: Host = {},
): Scorer =>
  yardstick.kind === 'duels'
    ? duelScorer(arena, yardstick)
    : encounterScorer(arena, subject, yardstick, host);

export const opponentsIn = (arena: Arena, { opponents = [] }: DuelYardstick): Entrant[] =>
  opponents.length === 0
    ? singlesOf(arena.weapons)
    : opponents.map((name) => entrantNamed(name, arena));

/** From the hardest to the easiest. */
export const matchupsOf = (mine: Duelist, opponents: readonly Entrant[], arena: Arena): Matchup[] =>
  opponents
    .map((opponent) => ({
      opponent: opponent.name,
      pair: !opponent.career && opponent.tables.length > 1,
      score: arena.duel(mine, opponent),
    }))
    .sort((a, b) => a.score - b.score);

const MOST_OPPONENTS_NAMED = 8;

export function duelScorer(arena: Arena, yardstick: DuelYardstick): Scorer {
  const field = opponentsIn(arena, yardstick);
  const against = !yardstick.opponents?.length
    ? 'every other single weapon'
    : field.length > MOST_OPPONENTS_NAMED
      ? `${field.length} chosen opponents`
      : listed(field.map(({ name }) => name));
  return {
    score(table, name) {
      const others = field.filter((opponent) => opponent.name !== name);
      // With nobody else to meet, a weapon is measured against its present self.
      const opponents = others.length > 0 ? others : field;
      return mean(opponents.map((opponent) => arena.duel({ tables: [table] }, opponent)));
    },
    par: () => 0.5,
    fights: field.length,
    size: (like, tables) =>
      arena.size(
        like.map((table) => ({ tables: [table] })),
        field,
        tables * field.length,
      ),
    get exact() {
      return arena.exact;
    },
    get assumes() {
      return `Duels against ${against}, solved for ${arena.conditions}.`;
    },
  };
}

/** An encounter of another ruleset is read too, so that it can be refused as such. */
const encounterIn = ({ ruleset }: Arena, { scenario }: EncounterYardstick): Fight =>
  parseFight(scenario, [ruleset, ...rulesets]);

/** Nobody else in the scenario carries this, so their weapons stay as they are. */
const ON_TRIAL = 'The weapon on trial';

function encounterScorer(
  arena: Arena,
  subject: string,
  yardstick: EncounterYardstick,
  { scores = new Map() }: Host,
): Scorer {
  const encounter = encounterIn(arena, yardstick);
  const { scenario } = encounter;
  const sheets: readonly Sheet[] = scenario.fighters;
  const wielders = wieldersIn(sheets, subject, yardstick.wielder);
  const { side } = at(wielders, 0);
  const unarmed = arena.description.fighter.flatMap(({ kind, key, parsedAs }) =>
    kind === 'attacks' ? [key, parsedAs] : [],
  );
  const labelOf = (name: string): string => (yardstick.sharesWeapons ? name : ON_TRIAL);
  // A weapon takes its own place if it is carried, and else that of the first one.
  const arm = (sheet: Sheet, table: Weapon, name: string): object => {
    const rest = Object.entries(sheet).filter(([key]) => !unarmed.includes(key));
    const hand = Math.max(0, sheet.weapons.indexOf(matchName(name, sheet.weapons) ?? ''));
    const others = carry(sheet.weapons.toSpliced(hand, 1), scenario.weapons);
    const rules = { ruleset: encounter.ruleset, sample: scenario };
    const isAlone = loadoutFault(rules, [table, ...others.map((other) => other.table)]);
    const weapons = isAlone ? [labelOf(name)] : sheet.weapons.toSpliced(hand, 1, labelOf(name));
    return { ...Object.fromEntries(rest), weapons };
  };
  const { ruleset, options } = arena.sample;
  function tryOut(table: Weapon, name: string): Fight {
    // The weapon's abilities are on trial with it, so they replace the encounter's of those names.
    const { abilities } = definitionsFor(ruleset, arena.abilities, namesOn([table]));
    const staged = abilities
      ? { ...scenario, abilities: mergeAbilities(scenario.abilities, abilities) }
      : scenario;
    const terms = { ruleset, options: { ...Object(options) }, weapons: { [labelOf(name)]: table } };
    const fighters = sheets.map((sheet) =>
      wielders.includes(sheet) ? arm(sheet, table, name) : sheet,
    );
    return parseFight({ ...withWeapons(staged, terms, []), fighters }, [encounter.ruleset]);
  }
  const sampled = new SampledScores(scores);
  const score = (table: Weapon, name: string): number => {
    const fight = tryOut(table, name);
    const { scenario: _given, wielder: _named, ...sampling } = yardstick;
    const key = JSON.stringify([fight.scenario, side, sampling]);
    return sampled.get(key, () => outlookOf(fight, yardstick, side));
  };
  const armory = Object.entries(arena.weapons);
  const { exact } = outlookOf(tryOut(at(armory, 0)[1], subject), { fights: 1 });
  let field: { name: string; score: number }[] | undefined;
  return {
    score,
    par(beside) {
      field ??= armory.map(([name, table]) => ({ name, score: score(table, name) }));
      const others = field.filter(({ name }) => name !== beside);
      return others.length === 0 ? 0.5 : mean(others.map((other) => other.score));
    },
    fights: 1,
    exact,
    get assumes() {
      return [
        `The score of ${side} in the encounter, with the weapon in the hands of ` +
          `${listed(wielders.map(({ name }) => name))}, at the encounter's own HP, ` +
          `with ${rulesInWords(unusualRules(encounter.ruleset, scenario))}. ${howFound([{ exact }], yardstick)}`,
        ...calledOffNote(...sampled.calledOff),
      ].join(' ');
    },
  };
}

/** Who takes up a weapon in an encounter, in words. Nobody in particular does in duels. */
export function handsFor(arena: Arena, yardstick: Yardstick): (weapon: string) => string {
  if (yardstick.kind === 'duels') return () => '';
  const { fighters } = encounterIn(arena, yardstick).scenario;
  return (weapon) =>
    listed(wieldersIn(fighters, weapon, yardstick.wielder).map(({ name }) => name));
}

function wieldersIn(sheets: readonly Sheet[], subject: string, given?: string): Sheet[] {
  if (given !== undefined) {
    const { members } = groupNamed(given, sheets);
    return sheets.filter(({ name }) => members.includes(name));
  }
  const carriers = sheets.filter(({ weapons }) => matchName(subject, weapons) !== undefined);
  const ofOneSide = carriers.filter(({ side }) => side === carriers[0]?.side);
  return ofOneSide.length > 0 ? ofOneSide : [at(sheets, 0)];
}
