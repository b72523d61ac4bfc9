import { InputError } from '../../../core/errors.ts';
import { at, sum } from '../../../core/lists.ts';
import { resolveName } from '../../../core/names.ts';
import { BUDGETS } from '../../../solve/budgets.ts';
import { UnsolvableError } from '../../../solve/duel.ts';
import { sizeDuel } from '../../../solve/solve.ts';
import { type Fight, parseFight } from '../arena.ts';
import { methodOf, outlookOf } from '../encounters/outlook.ts';
import type { Host, SettingValue, SweepJob } from '../jobs.ts';
import type { Sweep } from '../results.ts';
import { checkSize, indexAt } from '../size.ts';
import { asWrittenIn } from './characters.ts';
import { changesCharacters, type Setting, stageOf, type Variant } from './setting.ts';
import { settingsOf, sweptFight } from './settings.ts';
import { makeValue, parseValues } from './values.ts';

const MOST_POINTS = 1_000;
/** A duel's length and its error bound take at least as much work again as its score. */
const FULL_ODDS = 2;

/** The score and the length of a fight at every value of one or two settings. */
export function sweep(job: SweepJob, host: Host = {}): Sweep {
  const base = sweptFight(job, host);
  if (job.axes.length < 1 || job.axes.length > 2) {
    throw new InputError(`A sweep varies one or two settings, not ${job.axes.length}.`);
  }
  const known = settingsOf(base);
  const names = known.map(({ setting }) => setting);
  const settings = job.axes.map(({ setting, values: given }): Setting => {
    const found = at(known, names.indexOf(resolveName('setting', setting, names)));
    const values = typeof given === 'string' ? (found.parse ?? parseValues)(given) : given;
    const distinct = new Map(values.map((value) => [makeValue(value), value]));
    return values.length === 0 ? found : { ...found, values: [...distinct.values()] };
  });
  const [across, down] = [at(settings, 0), settings[1]];
  if (across.setting === down?.setting) {
    throw new InputError(`"${across.setting}" is varied twice. Choose two different settings.`);
  }
  const size = across.values.length * (down?.values.length ?? 1);
  if (size > MOST_POINTS) {
    throw new InputError(`This sweep has ${size} points, and the limit is ${MOST_POINTS}.`);
  }
  const grid = down
    ? down.values.flatMap((second) => across.values.map((first) => [first, second]))
    : across.values.map((first) => [first]);
  // Every point is checked before any is worked out, so that a bad value is refused at once.
  const fights = grid.map((values) => vary(base, settings, values));
  const quick = settings.some(changesCharacters);
  sizeSweep(job.botsOnly || quick ? [] : fights);
  const points = fights.map((fight, index) => {
    const point = { values: at(grid, index), ...outlookOf(fight, { ...job, quick }) };
    host.onProgress?.((index + 1) / size);
    return point;
  });
  return {
    axes: settings.map(({ setting, label, values }) => ({ setting, label, values })),
    side: at(base.scenario.fighters, 0).side,
    points,
    assumes: methodOf(points, job),
  };
}

/** Only duels are solved, and one that the solver refuses is simulated like any other fight. */
function sizeSweep(fights: readonly Fight[]): void {
  const hpOf = ({ scenario }: Fight): number => sum(scenario.fighters.map(({ hp }) => hp));
  const duels = fights.filter(({ scenario }) => scenario.fighters.length === 2);
  duels.sort((a, b) => hpOf(a) - hpOf(b));
  checkSize(duels.length, (place) => {
    // No solved duel is larger, and this spares a short sweep any sizing.
    if (place === 1) return FULL_ODDS * BUDGETS.work;
    const { ruleset, scenario } = at(duels, indexAt(place, duels));
    try {
      return FULL_ODDS * sizeDuel(ruleset, scenario);
    } catch (error) {
      if (error instanceof UnsolvableError) return 0;
      throw error;
    }
  });
}

function vary(base: Fight, settings: readonly Setting[], values: readonly SettingValue[]): Fight {
  const changes = settings.map((setting, index) => ({ setting, value: values[index] ?? null }));
  const place = changes
    .map(({ setting, value }) => `${setting.setting}=${makeValue(value)}`)
    .join(', ');
  changes.sort((a, b) => stageOf(a.setting) - stageOf(b.setting));
  const changed = (variant: Variant, some: typeof changes): Fight =>
    parseFight(
      some.reduce((made, { setting, value }) => setting.set(made, value), variant),
      [base.ruleset],
    );
  const ofCharacters = changes.filter(({ setting }) => changesCharacters(setting));
  try {
    const settled = ofCharacters.length > 0 ? changed(asWrittenIn(base), ofCharacters) : base;
    return changed(settled.scenario, changes.slice(ofCharacters.length));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A value that every fighter shares is at fault only once.
    throw new InputError([{ place, message: at(error.problems, 0).message }]);
  }
}
