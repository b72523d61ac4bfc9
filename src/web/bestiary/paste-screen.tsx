import type { JSX } from 'preact';
import type { Ruleset } from '../../core/ruleset.ts';
import { createRunner } from '../jobs/runner.ts';
import { useJob } from '../jobs/use-job.ts';
import { Notice } from '../kit/notices.tsx';
import { HandOver, PasteBox, pastedIn } from '../kit/paste-box.tsx';
import { labAddress } from '../lab/addresses.ts';
import type { bestiaryJobs } from './jobs.ts';
import { Preview } from './preview.tsx';

const TYPING_PAUSE_MS = 150;
const FILE_TYPES = '.txt,.md,.csv,.tsv,.xlsx,.json,.yaml,.yml,.html,text/*';
const EXAMPLE = `Goblin: HD 1-1, AC 6 [13], Att 1 x weapon (1d6), ML 7

Reed Imp
Armor Class: 7 [12]
Hit Dice: 2+1 (10hp)
Attacks: 1 barb (1d4 + poison)
`;

const runner = createRunner<typeof bestiaryJobs>(
  () => new Worker(new URL('./bestiary.worker.ts', import.meta.url), { type: 'module' }),
);

export function PasteScreen({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const source = pastedIn('monsters');
  const input = source === null ? null : { source, ruleset: ruleset.id };
  const { status, latest, error } = useJob(runner, 'read', input, TYPING_PAUSE_MS);
  return (
    <>
      <PasteBox
        box="monsters"
        label="Paste stat lines as the book prints them, one monster or hundreds"
        example={EXAMPLE}
        accept={FILE_TYPES}
      >
        {status === 'running' && <progress aria-label="Reading" />}
      </PasteBox>
      {error && <Notice tone="error">{error.message}</Notice>}
      {latest && 'weaponsOf' in latest && (
        <Notice>
          <div class="row apart">
            These are weapons, not monsters.
            <HandOver from="monsters" to="weapons" href={labAddress(latest.weaponsOf, 'import')}>
              Take them to the Lab
            </HandOver>
          </div>
        </Notice>
      )}
      {latest && 'read' in latest && (
        <Preview ruleset={ruleset} found={latest} stale={status !== 'done'} />
      )}
    </>
  );
}
