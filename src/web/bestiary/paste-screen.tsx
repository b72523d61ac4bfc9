import type { JSX } from 'preact';
import type { Ruleset } from '../../core/ruleset.ts';
import { createRunner } from '../jobs/runner.ts';
import { useJob } from '../jobs/use-job.ts';
import { Button } from '../kit/button.tsx';
import { FileButton } from '../kit/file-button.tsx';
import { Notice } from '../kit/notices.tsx';
import { HandOver, isBlank, PasteBox, sourceOf, useSource } from '../kit/paste-box.tsx';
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
  const [source, setSource] = useSource();
  const input = isBlank(source) ? null : { source, ruleset: ruleset.id };
  const { status, latest, error } = useJob(runner, 'read', input, TYPING_PAUSE_MS);
  return (
    <>
      <div class="card stack">
        <PasteBox
          label="Paste stat lines as the book prints them, one monster or hundreds"
          example={EXAMPLE}
          source={source}
          onChange={setSource}
        />
        <div class="row">
          <FileButton accept={FILE_TYPES} onFile={(file) => setSource(sourceOf(file))}>
            Open a file
          </FileButton>
          {input === null && <Button onClick={() => setSource(EXAMPLE)}>Try an example</Button>}
          {status === 'running' && <progress aria-label="Reading" />}
        </div>
      </div>
      {error && <Notice tone="error">{error.message}</Notice>}
      {latest && 'weaponsOf' in latest && (
        <Notice>
          <div class="row apart">
            These are weapons, not monsters.
            <HandOver source={source} href={labAddress(latest.weaponsOf, 'import')}>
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
