/** The fight in which an ability is measured, with and without it. */
import { attributesIn, withAttributes } from '../../content/attributes.ts';
import { overlaid } from '../../content/rulebook.ts';
import {
  type Bearer,
  definitionsFor,
  mergeAbilities,
  withLibrary,
} from '../../content/tables/abilities.ts';
import type { Abilities } from '../../core/ability.ts';
import type { Numbers } from '../../core/character.ts';
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { foldName, resolveName } from '../../core/names.ts';
import { same } from '../../core/same.ts';
import type { Sheet } from '../../core/scenario.ts';
import { listed } from '../../core/wording.ts';
import { type Arena, type Fight, openArena, parseFight } from '../workbench/arena.ts';
import { type Entry, fightOn, forDuels, playedAs } from '../workbench/baseline.ts';
import { groupNamed } from '../workbench/encounters/groups.ts';
import { rulesInWords } from '../workbench/house-rules.ts';
import type { Terms } from '../workbench/jobs.ts';
import { loadoutNamed } from '../workbench/weapons/entrants.ts';
import type { Ground, WorthJob } from './jobs.ts';
import { rivalsOf, rulesUnder, type Standing, standingsOf } from './needs.ts';
import {
  archersWeapon,
  CROWD,
  looksBeyondDuels,
  type Setting,
  settingsFor,
  turnsOnRanks,
} from './settings.ts';

export interface Stage {
  readonly ability: string;
  /** Every ability that it may name, itself included. */
  readonly known: Abilities;
  readonly ground: Ground;
  readonly holders: readonly string[];
  readonly side: string;
  /** The first holder's. */
  readonly hp: number;
  /** The class that everyone is given, if the ability needs one. */
  readonly career?: Numbers | undefined;
  /** What everyone wields, if that was picked to suit the ability and is not the usual weapon. */
  readonly suitedWeapons?: readonly string[] | undefined;
  /** The first holder's other abilities that spend from a pool which this one spends from. */
  readonly rivals: readonly string[];
  /** The first holder's, in each stat, pool and class that the ability names. */
  readonly standings: readonly Standing[];
  /** A few sentences that say who has it, and in what fight. */
  readonly setting: string;
  /** The holders have the ability, as `changed` defines it and its conditions. */
  holding(changed?: Abilities): Fight;
  /** Nobody has it, and the holders have so much more HP. */
  lacking(moreHp: number, changed?: Abilities): Fight;
}

export const knownOn = ({ ruleset, abilities }: Terms): Abilities =>
  withLibrary(ruleset, abilities);

type Cast = Pick<Stage, 'ground' | 'holders' | 'career' | 'setting' | 'suitedWeapons'> & {
  readonly fight: Fight;
};

/** The settings that a job leaves open, in the order in which to try them. */
export function settingsOpenTo(job: WorthJob): Setting[] {
  const { terms, loadout, ground } = job;
  const ability = resolveName('ability', job.ability, Object.keys(knownOn(terms)));
  const { weapons } = openArena(terms);
  const all = settingsFor(ability, terms, weapons)
    .map((setting) => (loadout === undefined ? setting : { ...setting, weapons: [loadout] }))
    .filter((setting) => loadout !== undefined || setting.weapons.every((name) => name in weapons))
    .filter((setting, place, list) => place === list.findIndex((other) => same(other, setting)));
  const duels = all.filter(({ isCrowd }) => !isCrowd);
  const crowd = at(all, all.length - 1);
  if (ground === 'crowd') return [crowd];
  if (ground === 'duel') return duels.length > 0 ? duels : [{ ...crowd, isCrowd: false }];
  return looksBeyondDuels(rulesUnder(terms, ability)) ? all : duels;
}

/** A loadout's tables go by number, so that no name tells two alike apart. */
function wielding(loadout: string, arena: Arena, mark: string) {
  const { name, tables } = loadoutNamed(loadout, arena);
  return { name, tables: Object.fromEntries(tables.map((table, hand) => [mark + hand, table])) };
}

function mirror(job: WorthJob, ability: string, { career, weapons, isCrowd }: Setting): Cast {
  const { terms, loadout } = job;
  const arena = openArena(terms);
  const front = wielding(weapons.join(' + '), arena, '#');
  const back =
    isCrowd && turnsOnRanks(rulesUnder(terms, ability))
      ? wielding(loadout ?? archersWeapon(terms, arena.weapons) ?? front.name, arena, '##')
      : undefined;
  const count = isCrowd ? CROWD : 1;
  const entries = ['Holder', 'Foe'].flatMap((name): Entry[] => {
    const group = { name, count, weapons: Object.keys(front.tables) };
    if (!back) return [group];
    const behind = { name: `${name} behind`, weapons: Object.keys(back.tables) };
    return [
      { ...group, side: name, count: count - 1 },
      { ...behind, side: name, rank: 'back' },
    ];
  });
  const played = forDuels(playedAs(terms, { class: career }));
  const fight = parseFight(
    fightOn({ ...played, weapons: { ...front.tables, ...back?.tables } }, entries),
  );
  const who = isCrowd
    ? `${count} fighters who have it meet ${count} who do not`
    : 'One of two fighters has it';
  const hp = `${arena.hp} HP${terms.classes ? ' before any levels' : ''}`;
  const ranks = back ? ` One of each side stands in the back rank, with ${back.name}.` : '';
  const isUsual = loadout !== undefined || front.name === at(Object.keys(arena.weapons), 0);
  return {
    fight,
    ground: isCrowd ? 'crowd' : 'duel',
    career,
    holders: fight.scenario.fighters.slice(0, count).map(({ name }) => name),
    setting: `${who}, each with ${front.name} and ${hp}.${ranks} They fight with ${rulesInWords(arena.rules)}.`,
    suitedWeapons: isUsual ? undefined : weapons,
  };
}

function inEncounter(terms: Terms, { scenario, holder }: NonNullable<WorthJob['encounter']>): Cast {
  const given = parseFight(scenario);
  if (given.ruleset.id !== foldName(terms.ruleset)) {
    throw new InputError(`The encounter is for ${given.ruleset.id}, not for ${terms.ruleset}.`);
  }
  // The ability may name a stat, a pool or a class that the encounter does without.
  const lent = attributesIn(forDuels({ ...terms, baseline: undefined }));
  const fight = parseFight(
    withAttributes(given.scenario, overlaid(lent, attributesIn(given.scenario))),
  );
  const sheets: readonly Sheet[] = fight.scenario.fighters;
  const { members } = groupNamed(holder ?? at(sheets, 0).name, sheets);
  const setting = `In the encounter as it is set up, nobody has it but ${listed(members)}.`;
  return { fight, ground: 'encounter', holders: members, setting };
}

/** In the job's encounter if it has one, and else in the setting given, or the first that is open. */
export function stageFor(job: WorthJob, given?: Setting): Stage {
  const { terms, encounter } = job;
  const known = knownOn(terms);
  const ability = resolveName('ability', job.ability, Object.keys(known));
  const { fight, holders, ...cast } = encounter
    ? inEncounter(terms, encounter)
    : mirror(job, ability, given ?? at(settingsOpenTo(job), 0));
  const { scenario } = fight;
  const sheets: readonly (Sheet & Bearer)[] = scenario.fighters;
  const first = at(
    sheets.filter(({ name }) => holders.includes(name)),
    0,
  );
  const { side, hp } = first;

  const isOther = (name: string): boolean => foldName(name) !== foldName(ability);
  const stripped = <B extends Bearer>(bearer: B): B =>
    bearer.abilities ? { ...bearer, abilities: bearer.abilities.filter(isOther) } : bearer;
  const emptied = (sheet: Sheet & Bearer): Sheet & Bearer => {
    const items = Object.entries(sheet.items ?? {}).filter(([name]) => isOther(name));
    return stripped(sheet.items ? { ...sheet, items: Object.fromEntries(items) } : sheet);
  };
  const staged = (abilities: Abilities, change: (holder: Sheet & Bearer) => object): Fight =>
    parseFight({
      ...scenario,
      abilities,
      houseRules: scenario.houseRules?.filter(isOther),
      weapons: Object.fromEntries(
        Object.entries<Bearer>(scenario.weapons).map(([name, table]) => [name, stripped(table)]),
      ),
      fighters: sheets.map(emptied).map((one) => (holders.includes(one.name) ? change(one) : one)),
    });
  const defining = (changed: Abilities | undefined): Abilities => {
    const own = mergeAbilities(terms.abilities, changed);
    return mergeAbilities(
      scenario.abilities,
      definitionsFor(terms.ruleset, own, [ability]).abilities,
    );
  };
  // A condition that others give too must be the same on both sides of the comparison.
  const named = new Set(
    Object.keys(scenario.abilities ?? {})
      .filter(isOther)
      .map(foldName),
  );
  const shared = (changed: Abilities | undefined): Abilities =>
    mergeAbilities(
      scenario.abilities,
      definitionsFor(terms.ruleset, defining(changed), [...named]).abilities,
    );
  return {
    ...cast,
    ability,
    known,
    holders,
    side,
    hp,
    rivals: rivalsOf(ability, known, first.abilities ?? []),
    standings: standingsOf(rulesUnder(terms, ability), scenario, first),
    holding: (changed) =>
      staged(defining(changed), (one) => ({
        ...one,
        abilities: [...(one.abilities ?? []), ability],
      })),
    lacking: (moreHp, changed) =>
      staged(shared(changed), (one) => ({ ...one, hp: one.hp + moreHp })),
  };
}
