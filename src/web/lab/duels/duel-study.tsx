import type { ComponentChildren, JSX } from 'preact';
import { percentTo } from '../../../core/wording.ts';
import { supportedDigits, WIDE_BOUND } from '../../../lab/certainty.ts';
import { bestPlayCharts } from '../../../lab/charts/best-play.ts';
import { toolsFor } from '../../../lab/workbench/games.ts';
import type { Odds } from '../../../solve/solution.ts';
import { Charts } from '../parts/chart-figure.tsx';
import { FigureList, OddsBar } from '../parts/figure-list.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { useLab } from '../work/use-lab.ts';
import type { Workspace } from '../workspace.ts';

/** A smaller chance than this would read as 0.0%. */
const LEAST_DRAW_SHOWN = 0.0005;
/** Where a fight is slow to study and full of picks, fewer than usual are enough. */
const SLOW_FIGHTS_STUDIED = 600;

interface DuelStudyProps {
  readonly workspace: Workspace;
  /** A fight of two, as a scenario file would give it. */
  readonly scenario: object;
  readonly name: string;
  readonly foe: string;
  /** What says or sets who the two are. */
  readonly children: ComponentChildren;
}

/** The odds of a duel, and how its first fighter is best played. */
export function DuelStudy({
  workspace,
  scenario,
  name,
  foe,
  children,
}: DuelStudyProps): JSX.Element {
  const odds = useLab('odds', scenario);
  const fights = toolsFor(workspace.ruleset).slow ? SLOW_FIGHTS_STUDIED : undefined;
  const play = useLab(
    'bestPlay',
    odds.output === undefined
      ? null
      : { scenario, fights, baseline: workspace.terms.baseline, botsOnly: odds.output === null },
  );
  return (
    <>
      <section class="card stack" aria-label="The odds">
        {children}
        {odds.output && <OddsFigures odds={odds.output} name={name} foe={foe} />}
        {odds.output === null ? (
          <Estimate scenario={scenario} name={name} />
        ) : (
          <JobStatus job={odds} doing="Solving" />
        )}
      </section>
      <JobStatus job={play} doing="Studying best play" />
      {play.output && play.output.advice.length > 0 && (
        <section class="card stack">
          <h2>{play.output.exact ? `How to play ${name}` : 'How smart bots play it'}</h2>
          <ul>
            {play.output.advice.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </section>
      )}
      <div class="abreast">
        <Charts of={play.output} draw={bestPlayCharts} />
      </div>
    </>
  );
}

/** What stands in for the odds of a duel that is too large to solve. */
function Estimate({ scenario, name }: { scenario: object; name: string }): JSX.Element {
  const job = useLab('outlook', { scenario, botsOnly: true, quick: true });
  const { output } = job;
  return (
    <>
      {output && (
        <FigureList
          figures={[
            [`${name} scores`, percentTo(0, output.score)],
            ['Likely range', output.interval.map((end) => percentTo(0, end)).join(' to ')],
            ['Rounds, on average', output.rounds?.toFixed(1) ?? 'No end'],
          ]}
        />
      )}
      <p class="hint">This duel is too large to solve, so it is simulated, among smart bots.</p>
      <JobStatus job={job} doing="Simulating" />
    </>
  );
}

function OddsFigures({ odds, name, foe }: { odds: Odds; name: string; foe: string }): JSX.Element {
  const digits = supportedDigits(odds, 3);
  const chance = (share: number): string => percentTo(Math.max(0, digits - 2), share);
  const draw = ['Never ends', chance(odds.draw)] as const;
  return (
    <>
      <OddsBar {...odds} />
      <FigureList
        figures={[
          [`${name} wins`, chance(odds.win)],
          ...(odds.draw < LEAST_DRAW_SHOWN ? [] : [draw]),
          ['Rounds, on average', odds.rounds?.toFixed(1) ?? 'No end'],
          [`${foe} wins`, chance(odds.lose)],
        ]}
      />
      {digits < 3 && (
        <p class="muted">
          {WIDE_BOUND} The score is within {odds.errorBound.toPrecision(1)} of the true one.
        </p>
      )}
    </>
  );
}
