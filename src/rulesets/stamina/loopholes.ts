/**
 * The ways round the two laws that no single rule shows, such as by way of a condition or a stat.
 * They are refused in new input only. `laws.ts` has what is refused everywhere.
 */
import type { Moment, Rule } from '../../core/ability.ts';
import { valueIn } from '../../core/described.ts';
import type { Problem } from '../../core/errors.ts';
import type { AbilitiesHeld } from '../../core/new-input.ts';
import { byWayOf, type Consequence, Consequences, ownWayFinder } from './consequences.ts';
import { type Deed, deedsOf } from './deeds.ts';
import { Holders } from './holders.ts';
import { againstSecondLaw, costByChoice, isDefendersChoice, WOUNDED, weakDefense } from './laws.ts';
import { freeActions, freeRipostes } from './refunds.ts';
import { widerHitJudge } from './wider-hits.ts';
import { blowAt, WorstCase } from './worst-case.ts';

/** One thing that a deed may not lead to. */
interface Loophole {
  /** The deeds that must be followed. */
  from(deed: Deed): boolean;
  leadsTo(consequence: Consequence): boolean;
  readonly does: string;
  readonly why: string;
}

const hurts = ({ deed: { key, chosen } }: Consequence): boolean =>
  !chosen && (key === 'harm' || key === 'flee');
const heals = ({ deed }: Consequence): boolean => deed.key === 'heal';

const afflictsFoes = ({ onFoes, effect }: Deed): boolean =>
  onFoes && (effect.give !== undefined || effect.gain !== undefined);

const helpsAt = (moments: readonly Moment[], why: string): Loophole => ({
  from: ({ rule }) => moments.includes(rule.when),
  leadsTo: (what) => (what.stopped ? hurts(what) : heals(what)),
  does: 'leaves its own side with more HP',
  why,
});

const LOOPHOLES: readonly Loophole[] = [
  {
    from: ({ rule, onFoes }) => rule.when === 'missed' && !onFoes,
    leadsTo: (what) => (what.stopped ? heals(what) : hurts(what)),
    does: 'costs its own side HP or a fighter',
    why: 'A hit could then beat a miss.',
  },
  helpsAt(WOUNDED, 'A hit could then beat a miss.'),
  helpsAt(['down'], 'A fall could then beat a lighter wound.'),
  {
    from: (deed) => deed.rule.when === 'hit' && afflictsFoes(deed),
    leadsTo: (what) => heals(what) && !what.stopped && !what.tested,
    does: 'heals the foe',
    why: 'A hit could then beat a miss.',
  },
  {
    from: ({ rule }) => rule.when === 'friend-down',
    leadsTo: (what) => heals(what) && !what.stopped && (what.deed.effect.to ?? 'self') !== 'self',
    does: 'can raise the fallen',
    why: 'A fall could then beat a lighter wound.',
  },
  {
    from: afflictsFoes,
    leadsTo: ({ deed: { effect, chosen }, stopped }) =>
      effect.to === 'friends' && effect.save === undefined && !chosen && !stopped,
    does: 'spreads beyond the target with no "save"',
    why: 'The others need a save, as a free defense.',
  },
  {
    from: ({ rule, onFoes }) => isDefendersChoice(rule) && !onFoes,
    leadsTo: ({ deed, rises, stopped }) =>
      deed.key === 'stamina' && !rises && !deed.chosen && !stopped,
    does: 'gives up stamina by choice',
    why: 'That is a cost, and a defender pays by declaring a defense.',
  },
];

const atAbility = (name: string, message: string): Problem => ({
  path: ['abilities', name],
  message,
});

function roundabouts(deeds: readonly Deed[], all: Consequences): Problem[] {
  return LOOPHOLES.flatMap(({ from, leadsTo, does, why }) => {
    const followed = deeds.filter((deed) => deed.changes && from(deed));
    if (followed.length === 0) return [];
    const find = ownWayFinder(all, leadsTo);
    return followed.flatMap((deed) => {
      const { ability, rule } = deed;
      const way = find(deed);
      if (way === undefined) return [];
      const fault = `At "${rule.when}", ${ability} ${does}, ${byWayOf(way)}. ${why}`;
      return atAbility(ability, againstSecondLaw(fault));
    });
  });
}

function faultsOfDeeds(deeds: readonly Deed[], all: Consequences): Problem[] {
  const judge = widerHitJudge(all);
  return deeds.flatMap((deed) => {
    const { ability, rule, key, amount, onFoes, path } = deed;
    if (key === 'flee' && rule.when === 'missed' && !onFoes) {
      const why = `${ability} flees at "missed", so a hit could beat a miss.`;
      return atAbility(ability, againstSecondLaw(why));
    }
    const isCost = key === 'stamina' && amount.least < 0 && !onFoes && isDefendersChoice(rule);
    const message = isCost ? againstSecondLaw(costByChoice(rule)) : judge(deed);
    return message === undefined ? [] : { path: ['abilities', ability, ...path], message };
  });
}

/** Each holder is taken on its own, since one's worst stat may go with another's best. */
function weakDefenses(
  name: string,
  rules: readonly Rule[],
  holders: Holders,
  bonus: unknown,
): Problem[] {
  const place = rules.findIndex(({ when }) => when === 'defense');
  if (place < 0 || typeof bonus !== 'number') return [];
  for (const holder of holders.of(name).toReversed()) {
    const scope = holders.scopeOf([holder]);
    const why = weakDefense(
      rules,
      bonus,
      (amount, rule) => new WorstCase(rule, scope, blowAt(rule.when)).amount(amount).least,
    );
    if (why === undefined) continue;
    const whose = holder.name === undefined ? '' : ` for ${holder.name}`;
    const message = againstSecondLaw(`${name} is taken at its worst${whose}. ${why}`);
    return [{ path: ['abilities', name, place, 'then'], message }];
  }
  return [];
}

export function lawsBroken(held: AbilitiesHeld): Problem[] {
  if (held.abilities === undefined) return [];
  const abilities = Object.entries(held.abilities);
  const holders = new Holders(held);
  const deeds = abilities.flatMap(([name, rules]) =>
    deedsOf(name, rules, holders.scopeOf(holders.of(name))),
  );
  const all = new Consequences(deeds);
  const bonus = valueIn(held.options, 'activeDefenseBonus');
  const holdings = held.isPartial ? [] : holders.members.map((one) => one.abilities);
  const problems = [
    ...faultsOfDeeds(deeds, all),
    ...freeActions(deeds),
    ...roundabouts(deeds, all),
    ...freeRipostes(held.abilities, deeds, holdings, all),
    ...abilities.flatMap(([name, rules]) => weakDefenses(name, rules, holders, bonus)),
  ];
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}
