import { at, indexOfBest, sum } from '../../core/lists.ts';
import { percent } from '../../core/wording.ts';
import type { StaminaGame } from '../../rulesets/stamina/game.ts';
import type { StaminaPick } from '../../rulesets/stamina/state.ts';
import type { StaminaPlay } from './results.ts';
import type { Situation } from './situations.ts';

type Amount = StaminaPlay['amounts'][number];
type Decision = Amount['decision'];

const DECISIONS: readonly Decision[] = ['first bid', 'later bids', 'extra', 'spend'];
/** A pick that is made this often counts as always made. */
const ALWAYS = 0.99;

/** How often best play bids and spends each amount. */
export function staminaHabits(
  situations: Iterable<Situation<StaminaGame>>,
  fighter: string,
): Pick<StaminaPlay, 'amounts' | 'mixed' | 'advice'> {
  const tallies = new Map(DECISIONS.map((decision) => [decision, new Map<number, number>()]));
  let secretPicks = 0;
  let mixedPicks = 0;
  for (const { state, node, mixes } of situations) {
    if (node.kind === 'roll' || node.kind === 'end') continue;
    node.asks.forEach((ask, index) => {
      if (ask.fighter !== fighter) return;
      const mix = at(mixes, index);
      if (node.kind === 'simultaneous' && mix.length > 1) {
        secretPicks++;
        if (Math.max(...mix) < ALWAYS) mixedPicks++;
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
  const mixed = secretPicks === 0 ? 0 : mixedPicks / secretPicks;
  return { amounts, mixed, advice: adviceFrom(amounts, mixed, fighter) };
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
    case 'attack':
    case 'cede':
      return null;
  }
}

function adviceFrom(amounts: readonly Amount[], mixed: number, fighter: string): string[] {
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
    `${percent(mixed)} of secret picks are left to chance, so that the foe cannot read them.`,
  ];
}
