import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { at, indexOfBest } from '../../core/lists.ts';
import type { Sheet } from '../../core/scenario.ts';
import { percent } from '../../core/wording.ts';
import { parseFight } from './arena.ts';
import { checkShare } from './goal.ts';
import { type Group, groupNamed, groupsOf, withCount } from './groups.ts';
import type { HeadcountJob, Host } from './jobs.ts';
import { methodOf, outlookOf } from './outlook.ts';
import type { Headcount } from './results.ts';

/** Finds how many of a monster give the first fighter's side a chosen chance to win. */
export function headcount(job: HeadcountJob, { onProgress }: Host = {}): Headcount {
  const chance = checkShare('chance', job.chance);
  const { scenario } = parseFight(job.scenario);
  const sheets: readonly Sheet[] = scenario.fighters;
  const party = at(sheets, 0).side;
  const monster = monsterIn(sheets, party, job.monster);
  const most = LIMITS.fighters - sheets.length + monster.members.length;

  const tried: Headcount['tried'][number][] = [];
  const isBeatable = (count: number): boolean => {
    const fight = parseFight({ ...scenario, fighters: withCount(sheets, monster, count) });
    const found = outlookOf(fight, job);
    tried.push({ count, ...found });
    onProgress?.(tried.length / (tried.length + 2));
    return found.win >= chance;
  };
  // Doubling first keeps the fights small, since a crowd is slow to simulate.
  let [few, many] = [0, 1];
  while (few < most && isBeatable(many)) [few, many] = [many, Math.min(most, 2 * many)];
  while (many - few > 1) {
    const middle = Math.floor((few + many) / 2);
    if (isBeatable(middle)) few = middle;
    else many = middle;
  }

  tried.sort((a, b) => a.count - b.count);
  const around = tried.filter(({ count }) => count === few || count === many);
  const nearest = indexOfBest(around, ({ win }) => -Math.abs(win - chance));
  const { count, win } = at(around, nearest);
  const other = around[1 - nearest];
  const aside = other
    ? `Against ${other.count}, it wins ${percent(other.win)}.`
    : few === 0
      ? `Even one is too many for a chance of ${percent(chance)}: weaken it.`
      : `That is as many as a fight can hold, and too few to bring it down to ${percent(chance)}.`;
  return {
    monster: monster.name,
    count,
    win,
    tried,
    message: `Against ${count} \u00d7 ${monster.name}, ${party} wins ${percent(win)} of the time. ${aside}`,
    assumes: methodOf(tried, job),
  };
}

function monsterIn(sheets: readonly Sheet[], party: string, given?: string): Group {
  if (given === undefined) {
    const foes = groupsOf(sheets).filter(({ side }) => side !== party);
    return at(
      foes,
      indexOfBest(foes, ({ members }) => members.length),
    );
  }
  const group = groupNamed(given, sheets);
  if (group.side !== party) return group;
  throw new InputError(
    `${group.name} is on the first fighter's side, whose chance to win is measured. Name a foe.`,
  );
}
