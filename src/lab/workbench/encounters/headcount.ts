import { InputError } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { at, indexOfBest } from '../../../core/lists.ts';
import { resolveName } from '../../../core/names.ts';
import type { Sheet } from '../../../core/scenario.ts';
import { listed, percent } from '../../../core/wording.ts';
import { parseFight } from '../arena.ts';
import type { HeadcountJob, Host } from '../jobs.ts';
import type { Headcount, Outlook } from '../results.ts';
import { checkShare } from '../tune/goal.ts';
import { foesOf, type Group, groupNamed, partyOf, withCount } from './groups.ts';
import { methodOf, outlookOf } from './outlook.ts';

/** Finds how many of a monster give the party a chosen chance to win. */
export function headcount(job: HeadcountJob, { onProgress, rulesets }: Host = {}): Headcount {
  const chance = checkShare('chance', job.chance);
  const { scenario } = parseFight(job.scenario, rulesets);
  const sheets: readonly Sheet[] = scenario.fighters;
  const { party, monster } = opposedIn(sheets, job);
  const most = LIMITS.fighters - sheets.length + monster.members.length;

  const against = (count: number): Outlook =>
    outlookOf(
      parseFight({ ...scenario, fighters: withCount(sheets, monster, count) }, rulesets),
      job,
      party,
    );

  const tried: Headcount['tried'][number][] = [];
  const isBeatable = (count: number): boolean => {
    const found = against(count);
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

  function whyOneIsTooMany(): string {
    const others = foesOf(party, withCount(sheets, monster, 0)).map(({ name }) => name);
    const without = others.length === 0 ? 1 : against(0).win;
    return without >= chance
      ? `Even one is too many for a chance of ${percent(chance)}: weaken it.`
      : `Even with none it wins only ${percent(without)}, so look to the other foes: ${listed(others)}.`;
  }
  const aside = other
    ? `Against ${other.count}, it wins ${percent(other.win)}.`
    : few === 0
      ? whyOneIsTooMany()
      : `That is as many as a fight can hold, and too few to bring it down to ${percent(chance)}.`;
  return {
    party,
    monster: monster.name,
    count,
    win,
    around: around.map(({ count, win }) => ({ count, win })),
    tried,
    message: `Against ${count} \u00d7 ${monster.name}, ${party} wins ${percent(win)} of the time. ${aside}`,
    assumes: methodOf(tried, job),
  };
}

function opposedIn(sheets: readonly Sheet[], job: HeadcountJob): { party: string; monster: Group } {
  const sides = [...new Set(sheets.map(({ side }) => side))];
  const named = job.monster === undefined ? undefined : groupNamed(job.monster, sheets);
  // Naming a monster on the likely party's side shows that the first side is meant.
  const likely = partyOf(sheets) === named?.side ? at(sides, 0) : partyOf(sheets);
  const party = job.party === undefined ? likely : resolveName('side', job.party, sides);
  const monster = named ?? at(foesOf(party, sheets), 0);
  if (monster.side !== party) return { party, monster };
  throw new InputError(
    `${monster.name} is on the party's side, whose chance to win is measured. Name a foe, or another party.`,
  );
}
