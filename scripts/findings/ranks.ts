import { loadScenario } from '../../src/cli/files.ts';
import { outOf100, percent } from '../../src/core/wording.ts';
import { simulate } from '../../src/lab/simulate.ts';
import type { Simulation } from '../../src/lab/simulation.ts';
import { blood } from '../../src/rulesets/blood/index.ts';
import { FIGHTS, FOLDER, named, RANGED, SAME_FIGHTS } from './experiments.ts';
import { claim, points, type Section, table } from './section.ts';

const DOORWAY = `${FOLDER}/ranks.yaml`;

const withInterval = ({ score, interval: [low, high] }: Simulation): string =>
  `${percent(score)} (${outOf100(low)}–${outOf100(high)})`;

const isAbove = ({ interval: [low] }: Simulation, score: number): boolean => low > score;
const isBelow = ({ interval: [, high] }: Simulation, score: number): boolean => high < score;

export async function ranks(): Promise<Section> {
  const { frontage, ...base } = (await loadScenario(DOORWAY)).scenario;
  const play = (ground: object, changes: Record<string, object>): Simulation => {
    const fighters = base.fighters.map((sheet) => ({ ...sheet, ...changes[sheet.name] }));
    return simulate(blood, blood.schema.parse({ ...base, ...ground, fighters }), {
      fights: FIGHTS,
    });
  };
  const rows = [...RANGED, 'Spear'].map((name) => {
    const Wren = { weapons: [name] };
    return {
      name,
      open: play({}, { Wren: { ...Wren, rank: undefined } }),
      behind: play({}, { Wren }),
      doorway: play({ frontage }, { Wren }),
      speared: play({ frontage }, { Wren, Osk: { weapons: ['Spear'], rank: 'back' } }),
    };
  });
  const bows = rows.filter(({ name }) => RANGED.includes(name));
  const [longbow, shortbow, crossbow, spear] = [
    named(rows, 'Longbow'),
    named(rows, 'Shortbow'),
    named(rows, 'Crossbow'),
    named(rows, 'Spear'),
  ];
  const gap = (ground: 'open' | 'behind'): number => longbow[ground].score - shortbow[ground].score;
  return {
    question: 'Blood: what do ranks do for the bows and the Spear?',
    answer: `${claim(
      'They make every bow worth carrying',
      bows.every(({ open, doorway }) => isBelow(open, 0.5) && isAbove(doorway, 0.5)),
    )} in a doorway, but ${claim('do not bring the three level', gap('behind') > 0.15)}.`,
    body: [
      `Three meet three, all with Shortswords but Wren, so over 50% her weapon beats one more sword. She stands with the rest, or behind them, or behind them in a doorway where two a side can fight. In the last column the third foe has a Spear, and stands behind too. Each figure is her side's score in fights among \`smart\` bots, with its 95% interval.`,
      table(
        ['Wren has', 'No ranks', 'Back rank', 'Doorway', 'Doorway, against a Spear'],
        rows.map(({ name, open, behind, doorway, speared }) => [
          name,
          ...[open, behind, doorway, speared].map(withInterval),
        ]),
      ),
      `With no ranks ${claim(
        'every bow is worse than a sword',
        bows.every(({ open }) => isBelow(open, 0.5)),
      )}: an archer has no Defense, and Wren falls in ${percent(named(longbow.open.fighters, 'Wren').down)} of fights with a Longbow. The back rank lifts the Longbow by ${points(longbow.behind.score - longbow.open.score)}, the Crossbow by ${points(crossbow.behind.score - crossbow.open.score)} and the Shortbow by ${points(shortbow.behind.score - shortbow.open.score)}. ${claim('So it widens the gap between the bows', gap('behind') > gap('open'))}, from ${points(gap('open'))} to ${points(gap('behind'))}. The Spear ${claim(
        'beats a sword wherever it stands',
        [spear.open, spear.behind, spear.doorway].every((ground) => isAbove(ground, 0.5)),
      )}.`,
    ],
    recommendation: `Play with ranks if anyone has a bow. In a doorway ${claim('the Longbow is about a match for the Spear', Math.abs(longbow.speared.score - 0.5) < 0.08)}, but ${claim('the Shortbow is far behind', isBelow(shortbow.speared, 0.35))}, and needs a better table or a merit of its own.`,
    commands: [`quillon simulate ${DOORWAY} ${SAME_FIGHTS}`],
    note: 'That is the Longbow in the doorway. Change `weapons`, `rank` and `frontage` in the file for the rest.',
  };
}
