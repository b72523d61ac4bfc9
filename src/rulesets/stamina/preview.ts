/** What the screens say of an exchange before its dice. Each figure comes of running the rules. */
import { type Forecast, forecastersOf } from '../../combat/forecast.ts';
import { ATTACK_DIE, attack, commit, DEFENSE_DIE, defend } from './exchange.ts';
import type { Exchange, StaminaOutcome, StaminaView, Total } from './game.ts';
import { declaration } from './index.ts';
import { totalsOf } from './margin.ts';

export const forecasterAt = forecastersOf(declaration);

/** An exchange before its dice: the one in progress, or one that is only thought of. */
export interface Clash extends Omit<Exchange, 'attackFace' | 'defenseFace'> {
  /** A defense that the target has yet to declare. */
  readonly ability?: string | undefined;
}

/** The two sums of the exchange in progress, as far as they go. */
export const totalsIn = (view: StaminaView): { attack: Total; defense: Total } =>
  totalsOf(forecasterAt(view).fight);

/** What these dice would do, with every rule that is certain to apply. */
export function previewBlow(
  view: StaminaView,
  clash: Clash,
  attackFace: number,
  defenseFace: number,
): StaminaOutcome & Forecast {
  const forecaster = forecasterAt(view);
  const { fight } = forecaster;
  if (fight.stage === 'hold') {
    const holder = forecaster.named(clash.attacker);
    const place = holder.profile.weapons.findIndex(({ name }) => name === clash.attack.name);
    attack.then(fight, holder, forecaster.named(clash.target), place);
  }
  if (fight.stage === 'defense') defend(fight, clash.active, clash.ability);
  forecaster.runRules();
  if (fight.stage === 'commit') {
    fight.extra = clash.extra;
    fight.spend = clash.spend;
    commit(fight);
  }
  ATTACK_DIE.then?.(fight, [attackFace]);
  DEFENSE_DIE.then?.(fight, [defenseFace]);
  forecaster.runRules();
  return forecaster.outcome;
}

/** The chance of a hit, with every rule that the dice would make certain. */
export function chanceToHit(view: StaminaView, clash: Clash): number {
  const { die } = view.options;
  let hits = 0;
  for (let face = 1; face <= die; face++) {
    const hitsAgainst = (other: number): boolean => previewBlow(view, clash, face, other).hits;
    // Doubles apart, a higher defense die never helps the attack. So halving finds how many it beats.
    let [low, high] = [0, die - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (hitsAgainst(middle < face ? middle : middle + 1)) low = middle;
      else high = middle - 1;
    }
    hits += low + Number(hitsAgainst(face));
  }
  return hits / die ** 2;
}
