/** The first law, for what gives stamina back: no action and no riposte may pay for itself. */
import { isDefense, reachesFoes } from '../../combat/abilities/vocabulary.ts';
import type { Abilities } from '../../core/ability.ts';
import type { Problem } from '../../core/errors.ts';
import { at, groupBy, sum } from '../../core/lists.ts';
import { foldName } from '../../core/names.ts';
import { type Consequences, ownWayFinder } from './consequences.ts';
import { type Deed, OF_TARGET } from './deeds.ts';
import { againstFirstLaw } from './laws.ts';

/** The most stamina that a deed may give its owner. */
const gainOf = ({ key, onFoes, amount }: Deed): number =>
  key === 'stamina' && !onFoes ? Math.max(0, amount.most) : 0;

const atAbility = (name: string, why: string): Problem => ({
  path: ['abilities', name],
  message: againstFirstLaw(why),
});

export function freeActions(deeds: readonly Deed[]): Problem[] {
  const ofMakers = deeds.filter(
    ({ rule, effect: { to = 'self' } }) => rule.when === 'action' && to === 'self',
  );
  return [...groupBy(ofMakers, ({ rule }) => rule).values()].flatMap((own) => {
    const { ability, rule } = at(own, 0);
    const [gain, cost] = [sum(own.map(gainOf)), rule.cost ?? 0];
    if (gain < cost) return [];
    return atAbility(
      ability,
      `${ability} cannot give ${gain} stamina for a cost of ${cost}: an action gives its maker back at most its cost less 1. Raise the cost, or gain the stamina at another moment, such as "turn".`,
    );
  });
}

/** The most stamina that each ability may give back in one exchange, or after it, by folded name. */
function refundsOf(deeds: readonly Deed[], all: Consequences): Map<string, number> {
  const wayToGain = ownWayFinder(
    all,
    ({ deed, rises, stopped }) => deed.key === 'stamina' && rises && !stopped,
  );
  const byAbility = groupBy(deeds, ({ ability }) => foldName(ability));
  /** Only a condition's own rules, with a limit on their uses, can be shown to give little. */
  const later = (deed: Deed): number => {
    if (deed.onFoes || wayToGain(deed) === undefined) return 0;
    const given = (deed.key === 'give' && byAbility.get(foldName(deed.effect.give ?? ''))) || [];
    const usesOf = ({ rule }: Deed): number =>
      rule.refill === 'turn' || rule.refill === 'round' ? Infinity : (rule.uses ?? Infinity);
    const own = sum(given.map((one) => gainOf(one) && gainOf(one) * usesOf(one)));
    return own === 0 || given.some(wayToGain) ? Infinity : own;
  };
  const refundOf = (deed: Deed): number =>
    OF_TARGET.includes(deed.rule.when) ? gainOf(deed) + later(deed) : 0;
  return new Map([...byAbility].map(([name, own]) => [name, sum(own.map(refundOf))]));
}

/** A defense that strikes back is an attack of a kind, so it may not be had for nothing. */
export function freeRipostes(
  abilities: Abilities,
  deeds: readonly Deed[],
  holdings: readonly (readonly string[])[],
  all: Consequences,
): Problem[] {
  const ripostes = Object.entries(abilities).filter(
    ([, rules]) => isDefense(rules) && rules.some(({ then }) => then.some(reachesFoes)),
  );
  if (ripostes.length === 0) return [];
  const refunds = refundsOf(deeds, all);
  const refundFrom = (names: readonly string[]): number =>
    sum(names.map((name) => refunds.get(foldName(name)) ?? 0));
  const helps = (name: string): boolean =>
    refundFrom([name]) > 0 && !isDefense(abilities[name] ?? []);
  return ripostes.flatMap(([name, rules]) => {
    const costs = rules.flatMap(({ when, cost = 0 }) => (when === 'defense' ? cost : []));
    // Its owner also spends at least 1 in secret.
    const price = Math.min(...costs) + 1;
    const companies = holdings.filter((names) => names.includes(name));
    const helpers = [[], ...companies.map((names) => names.filter(helps))].find(
      (others) => refundFrom([name, ...others]) >= price,
    );
    if (helpers === undefined) return [];
    const who = helpers.length === 0 ? name : `With ${helpers.join(' and ')}, ${name}`;
    return atAbility(
      name,
      `${who} reaches a foe, and can give back all of the ${price} stamina that it takes to declare. Raise its "cost", or give back less.`,
    );
  });
}
