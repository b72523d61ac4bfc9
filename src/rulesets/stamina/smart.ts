import { imagineAsked, type Rules } from '../../abilities/foresight.ts';
import { isRuleAsk, plainAnswer } from '../../abilities/picks.ts';
import { fighterNamed } from '../../core/fighters.ts';
import { at, indexOfBest } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import type { Bot } from '../../core/ruleset.ts';
import { BUDGETS, ifAffordable } from '../../core/work.ts';
import { ordersFavour, type Targeting } from '../targeting.ts';
import { amountOf } from './amounts.ts';
import type { StaminaGame } from './game.ts';
import { guardOf } from './margin.ts';
import { chooseExtra, chooseSpend } from './spending.ts';
import type { StaminaPick } from './state.ts';
import { cheapestAttack, harmOf, threatOf, usualHarm } from './threat.ts';
import { pickByTrial } from './trials.ts';
import type { SeenStaminaFighter, StaminaView } from './view.ts';

/** How many points above its lowest bid it may go, for each unit of harm in a trade of blows. */
const EAGERNESS = 3;
/** A last attack that does less harm than this is not worth being left with no guard. */
const FEEBLE = 0.3;
/** Below the appeal of any attack, whatever the bot's orders. */
const LAST_RESORT = -1e12;

/**
 * Weighs each option by the harm that it does or saves now, and by the stamina that it leaves.
 * Where abilities have a say, it learns that by trying the rules.
 */
export const smart = (targeting: Targeting, rules: Rules<StaminaGame>): Bot<StaminaGame> => ({
  choose(view, ask, random) {
    const { fighter, kind, options } = ask;
    const { phase } = view;
    if (options.length === 1) return 0;
    const state = view.abilities && imagineAsked(rules, view, ask);
    const tried =
      state &&
      ifAffordable(BUDGETS.pick, () => pickByTrial({ rules, state, view, targeting }, ask, random));
    if (tried !== undefined) return tried;
    if (isRuleAsk(ask)) return plainAnswer(view, ask);
    if (!('exchange' in phase)) {
      const self = fighterNamed(view.fighters, fighter);
      return kind === 'bid'
        ? bid(view, self, options, random)
        : act(view, self, options, targeting);
    }
    if (kind === 'extra') return chooseExtra(view, phase.exchange, random);
    if (kind === 'spend') return chooseSpend(view, phase.exchange, 1, options.length, random) - 1;
    return chooseSpend(view, phase.exchange, 0, 1, random);
  },
});

const isFoe = (self: SeenStaminaFighter, other: SeenStaminaFighter): boolean =>
  other.side !== self.side && !other.down && !other.fled;

/** Stamina is worth more than the first blow, unless that blow may well decide the matter. */
function bid(
  { fighters, options: rules }: StaminaView,
  self: SeenStaminaFighter,
  options: readonly StaminaPick[],
  random: Random,
): number {
  const foe = fighters.find((other) => isFoe(self, other));
  if (foe === undefined) return 0;
  const stakes = usualHarm(self, foe, true, rules) + usualHarm(foe, self, true, rules);
  const spare = self.stamina - amountOf(at(options, 0)) - cheapestAttack(self).cost;
  const raise = Math.floor(EAGERNESS * stakes * random.fraction());
  return Math.max(0, Math.min(raise, spare, options.length - 1));
}

function act(
  view: StaminaView,
  self: SeenStaminaFighter,
  options: readonly StaminaPick[],
  targeting: Targeting,
): number {
  const last = options.length - 1;
  if (at(options, last).kind === 'cede' && holdsBack(view, self)) return last;
  return indexOfBest(options, (pick) => {
    if (pick.kind === 'attack') {
      const target = fighterNamed(view.fighters, pick.target);
      const orders = ordersFavour(targeting, self.lastAttacker, target);
      return orders + appealOfAttack(view, self, pick.weapon, target);
    }
    if (pick.kind !== 'cede') return -Infinity;
    if (pick.to === null) return LAST_RESORT;
    // The freshest friend, or else the foe who can do the least with it.
    const { side, stamina } = fighterNamed(view.fighters, pick.to);
    return LAST_RESORT + (side === self.side ? stamina : -stamina);
  });
}

/** Harm for its cost, and the more so to a target that hits hard. */
function appealOfAttack(
  { options }: StaminaView,
  self: SeenStaminaFighter,
  weapon: string,
  target: SeenStaminaFighter,
): number {
  const { table } = fighterNamed(self.build.attacks, weapon);
  const threat = threatOf(self, table, target, options);
  const guard = guardOf(Math.min(1, target.stamina), options);
  const attacks = Math.floor(self.stamina / table.cost);
  const harm = harmOf(threat, -guard);
  // Where no plain blow can hurt, the best is the one that an all-out blow would hurt most with.
  if (harm === 0) return harmOf(threat, self.stamina - table.cost - guard) - 1;
  const { damage, cost } = at(target.build.attacks, 0).table;
  return harm * attacks * (1 + at(damage, damage.length >> 1) / cost);
}

/**
 * Whether to keep the stamina of a last attack for defense, against a lone foe with far more. It
 * never does so with a full reserve, or once the foe has ceded, so it cannot stall a fight.
 */
function holdsBack(view: StaminaView, self: SeenStaminaFighter): boolean {
  const { stamina, build } = self;
  if (view.ceded.length > 0 || stamina >= build.reserve) return false;
  if (stamina >= 2 * cheapestAttack(self).cost) return false;
  let foe: SeenStaminaFighter | undefined;
  for (const other of view.fighters) {
    if (other === self || other.down || other.fled) continue;
    if (foe !== undefined) return false;
    foe = other;
  }
  if (foe === undefined || foe.stamina <= 2 * stamina) return false;
  return usualHarm(self, foe, true, view.options) < FEEBLE;
}
