import { ArrowLeftRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { percentTo } from '../../../core/wording.ts';
import { supportedDigits, WIDE_BOUND } from '../../../lab/certainty.ts';
import { bestPlayCharts } from '../../../lab/charts/best-play.ts';
import { fightOn } from '../../../lab/workbench/baseline.ts';
import { toolsFor } from '../../../lab/workbench/games.ts';
import type { Odds } from '../../../solve/solution.ts';
import { Button } from '../../kit/button.tsx';
import { parseEncounter } from '../../rulebook/encounters.ts';
import { navigate } from '../../shell/router.ts';
import { duelAddress } from '../addresses.ts';
import { namesOf } from '../entries.ts';
import { Charts } from '../parts/chart-figure.tsx';
import { Digest } from '../parts/digest.tsx';
import { FightItButton } from '../parts/fight-buttons.tsx';
import { FigureList, OddsBar } from '../parts/figure-list.tsx';
import { Heading } from '../parts/heading.tsx';
import { RulesButton } from '../parts/rules-fields.tsx';
import { ShareLink } from '../parts/share-link.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { useLab } from '../work/use-lab.ts';
import type { ScreenProps } from '../workspace.ts';
import { duellists, LoadoutFields, loadoutFrom } from './loadout-fields.tsx';

/** A smaller chance than this would read as 0.0%. */
const LEAST_DRAW_SHOWN = 0.0005;
/** Where a fight is slow to study and full of picks, fewer than usual are enough. */
const SLOW_FIGHTS_STUDIED = 600;

export function DuelScreen({ workspace, query }: ScreenProps): JSX.Element {
  const first = loadoutFrom(workspace, query.getAll('first'), 0);
  const second = loadoutFrom(workspace, query.getAll('second'), 1);
  const fighters = duellists([first, second]);
  const [name = '', foe = ''] = namesOf(fighters);
  const scenario = fightOn(workspace.terms, fighters);
  const odds = useLab('odds', scenario);
  const fights = toolsFor(workspace.ruleset).slow ? SLOW_FIGHTS_STUDIED : undefined;
  const play = useLab(
    'bestPlay',
    odds.output ? { scenario, fights, baseline: workspace.terms.baseline } : null,
  );
  const show = (first: readonly string[], second: readonly string[]): void =>
    navigate(duelAddress(workspace.ruleset, first, second), { replace: true });
  const side = (
    owner: string,
    loadout: typeof first,
    onChange: (weapons: string[]) => void,
  ): JSX.Element => (
    <div class="stack">
      <LoadoutFields workspace={workspace} owner={owner} loadout={loadout} onChange={onChange} />
      <div class="row digests">
        {loadout.map(({ table }, hand) => (
          <Digest ruleset={workspace.ruleset} key={hand} table={table} />
        ))}
      </div>
    </div>
  );
  const againstBot = fighters.map((fighter, place) => ({
    ...fighter,
    bot: place > 0 ? 'best' : undefined,
  }));
  return (
    <>
      <Heading
        title={`${name} against ${foe}`}
        lead="The exact odds when both play as well as anyone can, and how they do it."
      >
        <FightItButton scenario={fightOn(workspace.terms, againstBot)} />
        <Button icon={ArrowLeftRight} onClick={() => show(namesOf(second), namesOf(first))}>
          Swap
        </Button>
        <ShareLink
          parcel={() => ({
            kind: 'encounter',
            encounter: parseEncounter({ name: 'A duel', scenario }),
          })}
        />
        <RulesButton workspace={workspace} />
      </Heading>
      <section class="card stack" aria-label="The odds">
        <div class="abreast">
          {side('Your', first, (weapons) => show(weapons, namesOf(second)))}
          {side('Their', second, (weapons) => show(namesOf(first), weapons))}
        </div>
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
          <h2>How to play {name}</h2>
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
  const job = useLab('outlook', { scenario, botsOnly: true });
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
