import type { JSX } from 'preact';
import { type Campaign, type Plan, planOf } from '../../campaign/campaign.ts';
import { at } from '../../core/lists.ts';
import type { EncounterOdds, EveningOdds } from '../../lab/evening.ts';
import {
  against,
  calledOffIn,
  methodOf,
  type Worded,
  waysOf,
  wordChance,
  wordHp,
} from '../../lab/evening-words.ts';
import type { OddsBothWays } from '../../lab/prospects.ts';
import { createRunner } from '../jobs/runner.ts';
import { useJob } from '../jobs/use-job.ts';
import { Notice } from '../kit/notices.tsx';
import type { campaignJobs, Forecast } from './jobs.ts';

const PAUSE_MS = 200;

const runner = createRunner<typeof campaignJobs>(
  () => new Worker(new URL('./campaign.worker.ts', import.meta.url), { type: 'module' }),
);

/** The odds of each evening against the party as it stands. They sharpen as more are played. */
export function useForecasts(campaign: Campaign, evenings: readonly Plan['evening'][]): Forecast[] {
  const plan = { ...planOf(campaign), evening: [] };
  const input = evenings.length > 0 ? { plan, evenings } : null;
  const { output, error } = useJob(runner, 'forecast', input, PAUSE_MS);
  return evenings.map((_, place) =>
    error ? { problem: error.message } : (output?.[place] ?? null),
  );
}

interface FiguresProps {
  readonly odds: OddsBothWays;
  /** By heading. */
  readonly columns: Readonly<Record<string, (odds: EveningOdds) => Worded>>;
}

/** A row for each way of playing the foes. */
export const Figures = ({ odds, columns }: FiguresProps): JSX.Element => (
  <table class="odds">
    <thead>
      <tr>
        {odds.careless && <th scope="col">Foes</th>}
        {Object.keys(columns).map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {waysOf(odds).map((way) => (
        <tr key={way.foes}>
          {way.foes && <th scope="row">{way.foes}</th>}
          {Object.entries(columns).map(([heading, word]) => {
            const { figure, range } = word(way.odds);
            return (
              <td key={heading}>
                <strong>{figure}</strong> <span class="hint">{range}</span>
              </td>
            );
          })}
        </tr>
      ))}
    </tbody>
  </table>
);

/** The figures of the encounter at one place in an evening. */
export function EncounterFigures(props: { odds: OddsBothWays; place: number }): JSX.Element {
  const own = ({ encounters }: EveningOdds): EncounterOdds => at(encounters, props.place);
  const notes = waysOf(props.odds).flatMap((way) =>
    calledOffIn(own(way.odds)).map((note) => against(way, note)),
  );
  return (
    <>
      <Figures
        odds={props.odds}
        columns={{
          'Party wins': (odds) => wordChance(own(odds).win),
          'Someone falls': (odds) => wordChance(own(odds).falls),
          'HP cost': (odds) => wordHp(own(odds).hpCost),
        }}
      />
      {notes.length > 0 && <p class="hint">{notes.join(' ')}</p>}
    </>
  );
}

/** The odds of one encounter alone. */
export function Odds({ forecast }: { forecast: Forecast | undefined }): JSX.Element {
  if (forecast && 'problem' in forecast) return <Notice>{forecast.problem}</Notice>;
  return (
    <div class="odds-box">
      {forecast && <EncounterFigures odds={forecast} place={0} />}
      <p class="hint">{forecast ? methodOf(forecast, 'fight') : 'Working out the odds…'}</p>
    </div>
  );
}
