import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseScenario } from '../../../content/scenario.ts';
import { at, indexOfBest } from '../../../core/lists.ts';
import { withCount } from '../../../lab/workbench/groups.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { openBuilder } from '../../builder/open.ts';
import { Button } from '../../kit/button.tsx';
import { NumberField, SelectField } from '../../kit/fields.tsx';
import { attempt } from '../../kit/notices.tsx';
import { headcountChart } from '../charts.ts';
import { Charts } from '../parts/chart-figure.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { useLabOnRequest } from '../work/use-lab.ts';
import { groupsIn } from './catalogue.ts';

/** Finds how many of a monster give the first side a chosen chance to win. */
export function HeadcountCard({ scenario }: { scenario: unknown }): JSX.Element {
  const groups = groupsIn(scenario);
  const party = at(groups, 0).side;
  const foes = groups.filter(({ side }) => side !== party);
  const [name, setName] = useState<string>();
  const [points, setPoints] = useState(75);
  const monster =
    foes.find((foe) => foe.name === name) ??
    at(
      foes,
      indexOfBest(foes, ({ members }) => members.length),
    );
  const job = useLabOnRequest('headcount', {
    scenario,
    monster: monster.name,
    chance: points / 100,
  });
  const answer = job.output;
  const build = (count: number): void => {
    const whole = parseScenario(scenario, rulesets).scenario;
    openBuilder({ ...whole, fighters: withCount(whole.fighters, monster, count) });
  };
  return (
    <>
      <section class="card stack" aria-label="How many monsters">
        <h2>How many monsters?</h2>
        <div class="controls">
          <SelectField
            label="Monster"
            value={monster.name}
            choices={foes.map(({ name }) => ({ value: name, label: name }))}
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
            <Button onClick={() => attempt(() => build(answer.count))}>
              Build it with {answer.count}
            </Button>
          </div>
        )}
      </section>
      <Charts of={answer} draw={headcountChart} />
    </>
  );
}
