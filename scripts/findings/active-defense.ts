import { loadScenario } from '../../src/cli/files.ts';
import { at, range, sum } from '../../src/core/lists.ts';
import { percent } from '../../src/core/wording.ts';
import { bestPlayCharts } from '../../src/lab/charts/best-play.ts';
import { bestPlay } from '../../src/lab/workbench/best-play/best-play.ts';
import { weaponNamed } from '../../src/lab/workbench/weapons/entrants.ts';
import { spreadsOf } from '../../src/lab/workbench/weapons/spreads.ts';
import { stamina } from '../../src/rulesets/stamina/index.ts';
import { guardOf } from '../../src/rulesets/stamina/margin.ts';
import { FOLDER, named } from './experiments.ts';
import { shareBars } from './figures.ts';
import { claim, type Section, tenths } from './section.ts';

const MIRROR = `${FOLDER}/stamina-mirror.yaml`;

export async function activeDefense(): Promise<Section> {
  const scenario = stamina.schema.parse((await loadScenario(MIRROR)).scenario);
  const sword = weaponNamed('Arming Sword', scenario.weapons).table;
  const blows = range(0, 5).map((spend) => {
    // A point on the defender's die is a point off the attack's accuracy.
    const accuracy = 0 - guardOf(spend > 0, spend, scenario.options);
    const { mean, chances } = at(spreadsOf({ ...sword, accuracy }, { ruleset: 'stamina' }), 0);
    const name = spend === 0 ? 'Basic' : `Active, spend ${spend}`;
    return { name, damage: mean, value: 1 - at(chances, 0).chance };
  });
  const [basic, one, two] = [at(blows, 0), at(blows, 1), at(blows, 2)];
  const play = bestPlay({ scenario });
  if (!play.exact || play.ruleset !== 'stamina')
    throw new TypeError(`${MIRROR} must be a Stamina duel.`);
  const spends = play.amounts.filter(({ decision }) => decision === 'spend');
  const active = sum(spends.map(({ amount, share }) => (amount > 0 ? share : 0)));
  const charts = bestPlayCharts(play);
  return {
    question: 'Stamina: how much safer is an active defense, and does secrecy matter?',
    answer: `One stamina cuts the damage of a blow by ${percent(1 - one.damage / basic.damage)}. ${claim('Secrecy matters', play.mixed > 0.3)}: best play must bluff in ${percent(play.mixed)} of its secret picks.`,
    body: [
      `An Arming Sword with no extra hits a basic defense ${percent(basic.value)} of the time, for ${tenths(basic.damage)} damage an attack. One stamina on an active defense makes that ${percent(one.value)} and ${tenths(one.damage)}. ${claim('The first point buys far more than the second', basic.damage - one.damage > 2 * (one.damage - two.damage))}, which only gets it to ${tenths(two.damage)}, because the first also brings \`activeDefenseBonus\`.`,
      shareBars(
        {
          name: 'defense',
          title: 'The chance to be hit, by defense',
          subtitle: 'Against an Arming Sword with no extra.',
        },
        'Chance to be hit',
        blows,
      ),
      `So in a duel of swords ${claim('the basic defense is all but unused', active > 0.95)}: best play meets ${percent(active)} of attacks actively. The real decision is how much to spend.`,
      named(charts, 'spend'),
      `A pick counts as a bluff if every fixed amount would lose score to a foe who knew it. That holds for ${percent(play.mixed)} of bids and secret amounts. Being read once costs ${tenths(100 * play.costIfRead)} points on average, so ${claim('a beginner who is predictable loses a little each time, not the fight', play.costIfRead < 0.05)}.`,
      named(charts, 'first-bid'),
    ],
    recommendation:
      'Keep the amounts secret. Teach players to defend actively whenever they can. If you want the basic defense to be a real choice, lower `activeDefenseBonus` and look again.',
    commands: [`quillon strategy ${MIRROR}`],
    note: 'The chances to be hit are those that the Table shows beside the slider.',
  };
}
