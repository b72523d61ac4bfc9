/** Who bears an ability while it is measured, and with what weapons. */
import { testsOf } from '../../combat/abilities/vocabulary.ts';
import { namesIn } from '../../content/references.ts';
import { withLibrary } from '../../content/tables/abilities.ts';
import type { Effect, Rule } from '../../core/ability.ts';
import type { Numbers } from '../../core/character.ts';
import { valueIn, type Weapon } from '../../core/described.ts';
import { at } from '../../core/lists.ts';
import { matchName } from '../../core/names.ts';
import type { Armory } from '../../core/scenario.ts';
import { wieldedBy } from '../workbench/classes/careers.ts';
import { toolsFor } from '../workbench/games.ts';
import type { Terms } from '../workbench/jobs.ts';
import { classNeededBy, rulesUnder, testsAny } from './needs.ts';

/** How many stand on each side of a crowd. */
export const CROWD = 3;

/** The like fighters among whom an ability is tried. */
export interface Setting {
  readonly career: Numbers | undefined;
  readonly weapons: readonly string[];
  readonly isCrowd?: boolean;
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

export const turnsOnRanks = (rules: readonly Rule[]): boolean =>
  testsAny(rules, ['in-front', 'foe-in-front']);

/** Whether a crowd could show something of these rules that a duel cannot. */
export const looksBeyondDuels = (rules: readonly Rule[]): boolean =>
  turnsOnRanks(rules) ||
  rules.some(
    (rule) =>
      isForCrowds(rule) || rule.then.some(({ to = 'self' }) => to !== 'self' && to !== 'foe'),
  );

export const archersWeapon = ({ ruleset }: Terms, weapons: Armory<Weapon>): string | undefined =>
  Object.entries(weapons).find(([, table]) => toolsFor(ruleset).isRanged(table))?.[0];

/** The classes that teach an ability, each at the level where it does. */
export const teachersOf = (
  { classes = {} }: Pick<Terms, 'classes'>,
  ability: string,
): [string, number][] =>
  Object.entries(classes).flatMap(([name, levels]): [string, number][] => {
    const place = levels.findIndex(({ abilities = [] }) => matchName(ability, abilities));
    return place < 0 ? [] : [[name, place + 1]];
  });

const testsType = (rules: readonly Rule[], type: unknown): boolean =>
  rules.flatMap(testsOf).some((test) => type !== undefined && valueIn(test, 'type') === type);

/**
 * The plainest first, and the crowd last. Each later one is worth trying only if the ability gained
 * nothing before. `weapons` are those that a player might wield.
 */
export function settingsFor(ability: string, terms: Terms, weapons: Armory<Weapon>): Setting[] {
  const names = Object.keys(weapons);
  const first = at(names, 0);
  const rules = rulesUnder(terms, ability);
  const plain = { career: classNeededBy(ability, terms), weapons: [first] };
  const others = [
    names.find((name) => matchName(ability, namesIn(weapons[name], 'abilities'))),
    names.find((name) => testsType(rules, valueIn(weapons[name], 'type'))),
    testsAny(rules, ['ranged']) ? archersWeapon(terms, weapons) : undefined,
  ];
  const teachers = terms.baseline?.class === undefined ? teachersOf(terms, ability) : [];
  const inClass = teachers.slice(0, 1).map(([name, level]) => ({
    career: { [name]: level },
    weapons: wieldedBy(name, terms, first).map((weapon) => matchName(weapon, names) ?? weapon),
  }));
  const duels = [
    plain,
    ...others.flatMap((weapon) => (weapon ? { ...plain, weapons: [weapon] } : [])),
    ...inClass,
  ];
  const own = withLibrary(terms.ruleset, terms.abilities)[ability] ?? [];
  return [...(needsCrowd(own) ? [] : duels), { ...plain, isCrowd: true }];
}
