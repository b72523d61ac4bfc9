import { loadArmory } from '../../src/cli/armory-file.ts';
import { at, mean } from '../../src/core/lists.ts';
import { percent } from '../../src/core/wording.ts';
import { sweepCharts } from '../../src/lab/jobs/sweep.ts';
import {
  BLOOD,
  FOLDER,
  highest,
  lowest,
  MELEE,
  RANGED,
  standings,
  sweepOf,
} from './experiments.ts';
import { scoreGrid } from './figures.ts';
import { claim, points, type Section, tenths } from './section.ts';

const REBALANCED = 'armories/blood-rebalanced.yaml';
const INSTANT = `${FOLDER}/instant-shots.yaml`;

export async function weaponBalance(): Promise<Section> {
  const { weapons: rebalanced } = await loadArmory(REBALANCED);
  const written = standings(BLOOD);
  const instant = standings({ ...BLOOD, weapons: (await loadArmory(INSTANT)).weapons });
  const hurt = standings({ ...BLOOD, options: { shotSpoiledBy: ['hurt'] } });
  const moved = standings({ ...BLOOD, options: { shotSpoiledBy: ['moved'] } });
  const fixed = standings({ ...BLOOD, weapons: rebalanced });
  const variants = {
    'As written': written,
    'No Aim': instant,
    Hurt: hurt,
    Moved: moved,
    Rebalanced: fixed,
  };
  const all = [...MELEE, ...RANGED].sort((a, b) => written(b) - written(a));
  const [first, second, last] = [at(all, 0), at(all, 1), at(all, all.length - 1)];
  const gap = (score: (weapon: string) => number): number =>
    score(highest(RANGED, score)) - score(lowest(RANGED, score));
  const armor = await sweepOf('blood-mirror.yaml', 'baseDefense=0..2', 'Maren.weapons');
  const rounds = (defense: number): number => armor.at(defense, 'Shortsword').rounds ?? Infinity;
  const armored = (defense: number, weapon: string): number => armor.at(defense, weapon).score;
  return {
    question: 'Blood: are the eight weapons balanced? What do Aim, spoiled shots and armor do?',
    answer: `${claim('No', written(first) - written(last) > 0.3)}: they score from ${percent(written(last))} to ${percent(written(first))}. ${claim('Aim only narrows the gap between the bows', gap(written) < gap(instant) && gap(written) > 0.2)}.`,
    body: [
      `The ${first} (${percent(written(first))}) and the ${second} (${percent(written(second))}) ${claim('are far ahead', written(second) - written(at(all, 2)) > 0.15)}, and the ${last} (${percent(written(last))}) is last.`,
      scoreGrid(
        {
          name: 'weapons',
          title: 'Each weapon against the other seven',
          subtitle:
            'Mean score out of 100. No Aim: every shot lands at once. Hurt and Moved: what spoils a shot.',
        },
        'Rules',
        Object.entries(variants).flatMap(([column, score]) =>
          all.map((row) => ({ row, column, value: score(row) })),
        ),
      ),
      `**Aim** costs the Longbow ${points(instant('Longbow') - written('Longbow'))}, the Crossbow ${points(instant('Crossbow') - written('Crossbow'))} and the Shortbow ${points(instant('Shortbow') - written('Shortbow'))}. ${claim('So it leans the right way', RANGED.every((bow) => instant(bow) > written(bow)) && gap(written) < gap(instant))}, but the best bow still leads the worst by ${points(gap(written))}. A duel starts at sword's length, so range itself is not priced.`,
      `**Spoiled shots** ${claim(
        'fall hardest on the Longbow',
        [hurt, moved].every(
          (score) => lowest(RANGED, (bow) => score(bow) - written(bow)) === 'Longbow',
        ),
      )}, which goes from ${percent(written('Longbow'))} to ${percent(hurt('Longbow'))} if a wound spoils a shot, and to ${percent(moved('Longbow'))} if a moving target does. ${claim(
        'Either rule leaves every bow below even',
        RANGED.every((bow) => hurt(bow) < 0.5 && moved(bow) < 0.5),
      )}.`,
      `**Armor** ${claim(
        'favors the big hitters',
        ['Axe', 'Longbow', 'Crossbow'].every((weapon) => armored(1, weapon) > armored(0, weapon)),
      )} and ${claim('drags fights out', rounds(1) > 1.5 * rounds(0))}. A duel of Shortswords lasts ${tenths(rounds(0))} rounds, ${tenths(rounds(1))} with a point of armor each, and ${tenths(rounds(2))} with two.`,
      {
        ...sweepCharts(armor)[0],
        name: 'armor',
        title: 'Each weapon against a Shortsword, as both sides put on armor',
        subtitle: `Maren's score out of 100. Armor is base Defense. ${claim("The Shield's even score is a fight that never ends", armor.at(2, 'Shield').rounds === null)}.`,
      },
      `[The rebalanced armory](../${REBALANCED}) ${claim(
        'brings all eight near to even',
        all.every((weapon) => Math.abs(fixed(weapon) - 0.5) <= 0.05),
      )}, from ${percent(fixed(lowest(all, fixed)))} to ${percent(fixed(highest(all, fixed)))}. It was made with \`quillon tune armory\`, with the best Attack of the Axe and of the Spear locked.`,
    ],
    recommendation: `Try the rebalanced armory. Leave shots unspoiled, since ${claim('the bows are the weaker weapons already', mean(RANGED.map(written)) < mean(MELEE.map(written)))}. Allow ${claim('one point of armor at most', rounds(2) > 20 && rounds(1) < 20)}.`,
    commands: [
      'quillon assess',
      `quillon assess --weapons ${INSTANT}`,
      'quillon assess --option shotSpoiledBy=hurt',
      'quillon assess --option shotSpoiledBy=moved',
      armor.command,
      `quillon assess --weapons ${REBALANCED}`,
    ],
  };
}
