import { abilityKey, faceKey, readsMaxHp } from '../../abilities/key.ts';
import { wordsInPlay } from '../../abilities/summary.ts';
import { fighterNamed, isInPlay } from '../../core/fighters.ts';
import { defenseBonus } from './margin.ts';
import type { StaminaState } from './state.ts';

/** Bids matter only until the order is drawn, and paid amounts only by the edge that they give. */
export function key(state: StaminaState): string {
  const { fighters, phase, options } = state;
  if (phase.stage === 'over') return JSON.stringify(fighters.map(isInPlay));
  // Two fighters pass the initiative to each other in either order, and a new bid forgets it.
  const ordered = fighters.length > 2 || options.bidding === 'once';
  const plain = JSON.stringify([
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
  return (
    plain + extraKey(state) + (readsMaxHp(state) ? `/${fighters.map(({ maxHp }) => maxHp)}` : '')
  );
}

/** What abilities and ammunition add to a key. It holds no HP. */
export function extraKey(state: StaminaState): string {
  const { phase, fighters, abilities } = state;
  let key = abilityKey(state);
  fighters.forEach(({ used }, place) => {
    if (used?.some((count) => count > 0)) key += `u${place}:${used}`;
  });
  if (phase.stage === 'hold' && phase.mustCede) key += '!';
  if (abilities && phase.stage === 'defense-roll' && phase.exchange.defenseFace === undefined) {
    const words = wordsInPlay(state);
    const { attackFace } = phase.exchange;
    const face = words.tests.has('doubles') ? `${attackFace}` : faceKey(attackFace, words);
    if (face !== '') key += `f${face}`;
  }
  return key;
}

function phaseKey({ phase, fighters, options }: StaminaState): unknown {
  if (!('exchange' in phase)) return phase;
  const { attacker, target, attack, active, extra, spend, attackFace } = phase.exchange;
  // The blow in the abilities' key has all that the dice gave.
  if (phase.exchange.defenseFace !== undefined) return [phase.stage, attack.name];
  const guard = defenseBonus(fighterNamed(fighters, target).build, active, options) + spend;
  const standing = phase.stage === 'commit' ? active : attackFace + extra - guard;
  return [phase.stage, attacker, target, attack.name, standing];
}
