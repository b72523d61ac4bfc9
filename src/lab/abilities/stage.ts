/** The fight in which an ability is measured, with and without it. */
import { attributesIn, withAttributes } from '../../content/attributes.ts';
import { overlaid } from '../../content/rulebook.ts';
import {
  type Bearer,
  definitionsFor,
  mergeAbilities,
  withLibrary,
} from '../../content/tables/abilities.ts';
import type { Abilities, Effect, Rule } from '../../core/ability.ts';
import type { Numbers } from '../../core/character.ts';
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { foldName, resolveName } from '../../core/names.ts';
import type { Sheet } from '../../core/scenario.ts';
import { listed } from '../../core/wording.ts';
import { type Fight, openArena, parseFight } from '../workbench/arena.ts';
import { fightOn, forDuels, playedAs } from '../workbench/baseline.ts';
import { groupNamed } from '../workbench/encounters/groups.ts';
import { rulesInWords } from '../workbench/house-rules.ts';
import type { Terms } from '../workbench/jobs.ts';
import { loadoutNamed } from '../workbench/weapons/entrants.ts';
import type { Ground, WorthJob } from './jobs.ts';
import { classNeededBy, rulesUnder, type Standing, standingsOf } from './needs.ts';

const CROWD = 3;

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
  readonly career: Numbers | undefined;
  /** The first holder's, in each stat, pool and class that the ability names. */
  readonly standings: readonly Standing[];
  /** A sentence that says who has it, and in what fight. */
  readonly setting: string;
  /** The holders have the ability, as `changed` defines it and its conditions. */
  holding(changed?: Abilities): Fight;
  /** Nobody has it, and the holders have so much more HP. */
  lacking(moreHp: number, changed?: Abilities): Fight;
}

const isForOthers = ({ guard, to }: Effect): boolean => guard === true || to === 'other-foes';

const isForCrowds = (rule: Rule): boolean =>
  rule.when === 'kill' ||
  rule.when === 'friend-down' ||
  rule.if?.includes('side-halved') ||
  (rule.then.length > 0 && rule.then.every(isForOthers));

/** Whether none of an ability's rules could do anything in a duel. */
export const needsCrowd = (rules: readonly Rule[]): boolean =>
  rules.length > 0 && rules.every(isForCrowds);

export const knownOn = ({ ruleset, abilities }: Terms): Abilities =>
  withLibrary(ruleset, abilities);

type Cast = Pick<Stage, 'holders' | 'setting'> & { readonly fight: Fight };

function mirror({ terms, loadout }: WorthJob, ground: Ground, career: Numbers | undefined): Cast {
  const arena = openArena(terms);
  const { name, tables } = loadoutNamed(loadout ?? at(Object.keys(arena.weapons), 0), arena);
  const weapons = Object.fromEntries(tables.map((table, hand) => [`#${hand}`, table]));
  const count = ground === 'crowd' ? CROWD : 1;
  const entries = ['Holder', 'Foe'].map((name) => ({ name, count, weapons: Object.keys(weapons) }));
  const fight = parseFight(
    fightOn({ ...forDuels(playedAs(terms, { class: career })), weapons }, entries),
  );
  const hp = `${arena.hp} HP${career ? ' before any levels' : ''}`;
  const alike = `each with ${name} and ${hp}, and with ${rulesInWords(arena.rules)}`;
  return {
    fight,
    holders: fight.scenario.fighters.slice(0, count).map(({ name }) => name),
    setting:
      count === 1
        ? `One of two fighters has it, ${alike}.`
        : `${count} fighters who have it meet ${count} who do not, ${alike}.`,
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
  return { fight, holders: members, setting };
}

export function stageFor(job: WorthJob): Stage {
  const { terms, encounter } = job;
  const known = knownOn(terms);
  const ability = resolveName('ability', job.ability, Object.keys(known));
  const usual = needsCrowd(known[ability] ?? []) ? 'crowd' : 'duel';
  const ground = encounter ? 'encounter' : (job.ground ?? usual);
  const career = encounter ? undefined : classNeededBy(ability, terms);
  const { fight, holders, setting } = encounter
    ? inEncounter(terms, encounter)
    : mirror(job, ground, career);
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
    ability,
    known,
    ground,
    holders,
    side,
    hp,
    career,
    standings: standingsOf(rulesUnder(terms, ability), scenario, first),
    setting,
    holding: (changed) =>
      staged(defining(changed), (one) => ({
        ...one,
        abilities: [...(one.abilities ?? []), ability],
      })),
    lacking: (moreHp, changed) =>
      staged(shared(changed), (one) => ({ ...one, hp: one.hp + moreHp })),
  };
}
