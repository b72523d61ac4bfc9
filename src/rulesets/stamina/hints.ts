import { abilityTerms, hpHints, withExtra } from '../../abilities/hints.ts';
import { isBusy } from '../../abilities/interpreter.ts';
import { isStanding } from '../../core/fighters.ts';
import type { DuelHints } from '../../core/hints.ts';
import { at, sum } from '../../core/lists.ts';
import { mostRecovered } from './bid.ts';
import { diceShortcuts } from './both-dice.ts';
import type { StaminaGame } from './game.ts';
import { extraKey } from './key.ts';
import { attackBonus, defenseBonus } from './margin.ts';
import type { StaminaOptions } from './schema.ts';
import type { Exchange, StaminaFighter, StaminaState } from './state.ts';

/** More than any stamina, overfilled. */
const AMOUNTS = 256;
/** The stages that have a key here. */
const STAGES: readonly string[] = ['attack-roll', 'hold', 'commit', 'defense', 'bid'];

export function duelHints(from: StaminaState): DuelHints<StaminaGame> | undefined {
  const hp = hpHints(from);
  if (hp === undefined) return undefined;
  const { options } = from;
  const places = from.fighters.flatMap((fighter, place) => (isStanding(fighter) ? place : []));
  const [first, second] = [at(places, 0), at(places, 1)];
  const duelists = [at(from.fighters, first), at(from.fighters, second)] as const;
  const [{ name }, { name: otherName }] = duelists;
  const attackNames = duelists.map(({ build }) => build.attacks.map((attack) => attack.name));
  const attacks = Math.max(...attackNames.map(({ length }) => length));
  const bothDice = diceShortcuts(from);

  /** What the attacker adds to its die, less what the target adds. */
  function edgeOf({ attacker, attack, active, extra, spend }: Exchange): number {
    const seat = attacker === name ? 0 : 1;
    const guard = defenseBonus(at(duelists, 1 - seat).build, active, options) + spend;
    return attackBonus(duelists[seat].build, attack.table) + extra - guard;
  }

  /** `detail` is whatever else a stage turns on. */
  function keyWith(state: StaminaState, detail: number): number | string | undefined {
    const { fighters, phase, order, ceded } = state;
    const stage = STAGES.indexOf(phase.stage);
    if (stage < 0 || isBusy(state)) return undefined;
    let digits = detail;
    if (phase.stage === 'hold') {
      digits =
        Number(phase.mustAttack) +
        2 * Number(ceded.includes(name)) +
        4 * Number(ceded.includes(otherName));
      digits = digits * 2 + Number(phase.holder === name);
    } else if ('exchange' in phase) {
      const { attacker, attack } = phase.exchange;
      const named = attackNames[attacker === name ? 0 : 1]?.indexOf(attack.name) ?? -1;
      if (named < 0) return undefined;
      digits = (digits * attacks + named) * 2 + Number(attacker === name);
    }
    // Two fighters pass the initiative to each other in either order, and a new bid forgets it.
    if (options.bidding === 'once') {
      if (fighters.length > 2) return undefined;
      digits = digits * 2 + Number(order[0] === name);
    }
    digits = digits * STAGES.length + stage;
    digits =
      (digits * AMOUNTS + at(fighters, first).stamina) * AMOUNTS + at(fighters, second).stamina;
    return withExtra(digits, extraKey(state));
  }

  return {
    ...hp,
    size: pairsOfPicks(duelists, options),
    key(state) {
      const { phase } = state;
      if (phase.stage === 'attack-roll') return keyWith(state, edgeOf(phase.exchange));
      return keyWith(state, Number(phase.stage === 'commit' && phase.exchange.active));
    },
    terms: () =>
      JSON.stringify([
        options,
        abilityTerms(from),
        from.fighters.map((fighter) => [
          fighter.name,
          isStanding(fighter) && [fighter.side, fighter.build],
        ]),
      ]),
    shortcut(state) {
      if (state.phase.stage !== 'attack-roll' || isBusy(state)) return undefined;
      const { results, rolls } = bothDice(edgeOf(state.phase.exchange));
      return { results, rolls, group: keyWith(state, 0) };
    },
  };
}

/** Every `extra` against every `spend`, and every bid against every bid, at each stamina. */
function pairsOfPicks(
  duelists: readonly [StaminaFighter, StaminaFighter],
  { breath, bidding }: StaminaOptions,
): number {
  const triangle = (most: number): number => ((most + 1) * (most + 2)) / 2;
  const most = ({ stamina, build }: StaminaFighter): number =>
    Math.max(stamina, build.reserve + mostRecovered(build));
  const amounts = sum(
    duelists.flatMap((attacker, seat) =>
      attacker.build.attacks.map(
        ({ table }) =>
          triangle(Math.max(0, most(attacker) - table.cost)) *
          triangle(most(at(duelists, 1 - seat))),
      ),
    ),
  );
  const forBoth = (count: (fighter: StaminaFighter) => number): number =>
    count(duelists[0]) * count(duelists[1]);
  const starts = forBoth(({ build }) =>
    breath === 'full' ? 1 : Math.max(0, build.reserve - breath) + 1,
  );
  const bids = forBoth(({ build }) => mostRecovered(build) + build.initiative + 1);
  return bidding === 'once' ? 2 * amounts + bids : amounts + starts * bids;
}
