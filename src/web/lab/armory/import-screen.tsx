import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RULESET_IDS, type RulesetId } from '../../../content/tables/armory.ts';
import { ONLY_MONSTERS } from '../../../content/tables/read/report.ts';
import { toolsFor } from '../../../lab/workbench/games.ts';
import { descriptionFor } from '../../../rulesets/index.ts';
import { SelectField } from '../../kit/fields.tsx';
import { Notice } from '../../kit/notices.tsx';
import { HandOver, PasteBox, pastedIn, pasteStore } from '../../kit/paste-box.tsx';
import { Heading } from '../parts/heading.tsx';
import { RulebookPreview } from '../rulebook-screen.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { TYPING_PAUSE_MS, useLab } from '../work/use-lab.ts';
import type { ScreenProps } from '../workspace.ts';
import { WeaponsPreview } from './weapons-preview.tsx';

const FILE_TYPES = '.txt,.md,.csv,.tsv,.xlsx,.yaml,.yml,.json,text/*';
const QUILLON_LINK = /^\s*\S*(#\/link\/\S+)\s*$/;

export function ImportScreen({ workspace }: ScreenProps): JSX.Element {
  const source = pastedIn('weapons');
  const [readAs, setReadAs] = useState<RulesetId | 'either'>('either');
  const text = typeof source === 'string' ? source : '';
  const link = QUILLON_LINK.exec(text)?.[1];
  const ruleset = readAs === 'either' ? undefined : readAs;
  const job = useLab(
    'readTables',
    source === null || link ? null : { source, ruleset },
    TYPING_PAUSE_MS,
  );
  const clear = (): void => pasteStore.remove('weapons');
  const found = job.output;
  return (
    <>
      <Heading
        title="Import"
        lead="A whole rulebook, or weapons from a blog post, a spreadsheet, Markdown, YAML, JSON or Foundry. Nothing is saved until you say so."
      />
      <div class="abreast import">
        <PasteBox
          box="weapons"
          accept={FILE_TYPES}
          label="Paste your tables, or a link from a friend"
          example={toolsFor(workspace.ruleset).pasted}
        >
          <SelectField
            label="Read them as"
            value={readAs}
            choices={[
              { value: 'either', label: 'Whichever ruleset fits' },
              ...RULESET_IDS.map((value) => ({
                value,
                label: `${descriptionFor(value).title} weapons`,
              })),
            ]}
            onChange={setReadAs}
          />
        </PasteBox>
        <div class="stack">
          {source === null && (
            <p class="blank">What is found appears here, as you paste or type.</p>
          )}
          {link && (
            <div class="blank">
              <p>That is a link from another Quillon.</p>
              <a class="button primary" href={link} onClick={clear}>
                See what it holds
              </a>
            </div>
          )}
          <JobStatus job={job} doing="Reading" />
          {job.error?.message.endsWith(ONLY_MONSTERS) && (
            <HandOver from="weapons" to="monsters" href="#/bestiary/paste">
              Take them to the bestiary
            </HandOver>
          )}
          {found && 'warnings' in found && found.warnings.length > 0 && (
            <Notice tone="warning">{found.warnings.join('\n')}</Notice>
          )}
          {found &&
            ('rulebook' in found ? (
              <RulebookPreview rulebook={found.rulebook} note="Imported" onSaved={clear} />
            ) : (
              <WeaponsPreview armory={found} note="Imported" onSaved={clear} />
            ))}
        </div>
      </div>
    </>
  );
}
