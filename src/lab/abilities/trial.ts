import { traitsInWords } from '../../content/attribute-words.ts';
import type { Abilities } from '../../core/ability.ts';
import { InputError } from '../../core/errors.ts';
import { scoreOfEnding } from '../../core/fighters.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import type { Sheet } from '../../core/scenario.ts';
import { counted, listed } from '../../core/wording.ts';
import { isDuel, unlessUnsolvable } from '../../solve/duel.ts';
import { scoreDuel } from '../../solve/solve.ts';
import { calledOffNote, SampledScores } from '../called-off.ts';
import { differenceInterval } from '../interval.ts';
import type { Fight } from '../workbench/arena.ts';
import { scoreToStudy } from '../workbench/duel-methods.ts';
import { outlookOf } from '../workbench/encounters/outlook.ts';
import { toolsFor } from '../workbench/games.ts';
import type { Host } from '../workbench/jobs.ts';
import type { Gain, InHp, WorthJob } from './jobs.ts';
import { testsAny, withoutAbilities } from './needs.ts';
import { type Setting, turnsOnRanks } from './settings.ts';
import { type Stage, settingsOpenTo, stageFor } from './stage.ts';
import { gainInWords } from './words.ts';

/** Enough to place a gain within about three points. */
const USUAL_FIGHTS = 2_000;
/** A worth in HP is sought up to this many times the holder's own. */
const MOST_HP_FACTOR = 3;
/** A smaller gain is shown as 0. */
const LEAST_GAIN = 0.0005;
/** An ability that gains less than a point is tried in its next setting, if it has one. */
const CLEAR_GAIN = 0.01;

const isNil = ({ gain }: Gain): boolean => Math.abs(gain) < LEAST_GAIN;

const mayBeNil = (gain: Gain): boolean =>
  isNil(gain) || (gain.interval !== null && gain.interval[0] <= 0 && gain.interval[1] >= 0);

const isClear = (gain: Gain): boolean => Math.abs(gain.gain) >= CLEAR_GAIN && !mayBeNil(gain);

/**
 * The trial of the first setting in which an ability clearly matters. If it does so in no duel,
 * that is the crowd where there is one to try, and else the plainest duel.
 */
export function trialFor(job: WorthJob, { scores = new Map() }: Host = {}): Trial {
  if (job.encounter) return new Trial(job, scores);
  const settings = settingsOpenTo(job);
  for (const setting of settings.length > 1 ? settings : []) {
    const trial = new Trial(job, scores, setting);
    if (setting.isCrowd || isClear(trial.gain())) return trial;
  }
  return new Trial(job, scores, settings[0]);
}

/** Measures an ability on its stage. Both sides of a comparison are solved, or both simulated. */
export class Trial {
  readonly stage: Stage;
  readonly fights: number;
  readonly seed: number;
  readonly #scores: SampledScores;
  readonly #isDuel: boolean;
  /** The same trial, among fighters who have lost these abilities. */
  readonly #without: (abilities: readonly string[]) => Trial;

  constructor(job: WorthJob, scores: Map<string, number>, setting?: Setting) {
    this.stage = stageFor(job, setting);
    this.#without = (abilities) =>
      new Trial({ ...job, terms: withoutAbilities(job.terms, abilities) }, scores, setting);
    this.fights = job.fights ?? USUAL_FIGHTS;
    this.seed = job.seed ?? 0;
    this.#scores = new SampledScores(scores);
    const { ruleset, scenario } = this.stage.lacking(0);
    this.#isDuel = isDuel(ruleset.start(scenario).state);
  }

  gain(changed?: Abilities): Gain {
    const [holding, lacking] = [this.stage.holding(changed), this.stage.lacking(0, changed)];
    // A duel that was sampled before has been refused by the solver, which takes seconds.
    const gain =
      this.#isDuel && !this.#scores.has(this.#keyOf(holding, false))
        ? unlessUnsolvable(() => this.#score(holding, true) - this.#score(lacking, true))
        : undefined;
    if (gain !== undefined) return { gain, interval: null };
    const [first, second] = [this.#score(holding, false), this.#score(lacking, false)];
    return { gain: first - second, interval: differenceInterval(first, second, this.fights) };
  }

  /** What so many more HP for each holder would gain, read between whole numbers. */
  gainOfHp(hp: number): number {
    const exact = this.gain().interval === null;
    const [below, above] = [Math.floor(hp), Math.ceil(hp)];
    const [low, high] = [this.#gainAt(below, exact), this.#gainAt(above, exact)];
    return low + (hp - below) * (high - low);
  }

  /** The HP that would gain as much. Null in an encounter, whose fighters are not alike. */
  inHp({ gain, interval }: Gain): InHp | null {
    if (this.stage.ground === 'encounter') return null;
    const { hp } = this.stage;
    const sign = gain < 0 ? -1 : 1;
    const most = sign < 0 ? hp - 1 : Math.min(MOST_HP_FACTOR * hp, LIMITS.hp - hp);
    const size = (steps: number): number => sign * this.#gainAt(sign * steps, interval === null);
    const search = (): InHp => {
      const wanted = Math.abs(gain);
      let [low, high] = [0, 0];
      while (size(high) < wanted - 1e-9) {
        if (high === most) return { hp: sign * most, beyond: true };
        [low, high] = [high, Math.min(most, 2 * high || 1)];
      }
      while (high - low > 1) {
        const middle = Math.floor((low + high) / 2);
        if (size(middle) < wanted - 1e-9) low = middle;
        else high = middle;
      }
      const part = high === low ? 0 : (wanted - size(low)) / (size(high) - size(low));
      return { hp: sign * (low + part), beyond: false };
    };
    return unlessUnsolvable(search) ?? null;
  }

  /** How these gains were found, in a few sentences. */
  assumes(gains: readonly Gain[]): string {
    return [this.#method(gains), ...calledOffNote(...this.#scores.calledOff)].join(' ');
  }

  /** What else a reader of these gains must know. Throws an InputError if they would mislead. */
  note(gains: readonly Gain[]): string | undefined {
    const { ability, known } = this.stage;
    const rules = known[ability] ?? [];
    const isIdle = gains.every(isNil);
    if (isIdle && turnsOnRanks(rules)) {
      throw new InputError(
        `${ability} shows no gain here, but it turns on ranks. Measure it in an encounter, with a holder whose rank and weapon suit it.`,
      );
    }
    const hint =
      isIdle && testsAny(rules, ['ranged'])
        ? 'It turns on whether an attack is ranged, so try another weapon.'
        : undefined;
    return [this.#holder(gains), this.#rivals(gains), hint].filter(Boolean).join(' ') || undefined;
  }

  /**
   * What the holder has, if that was picked for the ability or bears on it. Gains that are all
   * nothing get an InputError if the holder lacks what it needs, since another might gain much.
   */
  #holder(gains: readonly Gain[]): string | undefined {
    const { ability, career, suitedWeapons, hp, standings, ground } = this.stage;
    const has = listed([
      ...(suitedWeapons ? [suitedWeapons.join(' + ')] : []),
      ...(career ? [...traitsInWords({ class: career }), `${hp} HP in all`] : []),
      ...standings.map((standing) => standing.has),
    ]);
    if (has === '') return undefined;
    const lacks = listed(standings.flatMap((standing) => standing.lacks ?? []));
    if (lacks === '' || !gains.every(mayBeNil)) return `Measured for a fighter with ${has}.`;
    const remedy =
      ground === 'encounter'
        ? 'Choose another holder.'
        : 'Choose the fighters’ class and stats, or measure it in a crowd or an encounter.';
    throw new InputError(
      `${ability} shows no gain for a fighter with ${has}. It needs ${lacks}. ${remedy}`,
    );
  }

  /** A spell may add nothing only because its caster has a better one, so it is measured alone too. */
  #rivals(gains: readonly Gain[]): string | undefined {
    const { rivals, ground } = this.stage;
    if (rivals.length === 0 || !gains.every(mayBeNil)) return undefined;
    const shared = `It shares its pool with ${listed(rivals)}`;
    if (ground === 'encounter') return `${shared}.`;
    const alone = gainInWords(this.#without(rivals).gain());
    return `${shared}. If nobody had ${rivals.length > 1 ? 'those' : 'that'}, it would be worth ${alone} points.`;
  }

  /** `assumes`, and then `note`. */
  account(gains: readonly Gain[]): string {
    return [this.assumes(gains), this.note(gains) ?? []].flat().join(' ');
  }

  #method(gains: readonly Gain[]): string {
    const { setting } = this.stage;
    const solved = gains.filter(({ interval }) => interval === null).length;
    if (solved === gains.length) return `${setting} Solved exactly, for best play.`;
    const how = `${counted(this.fights, 'fight')} among smart bots, with it and without`;
    if (!this.#isDuel) return `${setting} Simulated, from ${how}.`;
    return `${setting} A figure with an interval is for a duel too large to solve, so it is simulated, from ${how}.`;
  }

  #gainAt(moreHp: number, exact: boolean): number {
    const { stage } = this;
    return this.#score(stage.lacking(moreHp), exact) - this.#score(stage.lacking(0), exact);
  }

  #keyOf({ scenario }: Fight, exact: boolean): string {
    return JSON.stringify([scenario, this.stage.side, exact || [this.fights, this.seed]]);
  }

  #score(fight: Fight, exact: boolean): number {
    const { fights, seed } = this;
    const { side } = this.stage;
    const solved = (): number => {
      // A rule at the start may end the fight before there is anything to solve.
      const first = fight.ruleset.node(fight.ruleset.start(fight.scenario).state);
      if (first.kind === 'end') return scoreOfEnding(side, first.winner);
      // In a slow game, the solver would spend most of a minute on a high level and then refuse it.
      const solve = toolsFor(fight.ruleset.id).slow ? scoreToStudy : scoreDuel;
      const score = solve(fight.ruleset, fight.scenario);
      return at<Sheet>(fight.scenario.fighters, 0).side === side ? score : 1 - score;
    };
    return this.#scores.get(this.#keyOf(fight, exact), () =>
      exact
        ? { score: solved(), calledOff: 0 }
        : outlookOf(fight, { fights, seed, botsOnly: true, quick: true }, side),
    );
  }
}
