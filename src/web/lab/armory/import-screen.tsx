import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RULESET_IDS, type RulesetId } from '../../../content/tables/armory.ts';
import { ONLY_MONSTERS } from '../../../content/tables/read/report.ts';
import { toolsFor } from '../../../lab/workbench/games.ts';
import { descriptionFor } from '../../../rulesets/index.ts';
import { Button } from '../../kit/button.tsx';
import { SelectField } from '../../kit/fields.tsx';
import { FileButton } from '../../kit/file-button.tsx';
import { Notice } from '../../kit/notices.tsx';
import { HandOver, isBlank, PasteBox, sourceOf, useSource } from '../../kit/paste-box.tsx';
import { Heading } from '../parts/heading.tsx';
import { RulebookPreview } from '../rulebook-screen.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { TYPING_PAUSE_MS, useLab } from '../work/use-lab.ts';
import type { ScreenProps } from '../workspace.ts';
import { WeaponsPreview } from './weapons-preview.tsx';

const FILE_TYPES = '.txt,.md,.csv,.tsv,.xlsx,.yaml,.yml,.json,text/*';
const QUILLON_LINK = /^\s*\S*(#\/link\/\S+)\s*$/;

export function ImportScreen({ workspace }: ScreenProps): JSX.Element {
  const [source, setSource] = useSource();
  const [readAs, setReadAs] = useState<RulesetId | 'either'>('either');
  const text = typeof source === 'string' ? source : '';
  const link = QUILLON_LINK.exec(text)?.[1];
  const isEmpty = isBlank(source);
  const ruleset = readAs === 'either' ? undefined : readAs;
  const job = useLab('readTables', isEmpty || link ? null : { source, ruleset }, TYPING_PAUSE_MS);
  const found = job.output;
  return (
    <>
      <Heading
        title="Import weapons"
        lead="From a blog post, a spreadsheet, Markdown, YAML, JSON or Foundry; or a whole rulebook. Nothing is saved until you say so."
      />
      <div class="abreast import">
        <div class="card stack">
          <PasteBox
            label="Paste your tables, or a link from a friend"
            example={toolsFor(workspace.ruleset).pasted}
            source={source}
            onChange={setSource}
          />
          <div class="controls">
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
            <FileButton accept={FILE_TYPES} onFile={(file) => setSource(sourceOf(file))}>
              Open a file
            </FileButton>
          </div>
        </div>
        <div class="stack">
          {isEmpty && (
            <div class="blank">
              <p>What is found appears here, as you paste or type.</p>
              <Button onClick={() => setSource(toolsFor(workspace.ruleset).pasted)}>
                Try an example
              </Button>
            </div>
          )}
          {link && (
            <div class="blank">
              <p>That is a link from another Quillon.</p>
              <a class="button primary" href={link}>
                See what it holds
              </a>
            </div>
          )}
          <JobStatus job={job} doing="Reading" />
          {job.error?.message.endsWith(ONLY_MONSTERS) && (
            <HandOver source={source} href="#/bestiary/paste">
              Take them to the bestiary
            </HandOver>
          )}
          {found && 'warnings' in found && found.warnings.length > 0 && (
            <Notice tone="warning">{found.warnings.join('\n')}</Notice>
          )}
          {found &&
            ('rulebook' in found ? (
              <RulebookPreview rulebook={found.rulebook} note="Imported" />
            ) : (
              <WeaponsPreview armory={found} note="Imported" />
            ))}
        </div>
      </div>
    </>
  );
}
