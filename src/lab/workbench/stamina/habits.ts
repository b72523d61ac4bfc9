import { at, indexOfBest, sum } from '../../../core/lists.ts';
import type { Ask } from '../../../core/ruleset.ts';
import { percent } from '../../../core/wording.ts';
import type { StaminaGame, StaminaPick } from '../../../rulesets/stamina/game.ts';
import { stamina } from '../../../rulesets/stamina/index.ts';
import type { SolvedDuel } from '../../../solve/solution.ts';
import type { Situation } from '../best-play/situations.ts';
import type { Lesson } from '../results.ts';

export interface StaminaPlay extends Lesson {
  readonly ruleset: 'stamina';
  /** The shares of one decision add up to 1. A `spend` of 0 is a basic defense. */
  readonly amounts: readonly {
    readonly decision: 'first bid' | 'later bids' | 'extra' | 'spend';
    readonly amount: number;
    readonly share: number;
  }[];
  /** Of the secret picks, the share at which any pick known in advance would lose score. */
  readonly mixed: number;
  /** The score that one of those would lose, on average. */
  readonly costIfRead: number;
}

type Amount = StaminaPlay['amounts'][number];
type Decision = Amount['decision'];

const DECISIONS: readonly Decision[] = ['first bid', 'later bids', 'extra', 'spend'];
/** A loss of score smaller than this is none that a player would notice. */
const TRIFLE = 0.001;

/** How often best play bids and spends each amount. */
export function staminaHabits(
  solved: SolvedDuel<StaminaGame>,
  situations: Iterable<Situation<StaminaGame>>,
  fighter: string,
): Pick<StaminaPlay, 'amounts' | 'mixed' | 'costIfRead' | 'advice'> {
  const tallies = new Map(DECISIONS.map((decision) => [decision, new Map<number, number>()]));
  const known = new Map<string, number>();
  const costs: number[] = [];
  for (const { state, node, mixes } of situations) {
    if (node.kind === 'roll' || node.kind === 'end') continue;
    node.asks.forEach((ask, index) => {
      if (ask.fighter !== fighter) return;
      const mix = at(mixes, index);
      if (node.kind === 'simultaneous' && mix.length > 1) {
        const key = stamina.key(state);
        const isPure = Math.max(...mix) === 1;
        const cost = isPure
          ? 0
          : (known.get(key) ?? costOfBeingRead(solved, state, node.asks, index));
        known.set(key, cost);
        costs.push(cost);
      }
      ask.options.forEach((pick, option) => {
        const taken = amountIn(pick, state.round);
        if (taken === null) return;
        const tally = tallies.get(taken.decision);
        tally?.set(taken.amount, (tally.get(taken.amount) ?? 0) + at(mix, option));
      });
    });
  }
  const amounts = [...tallies].flatMap(([decision, tally]) => {
    const total = sum([...tally.values()]);
    return [...tally]
      .filter(([, times]) => times > 0)
      .sort(([a], [b]) => a - b)
      .map(([amount, times]) => ({ decision, amount, share: times / total }));
  });
  const bluffs = costs.filter((cost) => cost > TRIFLE);
  const mixed = bluffs.length / Math.max(1, costs.length);
  const costIfRead = sum(bluffs) / Math.max(1, bluffs.length);
  const secrecy = `${percent(mixed)} of secret picks must be left to chance. A foe who could read one would gain ${(100 * costIfRead).toFixed(1)} points of score, on average.`;
  return { amounts, mixed, costIfRead, advice: [...adviceFrom(amounts, fighter), secrecy] };
}

/** The score lost by making the safest pick in the open, for the fighter whose score is solved. */
function costOfBeingRead(
  solved: SolvedDuel<StaminaGame>,
  state: StaminaGame['state'],
  asks: readonly Ask<StaminaPick>[],
  own: number,
): number {
  const replies = at(asks, 1 - own).options;
  const mix = at(solved.mixesAt(state), own);
  const likeliestFirst = at(asks, own)
    .options.map((pick, option) => ({ pick, chance: at(mix, option) }))
    .sort((a, b) => b.chance - a.chance);
  let safest = 0;
  for (const { pick } of likeliestFirst) {
    let worst = 1;
    for (const reply of replies) {
      const picks = own === 0 ? [pick, reply] : [reply, pick];
      worst = Math.min(worst, solved.scoreAt(stamina.apply(state, { picks }).state));
      if (worst <= safest) break;
    }
    safest = Math.max(safest, worst);
  }
  return solved.scoreAt(state) - safest;
}

function amountIn(pick: StaminaPick, round: number): Omit<Amount, 'share'> | null {
  switch (pick.kind) {
    case 'bid':
      return { decision: round === 1 ? 'first bid' : 'later bids', amount: pick.amount };
    case 'extra':
    case 'spend':
      return { decision: pick.kind, amount: pick.amount };
    case 'defend':
      // An active defense is counted when its amount is chosen.
      return pick.active ? null : { decision: 'spend', amount: 0 };
    default:
      return null;
  }
}

function adviceFrom(amounts: readonly Amount[], fighter: string): string[] {
  const about = (decision: Decision, say: (some: Amount[]) => string): string[] => {
    const some = amounts.filter((entry) => entry.decision === decision);
    return some.length === 0 ? [] : [say(some)];
  };
  const aboveZero = (some: Amount[]): string =>
    percent(sum(some.map(({ amount, share }) => (amount > 0 ? share : 0))));
  return [
    ...about('first bid', (some) => {
      const { amount, share } = at(
        some,
        indexOfBest(some, (entry) => entry.share),
      );
      const bid = amount < 0 ? `recover ${-amount}` : `spend ${amount}`;
      return `${fighter}'s most usual first bid is to ${bid}, ${percent(share)} of the time.`;
    }),
    ...about('extra', (some) => `${fighter} adds extra stamina to ${aboveZero(some)} of attacks.`),
    ...about('spend', (some) => `${fighter} meets ${aboveZero(some)} of attacks actively.`),
  ];
}
