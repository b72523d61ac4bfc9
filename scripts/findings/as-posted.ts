import { loadTerms } from '../../src/cli/workbench/terms.ts';
import { presetNamed } from '../../src/core/described.ts';
import { at } from '../../src/core/lists.ts';
import { same } from '../../src/core/same.ts';
import type { Finding } from '../../src/lab/report/findings.ts';
import { checkGame } from '../../src/lab/report/report.ts';
import { stamina } from '../../src/rulesets/stamina/index.ts';
import { FOLDER } from './experiments.ts';
import { claim, type Section } from './section.ts';

const [BLOOD, STAMINA] = [`${FOLDER}/blood-as-posted.yaml`, `${FOLDER}/stamina-as-posted.yaml`];

const listOf = (findings: readonly Finding[]): string =>
  findings.map(({ text }) => `- ${text}`).join('\n');

export async function asPosted(): Promise<Section> {
  const blood = await loadTerms({ rulebook: BLOOD });
  const terms = await loadTerms({ rulebook: STAMINA });
  const ofBlood = (await checkGame(blood)).findings.filter(({ grave }) => grave);
  const ofStamina = (await checkGame(terms)).findings.filter(({ grave }) => grave);
  const spoiled = await checkGame({ ...blood, options: { shotSpoiledBy: ['moved'] } });
  const dodging = at(
    spoiled.findings.filter(({ kind, grave }) => kind === 'stall' && grave),
    0,
  );
  const areWeapons = ofBlood.every(({ showing }) => showing.screen === 'weapon');
  const isPreset = same(terms.options, presetNamed(stamina, 'post'));
  return {
    question: 'What does the report find in the two games, as their posts have them?',
    answer: `${claim("Blood's weapons are uneven", ofBlood.length > 0 && areWeapons)}, and ${claim("Stamina's duels often never end", ofStamina[0]?.kind === 'stall')}.`,
    body: [
      "These are [the report's](report.md) grave findings on Blood:",
      listOf(ofBlood),
      'If a target that moves spoils a shot, it finds one more:',
      listOf([dodging]),
      "Stamina's post has no bid each round, no breath at each lull and no duty to attack, so stamina never comes back:",
      listOf(ofStamina),
    ],
    recommendation: `In Blood, retune the weapons, and do not let moving spoil a shot. In Stamina, give stamina some way back, as those three rulings of ours do. Every other Stamina figure here rests on them; ${claim('`--preset post`', isPreset)} leaves them out.`,
    commands: [`quillon report ${BLOOD}`, `quillon report ${STAMINA}`],
  };
}
