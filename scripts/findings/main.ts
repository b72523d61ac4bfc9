// Writes docs/findings.md and its charts. If a claim in the prose no longer holds, it writes nothing.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { constants, getPriority, setPriority } from 'node:os';
import { svgOf } from '../../src/cli/chart-files.ts';
import { counted } from '../../src/core/wording.ts';
import { activeDefense } from './active-defense.ts';
import { armor } from './armor.ts';
import { asPosted } from './as-posted.ts';
import { attackCosts } from './attack-costs.ts';
import { crowdedRounds } from './crowded-rounds.ts';
import { declaredDefenses } from './declared-defenses.ts';
import { diceChoice } from './dice-choice.ts';
import { FIGHTS } from './experiments.ts';
import { monsters } from './monsters.ts';
import { ranks } from './ranks.ts';
import { type Block, falseClaims, type Section } from './section.ts';
import { sellingInitiative } from './selling-initiative.ts';
import { twoWeapons } from './two-weapons.ts';
import { usualWay } from './usual-way.ts';
import { weaponBalance } from './weapon-balance.ts';

const QUESTIONS = [
  asPosted,
  diceChoice,
  twoWeapons,
  weaponBalance,
  monsters,
  sellingInitiative,
  activeDefense,
  attackCosts,
  crowdedRounds,
  usualWay,
  armor,
  declaredDefenses,
  ranks,
];

const INTRODUCTION = `<!-- Written by \`npm run findings\`. To change it, edit scripts/findings. -->
# Findings

What the numbers say about Blood and Stamina, for their two designers.

A **score** is the chance to win plus half the chance of a draw, so 50% is an even fight; a **point** is one in a hundred of it. Fighters have the [default HP and options](rules.md) unless a section says otherwise. Scores in duels are solved exactly, for best play. Counts of rolls and turns, and fights of more than two, come from ${counted(FIGHTS, 'fight')} among bots. None of this is a playtest: it shows what the rules reward, not what people enjoy.

\`npm run findings\` works out every figure and chart again, and fails if one no longer bears out the words around it.`;

const write = (block: Block): string =>
  typeof block === 'string' ? block : `![${block.title}](findings/${block.name}.svg)`;

function writeSection(section: Section, index: number): string[] {
  const { question, answer, body, recommendation, commands, note } = section;
  return [
    `## ${index + 1}. ${question}`,
    answer,
    ...body.map(write),
    `**Recommendation.** ${recommendation}`,
    ...(commands.length === 0 ? [] : [['```sh', ...commands, '```'].join('\n')]),
    ...(note === undefined ? [] : [note]),
  ];
}

// Only an administrator may raise a priority that is already lower.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const sections: Section[] = [];
for (const answer of QUESTIONS) {
  const section = await answer();
  sections.push(section);
  console.log(`${sections.length}. ${section.question}\n   ${section.answer}`);
}

if (falseClaims.length > 0) {
  console.error(
    `\nThe figures no longer bear out:\n${falseClaims.map((words) => `- ${words}`).join('\n')}`,
  );
  process.exit(1);
}

await rm('docs/findings', { recursive: true, force: true });
await mkdir('docs/findings');
for (const block of sections.flatMap(({ body }) => body)) {
  if (typeof block !== 'string')
    await writeFile(`docs/findings/${block.name}.svg`, await svgOf(block));
}
const page = [INTRODUCTION, ...sections.flatMap(writeSection)];
await writeFile('docs/findings.md', `${page.join('\n\n')}\n`);
