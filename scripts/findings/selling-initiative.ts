import { percent } from '../../src/core/wording.ts';
import { sweepCharts } from '../../src/lab/jobs/sweep.ts';
import { lowest, sweepOf } from './experiments.ts';
import { claim, points, type Section } from './section.ts';

const CAPS = [0, 2, 4, 6];
const COSTS = [1, 2, 3, 4, 6];
/** A cap stops the sale if it leaves no more than this above the edge with no recovery at all. */
const SMALL_GAIN = 0.03;

export async function sellingInitiative(): Promise<Section> {
  const swept = await sweepOf(
    'stamina-mirror.yaml',
    'Maren.initiative=4,6,8,10',
    `maxRecovery=${CAPS.join()},none`,
  );
  const score = (base: number, cap: number | null): number => swept.at(base, cap).score;
  const cap = Math.max(...CAPS.filter((each) => score(10, each) - score(10, 0) <= SMALL_GAIN));
  const priced = await sweepOf(
    'stamina-mirror.yaml',
    'Maren.initiative=10',
    `recoveryCost=${COSTS.join()}`,
  );
  const gain = (cost: number): number => priced.at(10, cost).score - score(10, 0);
  const cost = lowest(COSTS, gain);
  return {
    question: 'Stamina: can a high base initiative be sold for an unfair edge?',
    answer: `${claim('Yes', score(8, null) - score(8, 0) > 0.1)}. A \`maxRecovery\` of ${cap} stops it.`,
    body: [
      `Two fighters are alike, but Maren's base initiative is higher than Osk's 4. With no recovery allowed, a base of 8 is worth a score of ${percent(score(8, 0))}: that is the honest price of going first. With no cap it is worth ${percent(score(8, null))}, and a base of 10 is worth ${percent(score(10, null))}, because Maren turns the spare initiative into stamina every round.`,
      {
        ...sweepCharts(swept)[0],
        name: 'initiative',
        title: 'What a high base initiative is worth, under each cap on recovery',
        subtitle:
          "Maren's score against a base of 4. Both carry an Arming Sword. Each line is one maxRecovery.",
      },
      `With a cap of ${cap}, ${claim('the edge levels off', score(10, cap) - score(8, cap) < 0.01)}: a base of 10 scores ${percent(score(10, cap))}, only ${points(score(10, cap) - score(10, 0))} above the honest price.`,
      `A price in place of a cap works less well: ${claim(`no \`recoveryCost\` up to ${Math.max(...COSTS)} quite stops the sale`, gain(cost) > SMALL_GAIN)}. A cost of ${cost} comes nearest, and cuts the gain from ${points(gain(1))} to ${points(gain(cost))}.`,
    ],
    recommendation: `Set \`maxRecovery\` to ${cap}. ${claim('It keeps recovery in the game', cap > 0)}, and a higher cap can then be a prized ability.`,
    commands: [swept.command, priced.command],
  };
}
