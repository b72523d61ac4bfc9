/** The report on a large game, on as many workers as the command would use. */
import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import type { Rulebook } from '../src/content/rulebook.ts';
import { parseNewRulebook } from '../src/content/rulebook-file.ts';
import type { Outcome } from '../src/lab/report/bout.ts';
import { checkGame } from '../src/lab/report/report.ts';
import { rulesets } from '../src/rulesets/index.ts';
import { largeGame } from './large-game.ts';
import { report } from './report.ts';

const ABILITIES = 30;
/** In seconds: for the first finding and for all. */
const TARGETS = { blood: { first: 2, all: 60 }, stamina: { first: 10, all: 300 } };

const workers = availableParallelism();
const filename = new URL('../src/cli/report/bout.worker.js', import.meta.url).href;

/** In seconds, with the workers' start. */
async function time(
  terms: Rulebook,
  known: Map<string, Outcome>,
): Promise<{ first: number; all: number }> {
  const began = performance.now();
  const seconds = (): number => (performance.now() - began) / 1000;
  const pool = new Tinypool({ filename, minThreads: workers, maxThreads: workers });
  let first: number | undefined;
  await checkGame(terms, {
    workers,
    known,
    play: (bout) => pool.run(bout),
    onPart(_done, { findings }) {
      if (findings.length > 0) first ??= seconds();
    },
  });
  const all = seconds();
  await pool.destroy();
  return { first: first ?? all, all };
}

for (const ruleset of ['blood', 'stamina'] as const) {
  const gameOf = (count: number): Rulebook => parseNewRulebook(largeGame(ruleset, count), rulesets);
  const [game, known, targets] = [gameOf(ABILITIES), new Map(), TARGETS[ruleset]];
  const { first, all } = await time(game, known);
  const name = `${ruleset}, ${ABILITIES} abilities`;
  const baseline = { name, figure: all };
  report({
    name: `${name}, the first finding`,
    unit: 's',
    figure: first,
    target: { atMost: targets.first },
  });
  report({ ...baseline, unit: 's', target: { atMost: targets.all } });

  // The last class learns this ability at its last level.
  const edit = { 'Knack 16': [{ when: 'hit', uses: 2, then: [{ damage: 1 }] }] } as const;
  const edited = await time({ ...game, abilities: { ...game.abilities, ...edit } }, known);
  report({ name: 'after an edit to one ability', unit: 's', figure: edited.all, baseline });

  const large = await time(gameOf(10 * ABILITIES), new Map());
  report({ name: `${10 * ABILITIES} abilities`, unit: 's', figure: large.all, baseline });
}
console.log(`  Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1000)} MB`);
