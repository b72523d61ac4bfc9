/** The engine at the usual size and at ten times it. Nothing may grow faster than the job. */
import { nextBotStep, playBots } from '../src/bots/play.ts';
import { parseScenario, type Setup } from '../src/content/scenario.ts';
import { readScenario, writeScenario } from '../src/content/scenario-file.ts';
import { GM } from '../src/core/fighters.ts';
import { range, sum } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import type { Viewer } from '../src/core/ruleset.ts';
import { simulate } from '../src/lab/simulate.ts';
import { Match } from '../src/match/match.ts';
import { makeRecord, readRecord } from '../src/match/record.ts';
import { rulesets } from '../src/rulesets/index.ts';
import { megabytes, milliseconds } from './measure.ts';
import { report } from './report.ts';

/** Ratios of 1 and 10, with room for noise and outgrown caches. A worse order is ten times more. */
const CONSTANT = 2;
const LINEAR = 20;

const SPECTATOR: Viewer = { role: 'player', fighters: [] };
const TABLES = {
  blood: { attack: [1, 2, 3, 4, 5, 6], defense: [0, 0, 1, 1, 2, 2] },
  stamina: { cost: 3, damage: [2, 5, 9, 14] },
};

/** Two equal sides, with a fifth of one hidden. */
function battle(ruleset: keyof typeof TABLES, { fighters = 10, weapons = 20, hp = 10 }): Setup {
  const data = {
    ruleset,
    options: ruleset === 'stamina' ? { cedeTo: 'chosen' } : {},
    weapons: Object.fromEntries(range(1, weapons).map((n) => [`Weapon ${n}`, TABLES[ruleset]])),
    fighters: range(1, fighters).map((n) => ({
      name: `Fighter ${n}`,
      side: n % 2 === 0 ? 'foes' : 'party',
      hidden: n % 10 === 0,
      hp,
      weapons: [`Weapon ${weapons - (n % weapons)}`],
      bot: 'smart',
    })),
  };
  return parseScenario(data, rulesets);
}

const newMatch = ({ ruleset, scenario }: Setup): Match =>
  new Match(ruleset, scenario, { random: seededRandom(1) });

function wholeMatch(setup: Setup): Match {
  const match = newMatch(setup);
  playBots(match);
  return match;
}

/** Random bots play so many steps of a fight that cannot end so soon. */
function longMatch(setup: Setup, steps: number): Match {
  const match = newMatch(setup);
  while (match.revision < steps) {
    const step = nextBotStep(match, { maxRounds: Infinity });
    if (step === null) throw new Error(`The fight ended after only ${match.revision} steps.`);
    if (step.kind === 'chore') step.take();
    else match.answer(step.request, { option: match.random.below(step.ask.options.length) });
  }
  return match;
}

/** The time that each of so many things takes, when `work` does them all. */
const microseconds = async (count: number, work: () => unknown): Promise<number> =>
  (1000 * (await milliseconds(work, { seconds: 0.3 }))) / count;

/** For work that is too quick to time alone. */
const microsecondsEach = (work: () => unknown): Promise<number> =>
  microseconds(50, () => range(1, 50).map(work));

/** Makes a function that reports a measure at ten times `usual` things, against `usual`. */
const tenfold =
  (usual: number, things: string) =>
  async (
    name: string,
    unit: string,
    atMost: number,
    measure: (size: number) => Promise<number> | number,
  ) => {
    const baseline = { name: `${usual} ${things}`, figure: await measure(usual) };
    const figure = await measure(10 * usual);
    report({
      name: `${name}, ${10 * usual} ${things}`,
      unit,
      figure,
      baseline,
      ratioTarget: { atMost },
    });
  };

const byFighters = tenfold(10, 'fighters');
const byWeapons = tenfold(20, 'weapons');
const bySteps = tenfold(500, 'steps');

for (const id of ['blood', 'stamina'] as const) {
  // A pick is among the foes and a view shows them all, so a step's own job grows with the field.
  await byFighters(`${id}: a simulated attack`, 'µs', LINEAR, (fighters) => {
    const { ruleset, scenario } = battle(id, { fighters });
    const run = () => simulate(ruleset, scenario, { fights: 1000 / fighters });
    const { fights, fighters: figures } = run();
    return microseconds(fights * sum(figures.map(({ attacks }) => attacks)), run);
  });
  await byFighters(`${id}: a step of a match`, 'µs', LINEAR, (fighters) => {
    const setup = battle(id, { fighters });
    return microseconds(wholeMatch(setup).revision, () => wholeMatch(setup));
  });
  await byFighters(`${id}: a player's view`, 'µs', LINEAR, (fighters) => {
    const match = longMatch(battle(id, { fighters, hp: 1000 }), fighters + 5);
    return microsecondsEach(() => match.view(SPECTATOR));
  });
  await byFighters(`${id}: memory for 500 steps`, 'MB', LINEAR, (fighters) =>
    megabytes(() => longMatch(battle(id, { fighters, hp: 1000 }), 500)),
  );

  await byWeapons(`${id}: reading a scenario`, 'µs', LINEAR, (weapons) => {
    const text = writeScenario(battle(id, { weapons }).scenario);
    return microseconds(1, () => readScenario(text, rulesets));
  });
  await byWeapons(`${id}: a simulated fight`, 'µs', CONSTANT, (weapons) => {
    const { ruleset, scenario } = battle(id, { weapons });
    return microseconds(50, () => simulate(ruleset, scenario, { fights: 50 }));
  });

  const endless = battle(id, { hp: 10_000 });
  await bySteps(`${id}: playing`, 'µs', LINEAR, (steps) =>
    microseconds(1, () => longMatch(endless, steps)),
  );
  await bySteps(`${id}: replaying a record`, 'µs', LINEAR, (steps) => {
    const record = JSON.stringify(makeRecord(longMatch(endless, steps)));
    return microseconds(1, () => readRecord(record, rulesets, seededRandom(1)));
  });
  await bySteps(`${id}: the whole log`, 'µs', LINEAR, (steps) => {
    const match = longMatch(endless, steps);
    return microseconds(1, () => match.log(GM));
  });
  await bySteps(`${id}: the first and last page of the log`, 'µs', CONSTANT, (steps) => {
    const match = longMatch(endless, steps);
    return microsecondsEach(() => [match.log(GM, 0, 50), match.log(GM, steps - 50)]);
  });
  await bySteps(`${id}: a view of a past step`, 'µs', CONSTANT, (steps) => {
    const match = longMatch(endless, steps);
    return microseconds(200, () => range(steps - 199, steps).map((step) => match.view(GM, step)));
  });
  await bySteps(`${id}: an undo and a redo`, 'µs', CONSTANT, (steps) => {
    const match = longMatch(endless, steps);
    return microsecondsEach(() => [match.undo(), match.undo(match.redoTo)]);
  });
  await bySteps(`${id}: memory`, 'MB', LINEAR, (steps) =>
    megabytes(() => longMatch(endless, steps)),
  );
}
