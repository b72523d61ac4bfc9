import { percent } from '../../src/core/wording.ts';
import { lowest, sweepOf } from './experiments.ts';
import { claim, points, type Section, table } from './section.ts';
import { SMALL_GAIN } from './selling-initiative.ts';

const BASE = 10;
const COSTS = [1, 2, 3, 4, 6];

export async function recoveryCost(): Promise<Section> {
  const base = `Maren.initiative=${BASE}`;
  const swept = await sweepOf('stamina-mirror.yaml', base, `recoveryCost=${COSTS.join()}`);
  const barred = await sweepOf('stamina-mirror.yaml', base, 'maxRecovery=0');
  const honest = barred.at(BASE, 0).score;
  const score = (cost: number): number => swept.at(BASE, cost).score;
  const gain = (cost: number): number => score(cost) - honest;
  const best = lowest(COSTS, gain);
  return {
    question: 'Stamina: which `recoveryCost` stops the selling of initiative?',
    answer: `${claim(`No cost up to ${Math.max(...COSTS)} quite stops it`, gain(best) > SMALL_GAIN)}. A cost of ${best} comes nearest, and cuts the gain from ${points(gain(1))} to ${points(gain(best))}.`,
    body: [
      `\`recoveryCost\` is the initiative given up for each stamina recovered. Maren's base of ${BASE} meets Osk's 4, and with no recovery at all she scores ${percent(honest)}.`,
      table(
        ['`recoveryCost`', "Maren's score", 'Gained by selling'],
        COSTS.map((cost) => [`${cost}`, percent(score(cost)), points(gain(cost))]),
      ),
      `${claim('A cost above 4 does no better', best <= 4)}: Osk can then recover nothing, while Maren still can.`,
    ],
    recommendation: `If you want a price, set it to ${best}. To stop the sale, use the cap, \`maxRecovery\`, which is the same for a slow fighter as for a quick one.`,
    commands: [swept.command, barred.command],
  };
}
