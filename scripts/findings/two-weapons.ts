import { at, mean } from '../../src/core/lists.ts';
import { percent } from '../../src/core/wording.ts';
import { comparisonChart } from '../../src/lab/jobs/compare.ts';
import { compare } from '../../src/lab/workbench/assess/compare.ts';
import { BLOOD, highest, host, MELEE } from './experiments.ts';
import { claim, points, type Section, table } from './section.ts';

export function twoWeapons(): Section {
  const dropMiddle = { ...BLOOD, options: { dualWield: 'drop-middle' } };
  const comparison = compare({ before: BLOOD, after: dropMiddle }, host);
  const names = comparison.loadouts.map(({ name }) => name);
  const pairs = names.filter((name) => name.includes(' + '));
  const figuresOf = (variant: 'before' | 'after') => {
    const duel = (row: string, column: string): number =>
      at(at(comparison[variant], names.indexOf(row)), names.indexOf(column));
    const best = highest(comparison.loadouts, (loadout) => loadout[variant]);
    return {
      pairs: mean(pairs.flatMap((pair) => MELEE.map((single) => duel(pair, single)))),
      doubled: mean(MELEE.map((weapon) => duel(`${weapon} + ${weapon}`, weapon))),
      best: best.name,
      bestScore: best[variant],
    };
  };
  const [each, dropped] = [figuresOf('before'), figuresOf('after')];
  return {
    question: 'Blood: are two weapons too strong, and does `drop-middle` cure it?',
    answer: `${claim('They are', each.pairs > 0.65)}. \`drop-middle\` ${claim('helps', dropped.pairs < each.pairs - 0.03)}, ${claim('but is no cure', dropped.pairs > 0.6)}.`,
    body: [
      table(
        ['Mean score of', '`each`', '`drop-middle`'],
        [
          ['A pair against a single melee weapon', percent(each.pairs), percent(dropped.pairs)],
          ['Two of a weapon against one of it', percent(each.doubled), percent(dropped.doubled)],
          [
            'The best loadout against all others',
            `${percent(each.bestScore)} (${each.best})`,
            `${percent(dropped.bestScore)} (${dropped.best})`,
          ],
        ],
      ),
      comparisonChart(comparison),
      `\`drop-middle\` ${claim('takes away most of the gain from carrying the same weapon twice', dropped.doubled - 0.5 < (each.doubled - 0.5) / 2)}. It leaves the gain from mixing, where one weapon lends its Attack and the other its Defense: ${claim(`${each.best} stays on top`, each.best === dropped.best)} and ${claim('barely moves', Math.abs(each.bestScore - dropped.bestScore) < 0.02)}.`,
      'A single weapon leaves a hand free for a torch, a rope or a grab. These figures do not price that.',
    ],
    recommendation: `Use \`drop-middle\`: it is one die fewer to roll, and narrows the gap by ${points(each.pairs - dropped.pairs)}. Then make the free hand matter in play, or nobody will leave one free.`,
    commands: [
      'quillon compare --to-option dualWield=drop-middle',
      'quillon matrix --ruleset blood --option dualWield=drop-middle',
    ],
  };
}
