import { renameIn } from '../../content/references.ts';
import { givenBy, reachedFrom } from '../../content/tables/abilities.ts';
import type { Abilities } from '../../core/ability.ts';
import { InputError } from '../../core/errors.ts';
import { freeName, matchName } from '../../core/names.ts';
import { listed } from '../../core/wording.ts';
import type { Host } from '../workbench/jobs.ts';
import type { AbilityProposal, AbilityTuneJob, AbilityTuning, Gain } from './jobs.ts';
import { type AbilityNumber, numbersOf } from './numbers.ts';
import type { Stage } from './stage.ts';
import { allows, numberNamed } from './sweep.ts';
import { type Trial, trialFor } from './trial.ts';
import { finePoints } from './words.ts';

const USUAL_TOLERANCE = 0.01;
const MOST_ANSWERS = 3;
/** One number is moved this far at most. */
const MOST_STEPS = 12;
/** A number may do nothing for a step or two, as when a blow must fell a foe to matter. */
const MOST_IDLE_STEPS = 2;
/** Less than this is no difference in a solved score. */
const HAIR = 1e-6;
/** A change that moves the worth by less than this would not show in its figure. */
const LEAST_EFFECT = 0.001;

interface Candidate extends Gain {
  readonly abilities: Abilities;
  readonly changes: ReadonlyMap<AbilityNumber, number>;
}

function targetOf({ target }: AbilityTuneJob, trial: Trial): number {
  if ('gain' in target) return target.gain;
  const { ground, hp } = trial.stage;
  if (ground === 'encounter') {
    throw new InputError('In an encounter, give the target in points, not in HP.');
  }
  if (target.hp < 1 - hp)
    throw new InputError(`A fighter with ${hp} HP cannot lose ${-target.hp}.`);
  return trial.gainOfHp(target.hp);
}

/**
 * Changes that touch no other ability. If they reach a condition that another gives too, the ability
 * gets conditions of its own, such as `Poisoned by Sting`.
 */
function withOwnConditions({ ability, known }: Stage, changed: Abilities): Abilities {
  const own = reachedFrom([ability], known, givenBy);
  const givers = Object.keys(known).filter((name) => !Object.hasOwn(own, name));
  const shared = Object.keys(reachedFrom(givers, known, givenBy)).filter(
    (name) => name !== ability && Object.hasOwn(own, name),
  );
  if (!shared.some((name) => Object.hasOwn(changed, name))) return changed;
  const isTaken = (name: string): boolean => matchName(name, Object.keys(known)) !== undefined;
  return renameIn({ abilities: { ...own, ...changed } }, (kind, name) =>
    kind === 'abilities' && matchName(name, shared)
      ? freeName(`${matchName(name, shared)} by ${ability}`, isTaken)
      : name,
  ).abilities;
}

const proposalOf = ({ changes, ...rest }: Candidate): AbilityProposal => ({
  ...rest,
  summary: listed(
    [...changes].map(([{ label, value }, to]) =>
      value === undefined ? `${label} ${to}` : `${label} from ${value} to ${to}`,
    ),
  ),
});

/**
 * Changes that bring an ability to a chosen worth. Each of its numbers is tried alone; then a limit
 * that it lacks, such as `uses`; then a second number beside the best of those.
 */
export function tuneAbility(job: AbilityTuneJob, host: Host = {}): AbilityTuning {
  const trial = trialFor(job, host);
  const { stage } = trial;
  const { tolerance = USUAL_TOLERANCE, locks = [] } = job;
  const all = numbersOf(stage.ability, stage.known);
  const locked = locks.map((lock) => numberNamed(lock, all));
  const free = all.filter((number) => !locked.includes(number));
  const target = targetOf(job, trial);
  const start = trial.gain();
  const unshared = (changed: Abilities): Abilities => withOwnConditions(stage, changed);
  const miss = ({ gain }: Gain): number => Math.abs(gain - target);
  const isNear = (gain: Gain): boolean => miss(gain) <= tolerance;

  /** Moves one number one way while that helps, and gives the nearest that it came. */
  function walk(from: Candidate, number: AbilityNumber, step: number): Candidate {
    // A new limit is begun at its tightest or its loosest, which may be far from the start.
    const first = number.value === undefined ? number.least : number.value + step;
    let [best, last, idle] = [from, number.value === undefined ? Infinity : miss(from), 0];
    for (let value = first; Math.abs(value - first) < MOST_STEPS; value += step) {
      const abilities = number.set(from.abilities, value);
      if (value < number.least || value > number.most || !allows(stage, unshared(abilities))) break;
      const changes = new Map(from.changes).set(number, value);
      const tried = { ...trial.gain(unshared(abilities)), abilities, changes };
      if (miss(tried) < Math.min(miss(best) - HAIR, miss(from) - LEAST_EFFECT) || isNear(tried))
        best = tried;
      idle = miss(tried) < last - HAIR ? 0 : idle + 1;
      if (isNear(tried) || miss(tried) > last + HAIR || idle >= MOST_IDLE_STEPS) break;
      last = miss(tried);
    }
    return best;
  }

  const asItIs: Candidate = { ...start, abilities: {}, changes: new Map() };
  const found: Candidate[] = [];
  let done = 0;
  function vary(from: Candidate, numbers: readonly AbilityNumber[]): void {
    if (isNear(start) || found.some(isNear)) return;
    for (const number of numbers.filter((each) => !from.changes.has(each))) {
      const up = walk(from, number, 1);
      const best = up === from && number.value !== undefined ? walk(from, number, -1) : up;
      if (best !== from) found.push(best);
      host.onProgress?.(++done / (2 * free.length));
    }
    found.sort((a, b) => miss(a) - miss(b));
  }
  vary(
    asItIs,
    free.filter(({ value }) => value !== undefined),
  );
  vary(
    asItIs,
    free.filter(({ value }) => value === undefined),
  );
  if (found[0]) vary(found[0], free);

  const reached = isNear(start) || found.some(isNear);
  const answers = (reached ? found.filter(isNear) : found)
    .slice(0, MOST_ANSWERS)
    .map((one) => proposalOf({ ...one, abilities: unshared(one.abilities) }));
  const [now, aim] = [finePoints(start.gain), finePoints(target)];
  const message = isNear(start)
    ? `${stage.ability} is worth ${now} points, which is near enough to ${aim} already.`
    : reached
      ? `${stage.ability} is worth ${now} points. Each of these brings it to about ${aim}.`
      : answers.length > 0
        ? `${stage.ability} is worth ${now} points. No whole numbers were found that make it ${aim}; these come nearest.`
        : `${stage.ability} is worth ${now} points, and no change of a number brings it nearer to ${aim}. Change its rules instead.`;
  const assumes = trial.account([start, ...answers]);
  return { ability: stage.ability, start, target, reached, answers, message, assumes };
}
