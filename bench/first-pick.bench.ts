/** How long a person waits for a bot that has not seen the lineup before. */
import { botNamed } from '../src/bots/named.ts';
import { loadScenario } from '../src/cli/files.ts';
import { parseScenario, type Setup } from '../src/content/scenario.ts';
import { at } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { vocabulary as blood } from '../src/rulesets/blood/vocabulary.ts';
import { rulesets } from '../src/rulesets/index.ts';
import { vocabulary as stamina } from '../src/rulesets/stamina/vocabulary.ts';
import { milliseconds } from './measure.ts';
import { report } from './report.ts';

const ONCE = { warm: false, seconds: 0 };

/** Times `smart` at the first ask of a kind. Until then, the first option is taken. */
async function timePick(name: string, { ruleset, scenario }: Setup, kind: string): Promise<void> {
  const random = seededRandom(1);
  let { state } = ruleset.start(scenario);
  let node = ruleset.node(state);
  while (node.kind !== 'end' && (node.kind === 'roll' || at(node.asks, 0).kind !== kind)) {
    const answer =
      node.kind === 'roll'
        ? { faces: node.dice.map((sides) => 1 + random.below(sides)) }
        : { picks: node.asks.map(({ options }) => at(options, 0)) };
    state = ruleset.apply(state, answer).state;
    node = ruleset.node(state);
  }
  if (!('asks' in node)) throw new Error(`${name} ended before anyone was asked.`);
  const ask = at(node.asks, 0);
  const view = ruleset.view(state, { role: 'player', fighters: [ask.fighter] });
  const pick = (): number => botNamed(ruleset, 'smart').choose(view, ask, random);
  report({
    name: `${name}, ${ask.options.length} options`,
    unit: 'ms',
    figure: await milliseconds(pick, ONCE),
    target: { atMost: 1000 },
    baseline: { name: 'the same pick again', figure: await milliseconds(pick, ONCE) },
  });
}

/** Two sides of 100, in which everyone has the whole library. */
function crowd(ruleset: string, weapon: string, library: object): Setup {
  const abilities = Object.keys(library).filter((name) => !/^(Stunned|Reloading)$/.test(name));
  const fighters = ['Guard', 'Raider'].map((name) => ({
    name,
    side: name,
    count: 100,
    weapons: [weapon],
    abilities,
  }));
  return parseScenario({ ruleset, fighters }, rulesets);
}

for (const [name, kind] of [
  ['scenarios/blood-barrow', 'turn'],
  ['bench/stamina-party', 'bid'],
  ['scenarios/stamina-duel', 'bid'],
] as const) {
  await timePick(name, await loadScenario(`${name}.yaml`), kind);
}
await timePick('200 Blood fighters', crowd('blood', 'Spear', blood.library), 'turn');
await timePick('200 Stamina fighters', crowd('stamina', 'Knife', stamina.library), 'action');
