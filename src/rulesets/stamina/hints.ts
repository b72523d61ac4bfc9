import { hpHints } from '../../abilities/hints.ts';
import { isStanding } from '../../core/fighters.ts';
import type { DuelHints, Shortcut } from '../../core/hints.ts';
import { at, range, sum } from '../../core/lists.ts';
import { mostRecovered } from './bid.ts';
import type { StaminaGame } from './game.ts';
import { attackBonus, bandOf, defenseBonus } from './margin.ts';
import type { StaminaOptions } from './schema.ts';
import type { Exchange, StaminaFighter, StaminaState } from './state.ts';

/** More than any stamina, overfilled. */
const AMOUNTS = 256;
/** The stages that have a key here. */
const STAGES: readonly string[] = ['attack-roll', 'hold', 'commit', 'defense', 'bid'];

/** Whether the keys and shortcuts here know of all that is in a fight. */
const isPlain = ({ abilities, fighters }: StaminaState): boolean =>
  abilities === undefined &&
  fighters.every(({ build }) => build.attacks.every(({ table }) => table.uses === undefined));

/** Without abilities, Stamina reads HP only as "down at 0". */
export function duelHints(from: StaminaState): DuelHints<StaminaGame> | undefined {
  if (!isPlain(from)) return hpHints(from);
  const { options } = from;
  const places = from.fighters.flatMap((fighter, place) => (isStanding(fighter) ? place : []));
  const [first, second] = [at(places, 0), at(places, 1)];
  const duelists = [at(from.fighters, first), at(from.fighters, second)] as const;
  const [{ name }, { name: otherName }] = duelists;
  const attackNames = duelists.map(({ build }) => build.attacks.map((attack) => attack.name));
  const attacks = Math.max(...attackNames.map(({ length }) => length));
  const shortcuts = new Map<number, Shortcut<StaminaGame>>();

  /** What the attacker adds to its die, less what the target adds. */
  function edgeOf({ attacker, attack, active, extra, spend }: Exchange): number {
    const seat = attacker === name ? 0 : 1;
    const guard = defenseBonus(at(duelists, 1 - seat).build, active, options) + spend;
    return attackBonus(duelists[seat].build, attack.table) + extra - guard;
  }

  /** `detail` is whatever else a stage turns on. */
  function keyWith(state: StaminaState, detail: number): number | undefined {
    const { fighters, phase, order, ceded } = state;
    const stage = STAGES.indexOf(phase.stage);
    if (stage < 0) return undefined;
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
    return (
      (digits * AMOUNTS + at(fighters, first).stamina) * AMOUNTS + at(fighters, second).stamina
    );
  }

  return {
    size: pairsOfPicks(duelists, options),
    key(state) {
      const { phase } = state;
      if (phase.stage === 'attack-roll') return keyWith(state, edgeOf(phase.exchange));
      return keyWith(state, Number(phase.stage === 'commit' && phase.exchange.active));
    },
    terms: () =>
      JSON.stringify([
        options,
        from.fighters.map((fighter) => [
          fighter.name,
          isStanding(fighter) && [fighter.side, fighter.build],
        ]),
      ]),
    shortcut(state) {
      if (state.phase.stage !== 'attack-roll') return undefined;
      const edge = edgeOf(state.phase.exchange);
      const { results, rolls } = shortcuts.get(edge) ?? bothDice(edge, options);
      shortcuts.set(edge, { results, rolls });
      return { results, rolls, group: keyWith(state, 0) };
    },
  };
}

/** The two dice as one roll. Margins differ only by their band, and by missing or being beaten. */
function bothDice(edge: number, { die, bands }: StaminaOptions): Shortcut<StaminaGame> {
  const kinds = new Map<number, { difference: number; ways: number }>();
  for (const difference of range(1 - die, die - 1)) {
    const margin = edge + difference;
    const id = bandOf(margin, bands) ?? (margin < 0 ? -2 : -1);
    const kind = kinds.get(id) ?? { difference, ways: 0 };
    kind.ways += die - Math.abs(difference);
    kinds.set(id, kind);
  }
  return {
    results: [...kinds].map(([id, { difference }]) => ({
      id,
      answers: [
        { faces: [1 + Math.max(0, difference)] },
        { faces: [1 + Math.max(0, -difference)] },
      ],
    })),
    rolls: [...kinds.values()].map(({ ways }, place) => ({
      weight: ways / die ** 2,
      results: [place],
    })),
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
