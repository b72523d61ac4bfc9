/** Fights of many, once the bots are set up. */
import { playBots } from '../src/bots/play.ts';
import { loadScenario } from '../src/cli/files.ts';
import { parseScenario, type Setup } from '../src/content/scenario.ts';
import { seededRandom } from '../src/core/random.ts';
import { simulator } from '../src/lab/simulate.ts';
import { Match } from '../src/match/match.ts';
import { rulesets } from '../src/rulesets/index.ts';
import { perSecond, perSecondByTurns } from './measure.ts';
import { report } from './report.ts';

const BATCH = 500;
const unit = 'fights/s';

const playedBy = (bot: string, { ruleset, scenario }: Setup): Setup => ({
  ruleset,
  scenario: { ...scenario, fighters: scenario.fighters.map((fighter) => ({ ...fighter, bot })) },
});

/** A scenario file with one bot for everyone, and any other keys given. */
async function lineup(name: string, bot: string, keys: object = {}): Promise<Setup> {
  const { scenario } = await loadScenario(`${name}.yaml`);
  return playedBy(bot, parseScenario({ ...scenario, ...keys }, rulesets));
}

/** Each batch is of new fights, since `smart` would remember every turn of one that it had played. */
function batches({ ruleset, scenario }: Setup): () => unknown {
  const play = simulator(ruleset, scenario);
  let batch = 0;
  return () => play(BATCH * batch++, BATCH);
}

const AMBUSH = 'scenarios/blood-ambush';
const BARROW = 'scenarios/blood-barrow';

for (const name of [AMBUSH, BARROW, 'scenarios/stamina-skirmish', 'bench/stamina-party']) {
  const careless = await lineup(name, 'random');
  const random = seededRandom(1);
  const playMatch = (): void =>
    playBots(new Match(careless.ruleset, careless.scenario, { random }));
  const rules = await perSecond(BATCH, batches(careless), { seconds: 2 });
  report({
    name: `${name}, random`,
    unit,
    figure: rules,
    baseline: { name: 'logged matches', figure: await perSecond(1, playMatch) },
  });
  report({
    name: `${name}, smart`,
    unit,
    figure: await perSecond(BATCH, batches(await lineup(name, 'smart')), { seconds: 3 }),
    baseline: { name: 'random', figure: rules },
  });
}

const MARKED = { abilities: { Marked: [] }, houseRules: ['Marked'] };
const lineups = [await lineup(AMBUSH, 'smart'), await lineup(AMBUSH, 'smart', MARKED)];
const [plain = 0, marked = 0] = await perSecondByTurns(BATCH, lineups.map(batches), 25);
report({
  name: 'blood-ambush, smart, with an ability that has no rules',
  unit,
  figure: marked,
  baseline: { name: 'without it', figure: plain },
  ratioTarget: { atLeast: 1 / 1.2 },
});

const doorway = await loadScenario('rulebooks/tallow-and-iron-fight.yaml', {
  rulebook: 'rulebooks/tallow-and-iron.yaml',
});
for (const bot of ['smart', 'random']) {
  const pair = [playedBy(bot, doorway), await lineup(BARROW, bot)];
  const [characters = 0, barrow = 0] = await perSecondByTurns(BATCH, pair.map(batches), 15);
  report({
    name: `Tallow and Iron's ready fight, with classes and ranks, ${bot}`,
    unit,
    figure: characters,
    baseline: { name: 'blood-barrow', figure: barrow },
    ratioTarget: { atLeast: 1 / 2 },
  });
}
