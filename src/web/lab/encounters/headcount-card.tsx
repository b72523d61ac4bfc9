import type { JSX } from 'preact';
import { parseScenario } from '../../../content/scenario.ts';
import { headcountJob } from '../../../lab/jobs/headcount.ts';
import { groupNamed, withCount } from '../../../lab/workbench/encounters/groups.ts';
import type { Headcount } from '../../../lab/workbench/results.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { openBuilder } from '../../builder/open.ts';
import { Button } from '../../kit/button.tsx';
import { attempt } from '../../kit/notices.tsx';
import { currentQuery } from '../address-settings.ts';
import { JobCard } from '../work/job-card.tsx';
import { samplingInAddress } from './sampling.tsx';

/** Finds how many of a monster give the party a chosen chance to win. */
export function HeadcountCard({ scenario }: { scenario: unknown }): JSX.Element {
  const build = ({ party, monster }: Headcount, count: number): void => {
    const whole = parseScenario(scenario, rulesets).scenario;
    const fighters = withCount(whole.fighters, groupNamed(monster, whole.fighters), count);
    // The builder shows the first side's chance, and is told how these bots played.
    const ledByParty = fighters.toSorted(
      (a, b) => Number(b.side === party) - Number(a.side === party),
    );
    openBuilder({ ...whole, fighters: ledByParty }, `?${currentQuery()}&bots=true`);
  };
  return (
    <JobCard
      job={headcountJob}
      // The same fights among the same bots as in the card above, so that the two agree.
      subject={{ ...samplingInAddress().sampling, botsOnly: true, scenario }}
      title="How many monsters?"
      button={{ label: 'Find the number' }}
      offer={(answer) => (
        <div class="row apart">
          <p class="verdict-words" role="status">
            {answer.message}
          </p>
          <div class="row">
            {answer.around.map(({ count }) => (
              <Button key={count} onClick={() => attempt(() => build(answer, count))}>
                Build it with {count}
              </Button>
            ))}
          </div>
        </div>
      )}
    />
  );
}
