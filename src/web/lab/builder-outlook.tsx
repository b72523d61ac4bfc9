import { OddsBar } from './parts/figure-list.tsx';
import './lab.css';
import type { JSX } from 'preact';
import * as z from 'zod';
import { LIMITS } from '../../core/limits.ts';
import { counted, percent } from '../../core/wording.ts';
import { calledOffNote } from '../../lab/called-off.ts';
import { TARGETS } from '../../lab/workbench/encounters/outlook.ts';
import type { Draft } from '../builder/draft.ts';
import { parseEncounter } from '../rulebook/encounters.ts';
import { titleOf } from '../table/captions.ts';
import { addressSetting } from './address-settings.ts';
import { samplingInAddress } from './encounters/sampling.tsx';
import { SaveEncounterButton } from './encounters/save-encounter.tsx';
import { ShareLink } from './parts/share-link.tsx';
import { JobStatus } from './work/job-status.tsx';
import { TYPING_PAUSE_MS, useLab } from './work/use-lab.ts';

/** For a playable draft in the builder: its chance to win, and ways to keep it or send it. */
export function BuilderOutlook({ draft }: { draft: Draft }): JSX.Element {
  // A fight that comes from the Lab is judged as it was there.
  const { sampling } = samplingInAddress();
  const [botsOnly] = addressSetting('bots', z.boolean(), false);
  const job = useLab('outlook', { ...sampling, botsOnly, scenario: draft }, TYPING_PAUSE_MS);
  const aim = sampling.targeting ? `, which attack ${TARGETS[sampling.targeting]}` : '';
  const outlook = job.latest;
  const name = titleOf(draft.fighters).slice(0, LIMITS.nameLength);
  const encounter = parseEncounter({ name, scenario: draft });
  const rounds = outlook?.rounds && `, in about ${counted(Math.round(outlook.rounds), 'round')}`;
  return (
    <section class="card stack lab" aria-label="Chance to win" aria-busy={job.status === 'running'}>
      <div class="row apart lab-heading">
        <div aria-live="polite">
          <p class="verdict-score">
            <strong>{outlook ? percent(outlook.win) : '…'}</strong> chance for{' '}
            {draft.fighters[0]?.side} to win
          </p>
          <p class="hint">
            {outlook &&
              `${outlook.exact ? 'Exact, if people play at their best' : `Estimated, with bots playing everyone${aim}`}${rounds || ''}.`}
          </p>
          {outlook && outlook.calledOff > 0 && (
            <p class="hint">{calledOffNote(outlook.calledOff)}</p>
          )}
        </div>
        <div class="row">
          <SaveEncounterButton encounter={encounter} />
          <ShareLink parcel={() => ({ kind: 'encounter', encounter })} />
        </div>
      </div>
      <OddsBar
        win={outlook?.win ?? 0}
        draw={outlook ? 0 : 1}
        lose={outlook ? 1 - outlook.win : 0}
      />
      <JobStatus job={job} doing="Working it out" />
    </section>
  );
}
