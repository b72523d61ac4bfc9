import { InputError } from '../../../core/errors.ts';
import { at } from '../../../core/lists.ts';
import { resolveName } from '../../../core/names.ts';
import { type Fight, parseFight } from '../arena.ts';
import { methodOf, outlookOf } from '../encounters/outlook.ts';
import type { Host, SettingValue, SweepJob } from '../jobs.ts';
import type { Sweep } from '../results.ts';
import { type Setting, settingsOf, sweptScenario, type Variant } from './settings.ts';
import { makeValue, parseValues } from './values.ts';

const MOST_POINTS = 1_000;

/** The score and the length of a fight at every value of one or two settings. */
export function sweep(job: SweepJob, { onProgress }: Host = {}): Sweep {
  const scenario = sweptScenario(job);
  if (job.axes.length < 1 || job.axes.length > 2) {
    throw new InputError(`A sweep varies one or two settings, not ${job.axes.length}.`);
  }
  const known = settingsOf(scenario);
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
  const fights = grid.map((values) => vary(scenario, settings, values));
  const points = fights.map((fight, index) => {
    const point = { values: at(grid, index), ...outlookOf(fight, job) };
    onProgress?.((index + 1) / size);
    return point;
  });
  return {
    axes: settings.map(({ setting, label, values }) => ({ setting, label, values })),
    side: at<{ side: string }>(scenario.fighters, 0).side,
    points,
    assumes: methodOf(points, job),
  };
}

function vary(base: Variant, settings: readonly Setting[], values: readonly SettingValue[]): Fight {
  const changes = settings.map((setting, index) => ({ setting, value: values[index] ?? null }));
  const place = changes
    .map(({ setting, value }) => `${setting.setting}=${makeValue(value)}`)
    .join(', ');
  changes.sort((a, b) => Number(a.setting.renames ?? 0) - Number(b.setting.renames ?? 0));
  try {
    return parseFight(changes.reduce((made, { setting, value }) => setting.set(made, value), base));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A value that every fighter shares is at fault only once.
    throw new InputError([{ place, message: at(error.problems, 0).message }]);
  }
}
