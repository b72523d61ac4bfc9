export { type BotOptions, playBots } from './bots/play.ts';
export { readMonsters } from './content/monsters/book.ts';
export type { ImportedMonsters, ReadMonster, UnreadMonster } from './content/monsters/import.ts';
export {
  parseNewScenario as parseScenario,
  type Setup,
} from './content/scenario.ts';
export { readScenario, writeScenario } from './content/scenario-file.ts';
export type { Description } from './core/description.ts';
export { InputError, type Problem } from './core/errors.ts';
export { GM } from './core/fighters.ts';
export { type Random, secureRandom, seededRandom } from './core/random.ts';
export type {
  Answer,
  Ask,
  Bot,
  Change,
  Edit,
  Event as FightEvent,
  Fighter,
  Game,
  Node as FightNode,
  Pick as FightPick,
  Ruleset,
  SeenFighter,
  State,
  View,
  Viewer,
} from './core/ruleset.ts';
export type { Scenario } from './core/scenario.ts';
export { simulate } from './lab/simulate.ts';
export type { Simulation } from './lab/simulation.ts';
export type { SimulationOptions } from './lab/simulation-options.ts';
export type { LogEntry } from './match/log.ts';
export { Match, type MatchOptions } from './match/match.ts';
export { type FightRecord, makeRecord, parseRecord, readRecord } from './match/record.ts';
export {
  type Reply,
  type Request as FightRequest,
  type SealedPick,
  StaleRequestError,
} from './match/requests.ts';
export type { Step } from './match/steps.ts';
export type { MatchView, Result } from './match/view.ts';
export type { BloodGame } from './rulesets/blood/game.ts';
export { blood } from './rulesets/blood/index.ts';
export { rulesets } from './rulesets/index.ts';
export type { StaminaGame } from './rulesets/stamina/game.ts';
export { stamina } from './rulesets/stamina/index.ts';
export type { Odds } from './solve/solution.ts';
export { solve } from './solve/solve.ts';
