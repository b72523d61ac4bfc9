import { imagineAsked, type Rules } from '../../abilities/foresight.ts';
import { isRuleAsk, plainAnswer } from '../../abilities/picks.ts';
import { fighterNamed } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import type { Bot } from '../../core/ruleset.ts';
import { BUDGETS, ifAffordable } from '../../core/work.ts';
import { ordersFavour, type Targeting } from '../targeting.ts';
import { wholeDefense } from './blows.ts';
import type { BloodGame } from './game.ts';
import {
  CAUTION,
  harmDone,
  harmTaken,
  hpOf,
  type Outlook,
  shotDamage,
  sizeUp,
  usualChanges,
} from './outlook.ts';
import type { BloodPick } from './state.ts';
import { harm, likelyHarm, threatOf } from './threat.ts';
import { answerRule, type Trial, tryTurns, tryWay } from './trials.ts';
import type { BloodView, SeenBloodFighter as Fighter } from './view.ts';

/** How many times more a move must avert than an attack would do. */
const RELUCTANCE = 1.5;

/** Settles ties toward more Attack, more Defense and better Aim. */
const NUDGE = 0.001;

/**
 * Looks one exchange ahead, and weighs the harm that it does against the harm that it averts.
 * Where abilities or spare weapons have a say, it tries its options on the rules.
 */
export const smart = (targeting: Targeting, rules: Rules<BloodGame>): Bot<BloodGame> => ({
  fixed: true,
  choose(view, ask) {
    const { fighter, options } = ask;
    if (options.length === 1) return 0;
    const self = fighterNamed(view.fighters, fighter);
    const state = (view.abilities || self.kit) && imagineAsked(rules, view, ask);
    const trial = state && { rules, state, view, self };
    const choose = (tried?: Trial): number => {
      if (isRuleAsk(ask)) return tried ? answerRule(tried, ask) : plainAnswer(view, ask);
      if (view.turn?.stage === 'assign') {
        const outlook = sizeUp(view, self, fighterNamed(view.fighters, view.turn.target));
        return chooseWay(outlook, options, view.abilities && tried);
      }
      const usual = chooseTurn(view, self, targeting, options);
      return tried ? tryTurns(tried, options, usual) : usual;
    };
    return (trial && ifAffordable(BUDGETS.pick, () => choose(trial))) ?? choose();
  },
});

/** Attacks the foe whose fall would soonest remove the most danger, unless it had better move. */
function chooseTurn(
  view: BloodView,
  self: Fighter,
  targeting: Targeting,
  options: readonly BloodPick[],
): number {
  const own = threatOf(self.loadout);
  let best = -1;
  let highest = -Infinity;
  let gain = 0;
  for (let index = 0; index < options.length; index++) {
    const pick = at(options, index);
    if (pick.kind !== 'attack') continue;
    const target = fighterNamed(view.fighters, pick.target);
    const hp = hpOf(target);
    const likely = likelyHarm(own, wholeDefense(target), hp, usualChanges(view, self, target));
    const appeal =
      ordersFavour(targeting, self.lastAttacker, target) +
      ((1 + threatOf(target.loadout).meanAttack) * (likely + NUDGE)) / harm(hp, hp);
    if (appeal <= highest) continue;
    best = index;
    highest = appeal;
    gain = likely;
  }
  const dodges =
    view.options.shotSpoiledBy.includes('moved') &&
    harm(shotDamage(view, self, own.guard), hpOf(self)) > RELUCTANCE * gain;
  const move = best < 0 || dodges ? options.findIndex(({ kind }) => kind === 'move') : -1;
  return move < 0 ? best : move;
}

function chooseWay(outlook: Outlook, options: readonly BloodPick[], trial?: Trial): number {
  let best = 0;
  let highest = -Infinity;
  for (let index = 0; index < options.length; index++) {
    const way = at(options, index);
    if (way.kind !== 'assign') continue;
    const boldness = 2 * way.attack + way.defense + (way.aim ?? 0);
    const gain = trial
      ? tryWay(trial, outlook, way)
      : harmDone(outlook, way) - CAUTION * harmTaken(outlook, way.defense, hpOf(outlook.self));
    const worth = gain + NUDGE * boldness;
    if (worth <= highest) continue;
    best = index;
    highest = worth;
  }
  return best;
}
