import type { WatchingHost } from '../../../lab/abilities/worth.ts';
import { assess } from '../../../lab/workbench/assess/assess.ts';
import type { AssessJob } from '../../../lab/workbench/jobs.ts';
import type { Assessment } from '../../../lab/workbench/results.ts';

export type NamedAssessJob = AssessJob & { readonly weapons: readonly string[] };

/**
 * Against fixed opponents a weapon's score owes nothing to the rest of the armory. So the weapons
 * asked about come first, in ever larger batches, and their scores show while the others wait.
 */
export function assessInStages(
  job: NamedAssessJob,
  { scores, onProgress, onPart }: WatchingHost<Assessment>,
): Assessment {
  const opponents = (job.yardstick?.kind === 'duels' && job.yardstick.opponents) || [];
  const own = Object.entries(job.terms.weapons ?? {});
  const queue = [...new Set([...job.weapons, ...own.map(([name]) => name)])];
  let done = 0;
  for (;;) {
    const size = opponents.length === 0 ? queue.length : Math.min(queue.length, 4 * done || 1);
    const batch = new Set(queue.slice(0, size));
    const weapons = own.filter(([name]) => batch.has(name) || opponents.includes(name));
    const stage = {
      ...job,
      terms: { ...job.terms, weapons: Object.fromEntries(weapons) },
      weapons: job.weapons.filter((name) => batch.has(name)),
    };
    const soFar = assess(stage, {
      scores,
      onProgress: (share) => onProgress?.(Math.max(done, share * size) / queue.length),
    });
    if (size === queue.length) return soFar;
    onPart?.(size / queue.length, soFar);
    done = size;
  }
}
