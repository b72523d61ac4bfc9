/** Looks for a change to the rulebook that ends a finding. */
import { mergeAbilities, withLibrary } from '../../content/tables/abilities.ts';
import type { Abilities } from '../../core/ability.ts';
import { optionsInWords, type Values, valueIn } from '../../core/described.ts';
import { InputError, unlessRefused } from '../../core/errors.ts';
import { range } from '../../core/lists.ts';
import { listed } from '../../core/wording.ts';
import { builtIn } from '../../rulesets/index.ts';
import { numbersOf } from '../abilities/numbers.ts';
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
}

/** A cure must bring a score this near its target, which is well inside the threshold. */
const TOLERANCE = 0.05;
/** One number of a combination is moved this far at most. */
const MOST_STEPS = 6;

/** Null if tuning finds none. */
export function cure({ terms, finding }: CureJob, host: Host = {}): Cure | null {
  const { remedy, fight } = finding;
  const found = remedy && unlessRefused(() => cureBy(remedy, terms, fight, host));
  return found === undefined || found instanceof InputError ? null : found;
}

function cureBy(remedy: Remedy, terms: Terms, fight: Values, host: Host): Cure | undefined {
  switch (remedy.tune) {
    case 'weapon': {
      const { name } = remedy;
      const {
        reached,
        answers: [answer],
      } = tune({ terms, weapon: name, answers: 1, tolerance: TOLERANCE }, host);
      if (!reached || !answer?.points) return undefined;
      return {
        summary: `${name}: ${answer.summary}`,
        changes: { weapons: { [name]: answer.table } },
      };
    }
    case 'class': {
      const { name } = remedy;
      const { levels, changed, summary, scores } = tuneClass(
        { terms, name, tolerance: TOLERANCE },
        host,
      );
      const isCured = scores.every(
        ({ level, reached }) => reached || !remedy.levels.includes(level),
      );
      return changed && isCured ? { summary, changes: { classes: { [name]: levels } } } : undefined;
    }
    case 'ability': {
      const { name, target, loadout } = remedy;
      const job = { terms, ability: name, loadout, target: { gain: target }, tolerance: TOLERANCE };
      const {
        reached,
        answers: [answer],
      } = tuneAbility(job, host);
      if (!reached || !answer) return undefined;
      return { summary: `${name}: ${answer.summary}.`, changes: { abilities: answer.abilities } };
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
  if (found === undefined) return undefined;
  const { number, to } = found;
  const change = number.value === undefined ? `${to}` : `from ${number.value} to ${to}`;
  return {
    summary: `${number.ability}: ${number.label} ${change}.`,
    changes: { abilities: number.set({}, to) },
  };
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
