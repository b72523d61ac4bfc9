import { lineUp } from '../../src/bots/lineup.ts';
import { Rollouts } from '../../src/bots/rollout.ts';
import { loadScenario } from '../../src/cli/files.ts';
import { describeAbility } from '../../src/combat/abilities/sentences.ts';
import { sum } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import type { Bot } from '../../src/core/ruleset.ts';
import { withBots } from '../../src/core/scenario.ts';
import { percent } from '../../src/core/wording.ts';
import { botsOf } from '../../src/lab/series.ts';
import type { StaminaGame } from '../../src/rulesets/stamina/game.ts';
import { stamina } from '../../src/rulesets/stamina/index.ts';
import { FIGHTS, FOLDER, highest } from './experiments.ts';
import { claim, type Section, table } from './section.ts';

const DUEL = `${FOLDER}/stamina-defenses.yaml`;
/** A defense with less than this share of the picks is as good as unused. */
const SELDOM = 0.05;

/** The share of each defense among those picked in best-play duels. */
function sharesIn(scenario: StaminaGame['scenario']): (defense: string) => number {
  const counts = new Map<string, number>();
  const best = botsOf({ bots: lineUp(stamina, withBots(scenario, 'best')) });
  const watched: Bot<StaminaGame> = {
    choose(view, ask, random) {
      const option = best(ask.fighter).choose(view, ask, random);
      const pick = ask.options[option];
      if (pick?.kind === 'defend') {
        const name = pick.ability ?? (pick.active ? 'active' : 'basic');
        counts.set(name, (counts.get(name) ?? 0) + 1);
      }
      return option;
    },
  };
  const { state } = stamina.start(scenario);
  const rollouts = new Rollouts(stamina, state, () => watched);
  for (let fight = 0; fight < FIGHTS; fight++) {
    rollouts.machine.load(state);
    rollouts.play(seededRandom(0, fight));
  }
  return (defense) => (counts.get(defense) ?? 0) / sum([...counts.values()]);
}

export async function declaredDefenses(): Promise<Section> {
  const scenario = stamina.schema.parse((await loadScenario(DUEL)).scenario);
  const { houseRules: defenses = [], abilities = {} } = scenario;
  const share = sharesIn(scenario);
  const favorite = highest(defenses, share);
  const eachUsed = defenses.every((defense) => share(defense) >= SELDOM);
  return {
    question: 'Stamina: do riposte, dodge and block each get used?',
    answer: `${claim('Yes, all three', eachUsed)}. ${favorite} is the commonest, at ${percent(share(favorite))} of defenses.`,
    body: [
      'Both fighters have an Arming Sword and all three defenses of the [library](abilities.md), and both play their best. Attacks on a fighter with no stamina, who has no choice, are left out.',
      table(
        ['Defense', 'Rules', 'Picked'],
        [
          ...defenses.map((name) => [
            name,
            describeAbility(abilities[name] ?? []),
            percent(share(name)),
          ]),
          ['Plain active', '', percent(share('active'))],
          ['Basic', '', percent(share('basic'))],
        ],
      ),
    ],
    recommendation: `Offer all three: ${claim('none is always right', share(favorite) < 0.7)}, so declaring a defense becomes a decision.`,
    commands: [`quillon check ${DUEL}`],
    note: 'That shows the duel. `npm run findings` solves it and counts the picks.',
  };
}
