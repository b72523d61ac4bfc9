import type { JSX } from 'preact';
import { parseScenario } from '../../../content/scenario.ts';
import { at } from '../../../core/lists.ts';
import { wholeNumber } from '../../../core/shapes.ts';
import { headcountChart } from '../../../lab/charts/reports.ts';
import { foesOf, partyOf, withCount } from '../../../lab/workbench/encounters/groups.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { openBuilder } from '../../builder/open.ts';
import { Button } from '../../kit/button.tsx';
import { NumberField, SelectField } from '../../kit/fields.tsx';
import { attempt } from '../../kit/notices.tsx';
import { addressSetting, currentQuery, textSetting } from '../address-settings.ts';
import { namesOf } from '../entries.ts';
import { Charts } from '../parts/chart-figure.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { useLabOnRequest } from '../work/use-lab.ts';
import { samplingInAddress } from './sampling.tsx';

/** Finds how many of a monster give the party a chosen chance to win. */
export function HeadcountCard({ scenario }: { scenario: unknown }): JSX.Element {
  const whole = parseScenario(scenario, rulesets).scenario;
  const sides = [...new Set(whole.fighters.map(({ side }) => side))];
  const [side, setSide] = textSetting('party');
  const party = sides.includes(side) ? side : partyOf(whole.fighters);
  const foes = foesOf(party, whole.fighters);
  const [name, setName] = textSetting('monster');
  const [points, setPoints] = addressSetting('chance', wholeNumber(1, 99), 75);
  const monster = foes.find((foe) => foe.name === name) ?? at(foes, 0);
  const job = useLabOnRequest('headcount', {
    // The same fights among the same bots as in the card above, so that the two agree.
    ...samplingInAddress().sampling,
    botsOnly: true,
    scenario,
    party,
    monster: monster.name,
    chance: points / 100,
  });
  const answer = job.output;
  const build = (count: number): void => {
    const fighters = withCount(whole.fighters, monster, count);
    // The builder shows the first side's chance, and is told how these bots played.
    const ledByParty = fighters.toSorted(
      (a, b) => Number(b.side === party) - Number(a.side === party),
    );
    openBuilder({ ...whole, fighters: ledByParty }, `?${currentQuery()}&bots=true`);
  };
  return (
    <>
      <section class="card stack" aria-label="How many monsters">
        <h2>How many monsters?</h2>
        <div class="controls">
          <SelectField label="The party" value={party} choices={sides} onChange={setSide} />
          <SelectField
            label="Monster"
            value={monster.name}
            choices={namesOf(foes)}
            onChange={setName}
          />
          <NumberField
            label={`Chance for ${party} to win, in %`}
            min={1}
            max={99}
            value={points}
            onChange={setPoints}
          />
          <Button onClick={job.start}>Find the number</Button>
        </div>
        <JobStatus job={job} doing="Trying numbers" />
        {answer && (
          <div class="row apart">
            <p class="verdict-words" role="status">
              {answer.message}
            </p>
            <div class="row">
              {answer.around.map(({ count }) => (
                <Button key={count} onClick={() => attempt(() => build(count))}>
                  Build it with {count}
                </Button>
              ))}
            </div>
          </div>
        )}
      </section>
      <Charts of={answer} draw={headcountChart} />
    </>
  );
}
