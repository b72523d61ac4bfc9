import { lineUp } from '../../bots/lineup.ts';
import { Rollouts } from '../../bots/rollout.ts';
import { describeAbility } from '../../combat/abilities/sentences.ts';
import { isDefense } from '../../combat/abilities/vocabulary.ts';
import { conditionsAmong } from '../../content/tables/abilities.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { at, sum } from '../../core/lists.ts';
import type { Watcher } from '../../core/machine.ts';
import { foldName, resolveName } from '../../core/names.ts';
import { watchEvents } from '../../core/plain-machine.ts';
import { seededRandom } from '../../core/random.ts';
import type { Bot } from '../../core/ruleset.ts';
import { withBots } from '../../core/scenario.ts';
import { botsOf } from '../series.ts';
import type { Host, Terms } from '../workbench/jobs.ts';
import type { AbilityRanking, Firings, RankJob, Worth, WorthJob } from './jobs.ts';
import { classNeededBy, rulesUnder } from './needs.ts';
import { looksBeyondDuels } from './settings.ts';
import { knownOn, stageFor } from './stage.ts';
import { type Trial, trialFor } from './trial.ts';

/** Firings are counted in so many fights at most, which places a share within about four points. */
const FIGHTS_WATCHED = 500;

/** A host that can show an answer while the rest of it is worked out. */
export interface WatchingHost<Result> extends Host {
  readonly onPart?: ((done: number, soFar: Result) => void) | undefined;
}

function priced(trial: Trial): Worth {
  const { ability, known, ground, career, suitedWeapons } = trial.stage;
  const gain = trial.gain();
  const sentence = describeAbility(known[ability] ?? []);
  const [assumes, note] = [trial.assumes([gain]), trial.note([gain])];
  const bearer = {
    ...(career && { class: career }),
    ...(suitedWeapons && { weapons: suitedWeapons }),
  };
  return { ability, sentence, ground, ...bearer, ...gain, assumes, ...(note && { note }) };
}

/** A declared defense counts once, however many of its rules follow. */
function firingsIn({ stage, seed, fights: most }: Trial, bot: string): Firings {
  const { ruleset, scenario } = stage.holding();
  const [ability, holders] = [foldName(stage.ability), stage.holders];
  const declared = isDefense(stage.known[stage.ability] ?? []);
  let count = 0;
  const watcher: Watcher = {
    fires(place, name, chosen) {
      const isHolder = holders.includes(at(scenario.fighters, place).name);
      if (isHolder && foldName(name) === ability && (chosen || !declared)) count++;
    },
  };
  const start = ruleset.start(scenario);
  const isOver = ruleset.node(start.state).kind === 'end';
  const bots = lineUp(ruleset, withBots(scenario, isOver ? 'random' : bot));
  // A duel that was simulated is one that the solver has refused, so its bots need not ask again.
  const isUnaided = bot === 'smart' && stage.ground === 'duel';
  const named = botsOf({ bots });
  const botOf = (name: string): Bot => (isUnaided && named(name).unaided) || named(name);
  const fights = Math.min(most, FIGHTS_WATCHED);
  let [total, withAny] = [0, 0];
  const rollouts = new Rollouts(ruleset, start.state, botOf);
  rollouts.machine.watcher = watcher;
  for (let fight = 0; fight < fights; fight++) {
    count = 0;
    watchEvents(watcher, start, 0);
    rollouts.machine.load(start.state);
    rollouts.play(seededRandom(seed, fight));
    total += count;
    withAny += Math.min(1, count);
  }
  return { perFight: total / fights, share: withAny / fights };
}

/** What an ability adds to a score, the HP that would add as much, and how often it fires. */
export function worth(job: WorthJob, host: WatchingHost<Worth> = {}): Worth {
  const trial = trialFor(job, host);
  const gained = priced(trial);
  host.onPart?.(1 / 3, gained);
  const inHp = trial.inHp(gained);
  host.onPart?.(2 / 3, { ...gained, inHp });
  const firings = firingsIn(trial, gained.interval === null ? 'best' : 'smart');
  const counting = ` Firings are counted over ${Math.min(trial.fights, FIGHTS_WATCHED)} such fights.`;
  return { ...gained, inHp, firings, assumes: gained.assumes + counting };
}

/** Orders abilities by about how long each takes to measure. */
function slownessOf(ability: string, terms: Terms): number {
  const level = sum(Object.values(classNeededBy(ability, terms) ?? {}));
  return level + (looksBeyondDuels(rulesUnder(terms, ability)) ? LIMITS.levels + 1 : 0);
}

/** Abilities by their worth. Those measured in a crowd come after, as a list of their own. */
export function rankAbilities(
  job: RankJob,
  host: WatchingHost<AbilityRanking> = {},
): AbilityRanking {
  const { scores = new Map<string, number>() } = host;
  const known = knownOn(job.terms);
  const [all, conditions] = [Object.keys(known), conditionsAmong(known)];
  const names = job.abilities?.length
    ? [...new Set(job.abilities.map((name) => resolveName('ability', name, all)))]
    : all.filter((name) => !conditions.includes(name));
  const worths = new Map<Trial, Worth>();
  const refused: { ability: string; reason: string }[] = [];
  const soFar = (): AbilityRanking => ({
    worths: [...worths.values()].sort(
      (a, b) => Number(a.ground === 'crowd') - Number(b.ground === 'crowd') || b.gain - a.gain,
    ),
    refused: [...refused],
  });
  const tell = (done: number): void => {
    host.onProgress?.(done);
    host.onPart?.(done, soFar());
  };
  // A fault in the terms or the encounter refuses the whole job, and not each ability in turn.
  for (const ability of names.slice(0, 1)) stageFor({ ...job, ability });
  // The quick figures come first: duels before crowds, low levels before high, and gains before HP.
  const slowness = new Map(names.map((ability) => [ability, slownessOf(ability, job.terms)]));
  const inOrder = names.toSorted((a, b) => (slowness.get(a) ?? 0) - (slowness.get(b) ?? 0));
  for (const [index, ability] of inOrder.entries()) {
    try {
      const trial = trialFor({ ...job, ability }, { scores });
      worths.set(trial, priced(trial));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused.push({ ability, reason: at(error.problems, 0).message });
    }
    tell((index + 1) / names.length / 2);
  }
  for (const [index, [trial, gained]] of [...worths].entries()) {
    worths.set(trial, { ...gained, inHp: trial.inHp(gained) });
    tell((1 + (index + 1) / worths.size) / 2);
  }
  return soFar();
}
