/** Looks for a change to the rulebook that ends a finding. */
import { describeAbility } from '../../combat/abilities/sentences.ts';
import { mergeAbilities, withLibrary } from '../../content/tables/abilities.ts';
import type { Abilities } from '../../core/ability.ts';
import { optionsInWords, type Values, valueIn } from '../../core/described.ts';
import { InputError, unlessRefused } from '../../core/errors.ts';
import { range } from '../../core/lists.ts';
import { listed } from '../../core/wording.ts';
import { builtIn } from '../../rulesets/index.ts';
import type { AbilityTuneJob } from '../abilities/jobs.ts';
import { numbersOf } from '../abilities/numbers.ts';
import { needsCrowd } from '../abilities/settings.ts';
import { tuneAbility } from '../abilities/tune.ts';
import { tuneClass } from '../workbench/classes/tune.ts';
import type { Host, Terms } from '../workbench/jobs.ts';
import { tune } from '../workbench/tune/tune.ts';
import { boutOf, type Played, playBout } from './bout.ts';
import { excessOf } from './combinations.ts';
import type { Cure, Finding, Remedy } from './findings.ts';
import { symptomOf } from './stalls.ts';
import { EXCESS } from './thresholds.ts';

export interface CureJob {
  readonly terms: Terms;
  readonly finding: Finding;
  /** The cells of a weapon that must not change, as for `tune`. */
  readonly locks?: readonly string[] | undefined;
}

/** A cure must bring a score this near its target, which is well inside the threshold. */
const TOLERANCE = 0.05;
/** One number of a combination is moved this far at most. */
const MOST_STEPS = 6;

/** Null if tuning finds none. */
export function cure(job: CureJob, host: Host = {}): Cure | null {
  const { remedy } = job.finding;
  const found = remedy && unlessRefused(() => cureBy(remedy, job, host));
  return found === undefined || found instanceof InputError ? null : found;
}

function cureBy(remedy: Remedy, job: CureJob, host: Host): Cure | undefined {
  const {
    terms,
    locks,
    finding: { fight },
  } = job;
  switch (remedy.tune) {
    case 'weapon': {
      const { name } = remedy;
      const {
        reached,
        answers: [answer],
      } = tune({ terms, weapon: name, locks, answers: 1, tolerance: TOLERANCE }, host);
      if (!reached || !answer?.points) return undefined;
      return {
        summary: `${name}: ${answer.summary}`,
        changes: { weapons: { [name]: answer.table } },
      };
    }
    case 'class': {
      const { name } = remedy;
      const { levels, changed, summary, scores } = tuneClass(
        { terms, name, levels: range(1, Math.max(...remedy.levels)), tolerance: TOLERANCE },
        host,
      );
      const isCured = scores.every(
        ({ level, reached }) => reached || !remedy.levels.includes(level),
      );
      return changed && isCured ? { summary, changes: { classes: { [name]: levels } } } : undefined;
    }
    case 'ability': {
      const { name, target, loadout } = remedy;
      const rules = withLibrary(terms.ruleset, terms.abilities)[name] ?? [];
      const tuning: AbilityTuneJob = {
        terms,
        ability: name,
        loadout,
        ground: needsCrowd(rules) ? 'crowd' : 'duel',
        target: { gain: target },
        tolerance: TOLERANCE,
      };
      const {
        reached,
        answers: [answer],
      } = tuneAbility(tuning, host);
      if (!reached || !answer) return undefined;
      return rewriting(answer.abilities);
    }
    case 'optional': {
      const { name } = remedy;
      const rules = withLibrary(terms.ruleset, terms.abilities)[name] ?? [];
      const certain = rules.map(({ optional: _optional, ...rule }) => rule);
      const summary = `${name} stops being optional, so nobody is asked.`;
      return { summary, changes: { abilities: { [name]: certain } } };
    }
    case 'combination':
      return weakened(remedy.names, terms, fight);
    case 'options':
      return withUsualOption(remedy.usualRounds, terms, fight);
  }
}

const rewriting = (abilities: Abilities): Cure => ({
  summary: Object.entries(abilities)
    .map(([name, rules]) => `${name} becomes: ${describeAbility(rules)}`)
    .join(' '),
  changes: { abilities },
});

function play(terms: Terms, scenario: Values, watched: boolean): Played {
  const outcome = playBout(boutOf(terms.ruleset, scenario, watched));
  if ('refused' in outcome) throw new InputError(outcome.refused);
  return outcome;
}

/** The smallest change to one number after which the parts are no combination, and still work. */
function weakened(names: readonly string[], terms: Terms, fight: Values): Cure | undefined {
  const known = withLibrary(terms.ruleset, terms.abilities);
  const isCured = (changed: Abilities): boolean => {
    const abilities = mergeAbilities(Object(fight.abilities), changed);
    const scoreWith = (held: readonly string[]): Played['score'] => {
      const fighters = [fight.fighters]
        .flat()
        .map((fighter) =>
          valueIn(fighter, 'abilities') ? { ...Object(fighter), abilities: held } : fighter,
        );
      return play(terms, { ...fight, abilities, fighters }, false).score;
    };
    const together = scoreWith(names);
    const apart = names.map((name) => scoreWith([name]));
    return together.value > 0.5 && excessOf(together, apart).value < EXCESS.least;
  };
  const numbers = names.flatMap((name) => numbersOf(name, known));
  const tries = range(1, MOST_STEPS).flatMap((step) =>
    numbers.flatMap((number) => {
      const { value, least, most } = number;
      // A limit that the rule lacks is tried from loose to tight.
      const values =
        value === undefined ? [least + MOST_STEPS - step] : [value - step, value + step];
      return values.filter((to) => to >= least && to <= most).map((to) => ({ number, to }));
    }),
  );
  const found = tries.find(
    ({ number, to }) => unlessRefused(() => isCured(number.set({}, to))) === true,
  );
  return found && rewriting(found.number.set({}, found.to));
}

/** The first option, or one item of it, whose going ends a stall. */
function withUsualOption(usualRounds: number, terms: Terms, fight: Values): Cure | undefined {
  const ruleset = builtIn(terms.ruleset);
  const { options = {} } = terms;
  const tries = Object.entries(options)
    .filter(([key]) => key !== 'bands')
    .flatMap(([key, value]) => {
      const rest = Object.fromEntries(Object.entries(options).filter(([other]) => other !== key));
      const shorter =
        Array.isArray(value) && value.length > 1
          ? value.map((_, place) => value.toSpliced(place, 1))
          : [];
      return [...shorter.map((items) => ({ ...rest, [key]: items })), rest];
    });
  const cured = tries.find((tried) => {
    const { course } = play(terms, { ...fight, options: tried }, true);
    return course !== undefined && symptomOf(course, usualRounds, 1) === undefined;
  });
  if (cured === undefined) return undefined;
  const kept = optionsInWords(ruleset, cured);
  const dropped = optionsInWords(ruleset, options).filter((rule) => !kept.includes(rule));
  return { summary: `Drop this rule: ${listed(dropped)}.`, changes: { options: cured } };
}
