import './playtest.css';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { checkSize } from '../../../content/text.ts';
import { InputError } from '../../../core/errors.ts';
import { counted } from '../../../core/wording.ts';
import type { Playtest } from '../../../lab/playtest/results.ts';
import { playtestSections, type Section } from '../../../lab/playtest/sections.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { allCampaigns } from '../../campaign/saved-campaigns.ts';
import { Button, IconButton } from '../../kit/button.tsx';
import { FigureTable } from '../../kit/figure-table.tsx';
import { FileButton } from '../../kit/file-button.tsx';
import { attempt, notify } from '../../kit/notices.tsx';
import { fightsUnder, historyOf } from '../../playtest/own-fights.ts';
import type { Book } from '../../rulebook/books.ts';
import { handedOver } from '../../rulebook/whole.ts';
import { Scroller } from '../parts/scroller.tsx';
import { ShareLink } from '../parts/share-link.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { useLab } from '../work/use-lab.ts';
import type { Workspace } from '../workspace.ts';
import { handedIn, handIn, takeBack } from './handed-in.ts';

async function addFile(book: Book, file: File): Promise<void> {
  const { MOST_FILE_BYTES, recordsInFile } = await import('../../playtest/read-file.ts');
  checkSize(file.name, file.size, MOST_FILE_BYTES);
  const bytes = new Uint8Array(await file.arrayBuffer());
  handIn(book, { source: file.name, records: recordsInFile(bytes, file.name, rulesets) });
}

async function addOwnFights(book: Book): Promise<void> {
  const { records, missed } = await fightsUnder([handedOver(book)]);
  for (const sentence of missed) notify(sentence, 'warning');
  if (records.length === 0) throw new InputError(`This browser has no fight of ${book.name}.`);
  handIn(book, { source: 'This browser', records });
}

const Sources = ({ book }: { book: Book }): JSX.Element => (
  <div class="row">
    <ShareLink parcel={() => ({ kind: 'playtest', rulebook: handedOver(book) })}>
      Invite a group
    </ShareLink>
    <FileButton accept=".json,.zip" multiple onFile={(file) => addFile(book, file)}>
      Add files
    </FileButton>
    <Button onClick={() => attempt(() => addOwnFights(book))}>Add this browser’s fights</Button>
    {allCampaigns()
      .filter(({ ruleset, history }) => ruleset === book.ruleset && history.length > 0)
      .map((campaign) => (
        <Button
          key={campaign.id}
          onClick={() =>
            attempt(() => handIn(book, { source: campaign.name, records: historyOf(campaign) }))
          }
        >
          Add the history of {campaign.name}
        </Button>
      ))}
  </div>
);

const Findings = ({ title, sentences, table }: Section): JSX.Element => (
  <div class="stack playtest-section">
    <h3>{title}</h3>
    {sentences.map((sentence, place) => (
      <p key={place}>{sentence}</p>
    ))}
    {table && (
      <Scroller label={title}>
        <FigureTable {...table} />
      </Scroller>
    )}
  </div>
);

/** `onPlaytest` is told the present answer, or undefined while there is none. */
export function PlaytestCard(props: {
  workspace: Workspace;
  onPlaytest: (playtest: Playtest | undefined) => void;
}): JSX.Element {
  const { book, terms } = props.workspace;
  const batches = handedIn(book);
  const records = batches.flatMap((batch) => batch.records);
  const job = useLab(
    'playtest',
    records.length === 0
      ? null
      : { terms: { ...terms, monsters: handedOver(book).monsters }, records },
  );
  useEffect(() => props.onPlaytest(job.output), [job.output]);
  return (
    <section class="card stack" aria-label="Playtests">
      <h2>Playtests</h2>
      <p class="muted">
        Send a group one link, and add the file that it sends back, to see what people did beside
        what good play does. Records, tables’ exports and backups will do too.
      </p>
      <Sources book={book} />
      {batches.length > 0 && (
        <ul class="playtest-batches" aria-label="Handed in">
          {batches.map((batch, place) => (
            <li key={place}>
              <span>
                {batch.source} <span class="hint">{counted(batch.records.length, 'record')}</span>
              </span>
              <IconButton
                icon={X}
                label={`Leave out ${batch.source}`}
                onClick={() => takeBack(book, batch)}
              />
            </li>
          ))}
        </ul>
      )}
      <JobStatus job={job} doing="Going through the fights" />
      {job.output &&
        playtestSections(job.output).map((section) => (
          <Findings key={section.title} {...section} />
        ))}
    </section>
  );
}
