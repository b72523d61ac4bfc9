import type { JSX } from 'preact';
import { counted, finePercent, percent, uncertain } from '../../../core/wording.ts';
import { calledOffNote } from '../../../lab/called-off.ts';
import { lengthChart } from '../../../lab/charts/fight-length.ts';
import { figure, textOf } from '../../../lab/charts/table.ts';
import type { FighterFigures, Simulation } from '../../../lab/simulation.ts';
import { FigureTable } from '../../kit/figure-table.tsx';
import { Charts, SaveChart } from '../parts/chart-figure.tsx';
import { FigureList } from '../parts/figure-list.tsx';
import { Scroller } from '../parts/scroller.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { useLab } from '../work/use-lab.ts';
import { samplingInAddress } from './sampling.tsx';

const tenths = (number: number): string => number.toFixed(1);

const chance = (share: number): string => percent(uncertain(share));

type Measured = Exclude<keyof FighterFigures, 'name' | 'side'>;

const COLUMNS: readonly (readonly [Measured, string, (figure: number) => string])[] = [
  ['dealt', 'Damage dealt', tenths],
  ['taken', 'Damage taken', tenths],
  ['down', 'Goes down', chance],
  ['actionsPerRound', 'Actions a round', (figure) => figure.toFixed(2)],
  ['shutOut', 'Rounds shut out', percent],
  ['futileAttacks', 'Attacks that do nothing', percent],
  ['downBeforeActing', 'Down before acting', percent],
  ['downInOneBlow', 'Down in one blow', percent],
  ['spoiledShots', 'Shots spoiled', percent],
];

/** Simulates a scenario, and shows the figures as they come in. */
export function SimulationCards({ scenario }: { scenario: unknown }): JSX.Element {
  const { sampling, controls } = samplingInAddress();
  const job = useLab('simulate', { scenario, ...sampling });
  const simulation = job.output;
  return (
    <>
      <section class="card stack" aria-label="How it goes" aria-busy={job.status === 'running'}>
        <h2>How it goes</h2>
        {controls}
        <JobStatus job={job} doing="Fighting" />
        {simulation && <Outcome simulation={simulation} />}
      </section>
      {simulation && <Fighters simulation={simulation} />}
      <Charts of={simulation} draw={lengthChart} />
    </>
  );
}

function Outcome({ simulation }: { simulation: Simulation }): JSX.Element {
  const { sides, draws, calledOff, fights, length, dullness } = simulation;
  const ranges = sides.map(
    ({ side, interval: [low, high] }) =>
      `${side} between ${finePercent(uncertain(low))} and ${finePercent(uncertain(high))}`,
  );
  return (
    <>
      <FigureList
        figures={[
          ...sides.map(({ side, winRate }) => [`Wins for ${side}`, chance(winRate)] as const),
          ...(draws > 0 ? [['Draws', chance(draws / fights)] as const] : []),
          ['Rounds, on average', tenths(length.mean)],
          ['Rolls', simulation.rolls.toFixed(0)],
          ['Decisions', simulation.decisions.toFixed(0)],
        ]}
      />
      <p class="hint">
        From {counted(fights, 'fight')} among bots. With 95% confidence, the true chances are:{' '}
        {ranges.join('; ')}. {calledOffNote(calledOff / fights)}
      </p>
      <h3>Signs of a dull fight</h3>
      <FigureList
        figures={COLUMNS.flatMap(([key, label, format]) => {
          const value = new Map(Object.entries(dullness)).get(key);
          return value === undefined || (key === 'spoiledShots' && value === 0)
            ? []
            : [[label, format(value)] as const];
        })}
      />
    </>
  );
}

function Fighters({ simulation: { fighters, dullness } }: { simulation: Simulation }): JSX.Element {
  const columns = COLUMNS.filter(([key]) => key !== 'spoiledShots' || dullness.spoiledShots > 0);
  const header = ['Fighter', ...columns.map(([, label]) => label)];
  const rows = fighters.map((fighter) => [
    fighter.name,
    ...columns.map(([key, , format]) => figure(fighter[key], format)),
  ]);
  return (
    <section class="card stack chart">
      <h2>Each fighter, in an average fight</h2>
      <Scroller label="Each fighter">
        <FigureTable header={header} rows={rows.map((row) => row.map(textOf))} />
      </Scroller>
      <SaveChart chart={{ name: 'fighters', title: 'each fighter', table: [header, ...rows] }} />
    </section>
  );
}
