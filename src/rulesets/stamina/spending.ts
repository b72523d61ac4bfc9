/**
 * How a bot weighs stamina spent in an exchange against stamina kept for the rest of the round.
 * All is measured in harm (see `harmOf`). The weights were fitted to lose the least against the
 * solver's play in the mirror duels of the starter weapons.
 */
import { fighterNamed } from '../../core/fighters.ts';
import type { Random } from '../../core/random.ts';
import { guardOf } from './margin.ts';
import type { Exchange } from './state.ts';
import { chanceToKeep, cheapestAttack, harmOf, threatOf, usualHarm } from './threat.ts';
import type { SeenStaminaFighter, StaminaView } from './view.ts';

/** The holder's further attacks are sure to come, and a defender's may not be. */
const HOLDERS_ATTACK = 20;
const DEFENDERS_ATTACK = 4.5;
const TAKING_THE_INITIATIVE = 2;
/** Stamina kept for defense, for each blow still to come: by its square root, and at all. */
const HOLDERS_GUARD = 0.9;
const DEFENDERS_GUARD = 12;
const ANY_GUARD = 0.8;
/** A point that is good for nothing else that the bot can foresee. */
const IDLE_POINT = 0.04;
/** An attacker that never gambled could be met with the least spend every time. */
const GAMBLES = 0.2;
/** The least harm that an all-out blow must promise, to be worth a gamble. */
const WORTH_A_GAMBLE = 0.9;

export function chooseExtra(view: StaminaView, exchange: Exchange, random: Random): number {
  const { fighters, options } = view;
  const self = fighterNamed(fighters, exchange.attacker);
  const foe = fighterNamed(fighters, exchange.target);
  const spend = exchange.active ? 1 : 0;
  const guard = guardOf(spend, options);
  const threat = threatOf(self, exchange.attack.table, foe, options);
  const gambles = exchange.active && random.fraction() < GAMBLES;
  if (gambles && harmOf(threat, self.stamina - guard) >= WORTH_A_GAMBLE) return self.stamina;
  const { cost } = cheapestAttack(self);
  const attack = HOLDERS_ATTACK * usualHarm(self, foe, foe.stamina > spend, options);
  const danger = dangerFrom(foe, foe.stamina - spend, self, view);
  let best = 0;
  let most = -Infinity;
  for (let extra = 0; extra <= self.stamina; extra++) {
    const left = self.stamina - extra;
    const harm = harmOf(threat, extra - guard);
    const guarding = left === 0 ? 0 : ANY_GUARD + HOLDERS_GUARD * Math.sqrt(left);
    const kept = attack * Math.floor(left / cost) + danger * guarding;
    const worth = harm + (1 - harm) * kept;
    if (worth > most) {
      most = worth;
      best = extra;
    }
  }
  return best;
}

/** The best spend from `least` to `most`, where 0 is a basic defense. */
export function chooseSpend(
  view: StaminaView,
  exchange: Exchange,
  least: number,
  most: number,
  random: Random,
): number {
  const { fighters, options } = view;
  const self = fighterNamed(fighters, exchange.target);
  const foe = fighterNamed(fighters, exchange.attacker);
  // What the attacker cannot put toward another attack, it may well put into this one.
  const spare = foe.stamina % cheapestAttack(foe).cost;
  const extra = Math.floor((1 + spare) * random.fraction());
  const threat = threatOf(foe, exchange.attack.table, self, options);
  const { cost } = cheapestAttack(self);
  const attack = usualHarm(self, foe, foe.stamina > extra, options);
  const danger = dangerFrom(foe, foe.stamina - extra, self, view);
  let best = least;
  let highest = -Infinity;
  for (let spend = least; spend <= most; spend++) {
    const left = self.stamina - spend;
    const swing = extra - guardOf(spend, options);
    const harm = harmOf(threat, swing);
    const attacking =
      left < cost
        ? 0
        : DEFENDERS_ATTACK * Math.sqrt(Math.floor(left / cost)) +
          TAKING_THE_INITIATIVE * (1 - chanceToKeep(threat, swing));
    const guarding = left === 0 ? 0 : ANY_GUARD + DEFENDERS_GUARD * Math.sqrt(left);
    const worth = (1 - harm) * (attack * attacking + danger * guarding + IDLE_POINT * left) - harm;
    if (worth > highest) {
      highest = worth;
      best = spend;
    }
  }
  return best;
}

/** The harm of all the attacks that a foe can still afford. */
function dangerFrom(
  foe: SeenStaminaFighter,
  stamina: number,
  self: SeenStaminaFighter,
  { options }: StaminaView,
): number {
  const blows = Math.floor(stamina / cheapestAttack(foe).cost);
  return blows === 0 ? 0 : blows * usualHarm(foe, self, true, options);
}
