import { loadScenario } from '../../src/cli/files.ts';
import { presetNamed } from '../../src/core/described.ts';
import { percent } from '../../src/core/wording.ts';
import { stamina } from '../../src/rulesets/stamina/index.ts';
import { solve } from '../../src/solve/solve.ts';
import { FOLDER } from './experiments.ts';
import { claim, type Section } from './section.ts';

const DUEL = `${FOLDER}/stamina-as-posted.yaml`;

export async function asPosted(): Promise<Section> {
  const scenario = stamina.schema.parse((await loadScenario(DUEL)).scenario);
  const options = new Map(Object.entries(scenario.options));
  const preset = Object.entries(presetNamed(stamina, 'post'));
  const isPreset = preset.every(([key, value]) => options.get(key) === value);
  const { draw } = solve(stamina, scenario);
  return {
    question: 'Stamina: does it work exactly as its post has it?',
    answer: `${claim('No', draw > 0.5)}: ${percent(draw)} of duels end in a draw.`,
    body: [
      `Every other Stamina figure on this page rests on three rulings of ours: a bid each round, a full breath at each lull, and a winner of the bid who must attack. The post has none of them (\`bidding: once\`, \`breath: 0\`, \`opening: free\`). Stamina then never comes back, and two fighters with Arming Swords who play their best leave each other standing ${percent(draw)} of the time.`,
    ],
    recommendation: `Give stamina some way back. To try anything under the post's rules, choose ${claim('the preset **As the post has it**', isPreset)} in the Lab, or pass \`--preset post\`.`,
    commands: [`quillon solve ${DUEL}`],
  };
}
