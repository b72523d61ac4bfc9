/** How the foes are played moves the odds far more than a sample's error does, so they come two ways. */
import { type Entry, isPresent, type Plan } from '../campaign/campaign.ts';
import { isFriendly } from '../campaign/play.ts';
import { matchName } from '../core/names.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { Evening, type EveningOdds } from './evening.ts';

/** It plays as `smart` does, but picks its target at random. */
const CARELESS = 'smart-random';

/** The odds against ruthless foes, and beside them those against careless ones. */
export interface OddsBothWays extends EveningOdds {
  /** Null if careless foes would play no differently, or the ruleset has no bot for them. */
  readonly careless: EveningOdds | null;
}

/** A foe that was given a way of playing, such as `high-die`, keeps it. */
const playsItsBest = (foe: Entry): boolean =>
  !isFriendly(foe) && matchName(String(foe.bot ?? 'smart'), ['smart', 'best']) !== undefined;

/** The same plan with careless foes, if that is another plan. */
function withCarelessFoes({ tactics }: Ruleset, plan: Plan): Plan | null {
  const hasChoice =
    plan.party.filter(isPresent).length > 1 ||
    plan.encounters.some(({ foes }) => foes.some(isFriendly));
  const met = plan.encounters.filter(
    ({ name }) =>
      plan.evening.length === 0 ||
      plan.evening.some(({ encounter }) => matchName(encounter, [name])),
  );
  if (!(tactics[CARELESS] && hasChoice && met.some(({ foes }) => foes.some(playsItsBest)))) {
    return null;
  }
  const encounters = met.map((encounter) => ({
    ...encounter,
    foes: encounter.foes.map((foe) => (playsItsBest(foe) ? { ...foe, bot: CARELESS } : foe)),
  }));
  return { ...plan, encounters };
}

/** A plan's evening, played against ruthless foes and against careless ones by the same party. */
export class Prospects {
  readonly ruthless: Evening;
  readonly #careless: Evening | null;

  constructor(ruleset: Ruleset, plan: Plan, seed = 0) {
    this.ruthless = new Evening(ruleset, plan, seed);
    const careless = withCarelessFoes(ruleset, plan);
    this.#careless = careless && new Evening(ruleset, careless, seed);
  }

  get played(): number {
    return this.ruthless.played;
  }

  /** Plays one more evening each way. */
  play(): void {
    this.ruthless.play();
    this.#careless?.play();
  }

  odds(): OddsBothWays {
    return { ...this.ruthless.odds(), careless: this.#careless?.odds() ?? null };
  }
}
