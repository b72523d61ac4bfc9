import { loadScenario } from '../../src/cli/files.ts';
import { at, mean } from '../../src/core/lists.ts';
import { percent } from '../../src/core/wording.ts';
import { bestPlayCharts } from '../../src/lab/charts/best-play.ts';
import { bestPlay } from '../../src/lab/workbench/best-play/best-play.ts';
import { FOLDER, highest, MELEE, RANGED, sweepOf } from './experiments.ts';
import { shareBars } from './figures.ts';
import { claim, type Section } from './section.ts';

export async function diceChoice(): Promise<Section> {
  const swept = await sweepOf('best-against-high-die.yaml', 'weapons');
  const edge = (weapon: string): number => swept.at(weapon).score;
  const weapons = [...MELEE, ...RANGED].sort((a, b) => edge(b) - edge(a));
  const bow = highest(RANGED, edge);
  const mirror = `${FOLDER}/blood-mirror.yaml`;
  const play = bestPlay({ scenario: (await loadScenario(mirror)).scenario });
  if (!play.exact || play.ruleset !== 'blood')
    throw new TypeError(`${mirror} must be a Blood duel.`);
  const share = (lead: number): number =>
    mean(
      play.byHp
        .filter(({ hp, foeHp }) => Math.sign(hp - foeHp) === lead)
        .map(({ attack }) => attack),
    );
  return {
    question: 'Blood: does it matter where the dice go?',
    answer: `${claim('Yes with most melee weapons', MELEE.filter((weapon) => edge(weapon) > 0.55).length > MELEE.length / 2)}, and ${claim('hardly with the Axe', edge('Axe') < 0.52)}.`,
    body: [
      `Give two fighters the same weapon. One weighs every roll, and the other always gives the higher die to Attack. If the choice did not matter, the first would score 50%. With Daggers it scores ${percent(edge('Dagger'))}, with Shortswords ${percent(edge('Shortsword'))} and with Spears ${percent(edge('Spear'))}.`,
      shareBars(
        {
          name: 'choice',
          title: 'What weighing each roll is worth',
          subtitle:
            'Best play against the higher die to Attack, with the same weapon on both sides.',
        },
        'Score of best play',
        weapons.map((name) => ({ name, value: edge(name) })),
        0.5,
      ),
      `With Axes it scores ${percent(edge('Axe'))}: the jump in Attack is so large, and the Defense so small, that the higher die is all but always right. ${claim('No bow gains much', edge(bow) < 0.57)} (the ${bow} most, at ${percent(edge(bow))}). ${claim('Two Shields can fight for ever', swept.at('Shield').rounds === null)}, since the Shield's lowest Defense stops its highest Attack.`,
      `The choice ${claim('depends on the state of the fight', play.attack > 0.2 && play.attack < 0.8)}, which is what makes it a decision. In a duel of Shortswords, when the most Attack costs Defense, best play takes it ${percent(play.attack)} of the time. The rule of thumb is to ${claim('strike when ahead and guard when behind', share(1) > 0.6 && share(-1) < 0.4)}: ${percent(share(1))} against ${percent(share(-1))}, averaged over the squares below.`,
      at(bestPlayCharts(play), 0),
    ],
    recommendation: `Keep the choice. A weapon offers one when its Defense climbs about as steeply as its Attack, as ${claim('the Dagger and the Shortsword', weapons.slice(0, 2).join() === 'Dagger,Shortsword')} do. The Axe suits a player who would rather not think.`,
    commands: [swept.command, `quillon strategy ${mirror}`],
  };
}
