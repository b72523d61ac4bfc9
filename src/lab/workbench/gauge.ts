import { InputError } from '../../core/errors.ts';
import { at, mean } from '../../core/lists.ts';
import { matchName } from '../../core/names.ts';
import type { Sheet } from '../../core/scenario.ts';
import { listed } from '../../core/wording.ts';
import { type Arena, parseFight } from './arena.ts';
import { type Entrant, entrantNamed, singlesOf } from './entrants.ts';
import { groupNamed } from './groups.ts';
import { houseRules, rulesInWords } from './house-rules.ts';
import type { DuelYardstick, EncounterYardstick, Host, Weapon, Yardstick } from './jobs.ts';
import { methodOf, outlookOf } from './outlook.ts';

/** A yardstick, ready to measure any table as one weapon. */
export interface Gauge {
  /** `name` is the weapon that the table stands in for, which is no opponent of its own. */
  score(table: Weapon, name: string): number;
  /** The score of a weapon that is neither strong nor weak. */
  par(): number;
  /** The different fights that one score is the mean of. */
  readonly fights: number;
  readonly exact: boolean;
  readonly assumes: string;
}

/** `subject` is the weapon under study, whose carriers wield every table in an encounter. */
export const gaugeFor = (
  arena: Arena,
  subject: string,
  yardstick: Yardstick = { kind: 'duels' },
  host: Host = {},
): Gauge =>
  yardstick.kind === 'duels'
    ? duelGauge(arena, yardstick)
    : encounterGauge(arena, subject, yardstick, host);

export const opponentsIn = (arena: Arena, { opponents = [] }: DuelYardstick): Entrant[] =>
  opponents.length === 0
    ? singlesOf(arena.weapons)
    : opponents.map((name) => entrantNamed(name, arena.weapons));

const MOST_OPPONENTS_NAMED = 8;

export function duelGauge(arena: Arena, yardstick: DuelYardstick): Gauge {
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
      return mean(opponents.map(({ tables }) => arena.duel([table], tables)));
    },
    par: () => 0.5,
    fights: field.length,
    exact: true,
    assumes: `Duels against ${against}, solved for ${arena.conditions}.`,
  };
}

/** Nobody else in the scenario carries this, so their weapons stay as they are. */
const ON_TRIAL = 'The weapon on trial';

function encounterGauge(
  arena: Arena,
  subject: string,
  yardstick: EncounterYardstick,
  { scores = new Map() }: Host,
): Gauge {
  const { scenario } = parseFight(yardstick.scenario);
  if (scenario.ruleset !== arena.sample.ruleset) {
    throw new InputError(
      `The encounter is for ${scenario.ruleset}, and the weapons are for ${arena.sample.ruleset}.`,
    );
  }
  const sheets: readonly Sheet[] = scenario.fighters;
  const wielders = wieldersIn(sheets, subject, yardstick.wielder);
  const { side } = at(wielders, 0);
  // A score is for the first fighter's side.
  const lineUp = sheets.toSorted((a, b) => Number(b.side === side) - Number(a.side === side));
  const arm = (sheet: Sheet, table: Weapon): object => {
    const { damage: _monsterDice, ...rest } = { damage: undefined, ...sheet };
    const hand = Math.max(0, sheet.weapons.indexOf(matchName(subject, sheet.weapons) ?? ''));
    const kept = 'aim' in table ? [] : sheet.weapons.toSpliced(hand, 1);
    return { ...rest, weapons: [ON_TRIAL, ...kept] };
  };
  const tryOut = (table: Weapon): ReturnType<typeof parseFight> =>
    parseFight({
      ...scenario,
      weapons: { ...scenario.weapons, [ON_TRIAL]: table },
      fighters: lineUp.map((sheet) => (wielders.includes(sheet) ? arm(sheet, table) : sheet)),
    });
  const score = (table: Weapon): number => {
    const fight = tryOut(table);
    const key = JSON.stringify([fight.scenario, yardstick.fights, yardstick.seed]);
    const found = scores.get(key) ?? outlookOf(fight, yardstick).score;
    scores.set(key, found);
    return found;
  };
  const { exact } = outlookOf(tryOut(at(Object.values(arena.weapons), 0)), { fights: 1 });
  const others = Object.entries(arena.weapons).filter(([name]) => name !== subject);
  return {
    score,
    par: () => (others.length === 0 ? 0.5 : mean(others.map(([, table]) => score(table)))),
    fights: 1,
    exact,
    assumes:
      `The score of ${side} in the encounter, with the weapon in the hands of ` +
      `${listed(wielders.map(({ name }) => name))}, at the encounter's own HP, ` +
      `with ${rulesInWords(houseRules(scenario.options))}. ${methodOf([{ exact }], yardstick)}`,
  };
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
