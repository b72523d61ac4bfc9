/**
 * The ways round the two laws that no single rule shows, such as by way of a condition. They are
 * refused in new input only. `laws.ts` has what is refused everywhere.
 */
import { isDefense, reachesFoes } from '../../combat/abilities/vocabulary.ts';
import type { Abilities, Effect, Rule } from '../../core/ability.ts';
import { valueIn } from '../../core/described.ts';
import type { Problem } from '../../core/errors.ts';
import { sum } from '../../core/lists.ts';
import { foldName } from '../../core/names.ts';
import type { AbilitiesHeld } from '../../core/new-input.ts';
import { type Consequence, Consequences } from './consequences.ts';
import { againstFirstLaw, againstSecondLaw, DEFENDING, leastOf, mostOf, WOUNDED } from './laws.ts';

/** One thing that an effect may not lead to. */
interface Loophole {
  /** The effects that must be followed. */
  from(rule: Rule, effect: Effect): boolean;
  leadsTo(consequence: Consequence): boolean;
  readonly does: string;
  readonly why: string;
}

const hurts = ({ effect, chosen }: Consequence): boolean =>
  !chosen && (effect.harm !== undefined || effect.flee === true);
const heals = ({ effect }: Consequence): boolean => effect.heal !== undefined;

const onFoes = (effect: Effect): boolean => effect.give !== undefined && reachesFoes(effect);

const LOOPHOLES: readonly Loophole[] = [
  {
    from: ({ when }, effect) => when === 'missed' && !reachesFoes(effect),
    leadsTo: (what) => (what.stopped ? heals(what) : hurts(what)),
    does: 'costs its own side HP or a fighter',
    why: 'A hit could then beat a miss.',
  },
  {
    from: ({ when }) => WOUNDED.includes(when),
    leadsTo: (what) => (what.stopped ? hurts(what) : heals(what)),
    does: 'leaves its own side with more HP',
    why: 'A hit could then beat a miss.',
  },
  {
    from: ({ when }, effect) => when === 'hit' && onFoes(effect),
    leadsTo: (what) => heals(what) && !what.stopped && !what.tested,
    does: 'heals the foe',
    why: 'A hit could then beat a miss.',
  },
  {
    from: ({ when }) => when === 'friend-down',
    leadsTo: (what) => heals(what) && !what.stopped && (what.effect.to ?? 'self') !== 'self',
    does: 'can raise the fallen',
    why: 'A fall could then beat a lighter wound.',
  },
  {
    from: (_rule, effect) => onFoes(effect),
    leadsTo: ({ effect, chosen, stopped }) =>
      effect.to === 'friends' && effect.save === undefined && !chosen && !stopped,
    does: 'spreads beyond the target with no "save"',
    why: 'The others need a save, as a free defense.',
  },
  {
    from: (rule, effect) =>
      DEFENDING.includes(rule.when) && !!rule.optional && !reachesFoes(effect),
    leadsTo: ({ effect, chosen, stopped }) => leastOf(effect.stamina) < 0 && !chosen && !stopped,
    does: 'gives up stamina by choice',
    why: 'That is a cost, and a defender pays by declaring a defense.',
  },
];

/** The stamina that a rule's own effects may give its owner. */
const gainOf = ({ then }: Rule): number =>
  sum(then.map((effect) => (reachesFoes(effect) ? 0 : Math.max(0, mostOf(effect.stamina)))));

function faultsOfRule(name: string, rule: Rule): string[] {
  const { when, then, cost = 0 } = rule;
  const faults: string[] = [];
  if (when === 'missed' && then.some((effect) => effect.flee && !reachesFoes(effect))) {
    faults.push(againstSecondLaw(`${name} flees at "missed", so a hit could beat a miss.`));
  }
  const gain = gainOf({ when, then: then.filter(({ to = 'self' }) => to === 'self') });
  if (when === 'action' && gain >= cost) {
    faults.push(
      againstFirstLaw(
        `${name} cannot give ${gain} stamina for a cost of ${cost}: an action gives its maker back at most its cost less 1. Raise the cost, or gain the stamina at another moment, such as "turn".`,
      ),
    );
  }
  return faults;
}

/** Makes a count of the most stamina that some rules may give back in one exchange, or after it. */
function refundCounter(
  abilities: Abilities,
  all: Consequences,
): (rules: readonly Rule[]) => number {
  const gains = ({ effect, stopped }: Consequence): boolean =>
    !stopped && mostOf(effect.stamina) > 0;
  const chainToGain = all.finder(gains);
  const byName = new Map(Object.entries(abilities).map(([name, rules]) => [foldName(name), rules]));
  /** Only a condition's own rules, with a limit on their uses, can be shown to give little. */
  const byWayOf = (effect: Effect): number => {
    if (reachesFoes(effect) || chainToGain(effect) === undefined) return 0;
    const rules = byName.get(foldName(effect.give ?? '')) ?? [];
    const own = sum(rules.map((rule) => gainOf(rule) && gainOf(rule) * (rule.uses ?? Infinity)));
    return own === 0 || rules.some(({ then }) => then.some(chainToGain)) ? Infinity : own;
  };
  return (rules) =>
    sum(
      rules
        .filter(({ when }) => when === 'defense' || DEFENDING.includes(when) || when === 'hurt')
        .map((rule) => gainOf(rule) + sum(rule.then.map(byWayOf))),
    );
}

/** The names of all that each fighter starts with. */
function holdingsIn({ houseRules = [], weapons = {}, fighters = [] }: AbilitiesHeld): string[][] {
  const onWeapon = (weapon: string): string[] =>
    [valueIn(weapons[weapon], 'abilities') ?? []].flat().map(String);
  return fighters.map(({ abilities = [], conditions = [], weapons: carried }) => [
    ...new Set([...houseRules, ...abilities, ...conditions, ...carried.flatMap(onWeapon)]),
  ]);
}

/** A defense that strikes back is an attack of a kind, so it may not be had for nothing. */
function freeRipostes(held: AbilitiesHeld, all: Consequences): [string, string][] {
  const { abilities = {} } = held;
  const refundOf = refundCounter(abilities, all);
  const holdings = holdingsIn(held);
  const refunds = new Map(
    Object.entries(abilities).map(([name, rules]) => [name, refundOf(rules)]),
  );
  const refundFrom = (names: readonly string[]): number =>
    sum(names.map((name) => refunds.get(name) ?? 0));
  const helps = (name: string): boolean =>
    refundFrom([name]) > 0 && !isDefense(abilities[name] ?? []);
  return Object.entries(abilities).flatMap(([name, rules]): [string, string][] => {
    if (!isDefense(rules) || !rules.some(({ then }) => then.some(reachesFoes))) return [];
    const costs = rules.flatMap(({ when, cost = 0 }) => (when === 'defense' ? cost : []));
    // Its owner also spends at least 1 in secret.
    const price = Math.min(...costs) + 1;
    const companies = holdings.filter((names) => names.includes(name));
    const helpers = [[], ...companies.map((names) => names.filter(helps))].find(
      (others) => refundFrom([name, ...others]) >= price,
    );
    if (helpers === undefined) return [];
    const who = helpers.length === 0 ? name : `With ${helpers.join(' and ')}, ${name}`;
    const why = `${who} reaches a foe, and can give back all of the ${price} stamina that it takes to declare. Raise its "cost", or give back less.`;
    return [[name, againstFirstLaw(why)]];
  });
}

export function lawsBroken(held: AbilitiesHeld): Problem[] {
  const { abilities } = held;
  if (abilities === undefined) return [];
  const all = new Consequences(abilities);
  const finders = LOOPHOLES.map((loophole) => ({
    ...loophole,
    find: all.finder(loophole.leadsTo),
  }));
  const byWayOfConditions = (name: string, rule: Rule): string[] =>
    finders.flatMap(({ from, find, does, why }) => {
      const chain = rule.then.map((effect) => from(rule, effect) && find(effect)).find(Boolean);
      if (!chain) return [];
      const named = chain.length > 3 ? [chain[0], 'others', chain.at(-1)] : chain;
      const way = `by way of ${named.join(' and then ')}`;
      return againstSecondLaw(`At "${rule.when}", ${name} ${does}, ${way}. ${why}`);
    });
  const faults = Object.entries(abilities).flatMap(([name, rules]) =>
    rules
      .flatMap((rule) => [...faultsOfRule(name, rule), ...byWayOfConditions(name, rule)])
      .map((message): [string, string] => [name, message]),
  );
  return [...faults, ...freeRipostes(held, all)].map(([name, message]) => ({
    path: ['abilities', name],
    message,
  }));
}
