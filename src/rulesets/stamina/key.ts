import { fighterNamed, isInPlay } from '../../core/fighters.ts';
import { defenseBonus } from './margin.ts';
import type { StaminaState } from './state.ts';

/** Bids matter only until the order is drawn, and paid amounts only by the edge that they give. */
export function key(state: StaminaState): string {
  const { fighters, phase, options } = state;
  if (phase.stage === 'over') return JSON.stringify(fighters.map(isInPlay));
  // Two fighters pass the initiative to each other in either order, and a new bid forgets it.
  const ordered = fighters.length > 2 || options.bidding === 'once';
  return JSON.stringify([
    fighters.map(({ hp, stamina, hidden, fled, bid }) => [
      hp,
      stamina,
      Number(hidden) + 2 * Number(fled),
      phase.stage === 'lot' ? bid : null,
    ]),
    ordered ? state.order : null,
    state.ceded.toSorted(),
    phaseKey(state),
  ]);
}

function phaseKey({ phase, fighters, options }: StaminaState): unknown {
  if (!('exchange' in phase)) return phase;
  const { attacker, target, attack, active, extra, spend, attackFace } = phase.exchange;
  const guard = defenseBonus(fighterNamed(fighters, target).build, active, options) + spend;
  const standing = phase.stage === 'commit' ? active : attackFace + extra - guard;
  return [phase.stage, attacker, target, attack.name, standing];
}
