import { at } from '../../core/lists.ts';
import { blood } from '../../rulesets/blood/index.ts';
import type { BloodFighter, BloodState, Turn } from '../../rulesets/blood/state.ts';
import { fixedMix, otherSeat, SEATS } from '../duel.ts';
import type { FixedBots } from '../solution.ts';
import type { Tempo } from './layout.ts';
import type { Script } from './strategy.ts';

/** Reads a bot's strategy by putting each of a station's questions to it, in the real engine. */
export function scriptOf(
  from: BloodState,
  duelists: readonly [BloodFighter, BloodFighter],
  bots: FixedBots,
  { lead, gap }: Tempo,
): Script {
  const order = [duelists[lead].name, duelists[otherSeat(lead)].name];
  return (table, { seat, defense, shot, menu, firstPick }, hp0, hp1) => {
    const fighter = duelists[seat].name;
    const target = duelists[otherSeat(seat)].name;
    const state: BloodState = {
      ...from,
      fighters: SEATS.map((each) => ({
        ...duelists[each],
        hp: each === 0 ? hp0 : hp1,
        initiative: each === lead ? gap : 0,
        defense: each === seat ? 0 : defense,
      })),
      order,
      toAct: seat === lead ? [target] : [],
      shots: shot
        ? [{ shooter: target, target: fighter, attack: shot.attack, count: -shot.lag }]
        : [],
    };
    const ask = (turn: Turn): number => {
      const asked = { ...state, turn };
      const node = blood.node(asked);
      if (node.kind !== 'decision') throw new TypeError('A turn is a decision.');
      return fixedMix(blood, bots.get(fighter) ?? '', asked, node.asks[0]).indexOf(1);
    };
    const rolls = menu.choices.map(({ faces, ways, actions }) =>
      actions.indexOf(at(ways, ask({ stage: 'assign', fighter, target, faces }))),
    );
    const turn = ask({ stage: 'choose', fighter });
    table.picks.set([turn, ...rolls], table.picksOf(hp0, hp1) + firstPick);
  };
}
