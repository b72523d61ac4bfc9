import './report.css';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Playtest } from '../../../lab/playtest/results.ts';
import type { Cure, Report } from '../../../lab/report/findings.ts';
import { download, fileStem } from '../../browser/files.ts';
import { Button } from '../../kit/button.tsx';
import { attempt, Prompt } from '../../kit/notices.tsx';
import type { Book } from '../../rulebook/books.ts';
import { Heading } from '../parts/heading.tsx';
import { RulesButton } from '../parts/rules-fields.tsx';
import { PlaytestCard } from '../playtest/playtest-card.tsx';
import { type ScreenProps, type Workspace, workspaceOf } from '../workspace.ts';
import { editFor } from './apply-cure.ts';
import { ChangesCard } from './changes-card.tsx';
import { type Check, checkOf } from './check.ts';
import { FindingItem } from './finding-item.tsx';
import { FindingsCard } from './findings-card.tsx';
import { Welcome } from './welcome.tsx';

const presentCheck = (book: Book): Check => checkOf(book, workspaceOf(book).terms);

async function savePage(report: Report, playtest: Playtest | undefined): Promise<void> {
  const { reportPage } = await import('../../../lab/report/page.ts');
  download(`${fileStem(report.name)}-report.html`, reportPage(report, playtest), 'text/html');
}

export function ReportScreen({ workspace }: ScreenProps): JSX.Element {
  const { book, terms } = workspace;
  const check = checkOf(book, terms);
  // Another tab may lock a cell, and so call for a cure to be looked for again.
  const isFinished = check.complete !== undefined && check.nextToCure === undefined;
  useEffect(() => {
    if (!check.isStopped.value) void check.start();
    return () => check.pause();
  }, [check, isFinished]);
  const [playtest, setPlaytest] = useState<Playtest>();
  const refusal = check.refusal.value;
  // What follows the findings would only be pushed about while they come in.
  const report = check.isStopped.value ? check.report.value : check.complete;

  const apply = (cure: Cure): Promise<boolean> =>
    attempt(() => {
      // A cure holds only for the rulebook that it was found for, which a first tap has changed.
      if (presentCheck(book) !== check) return;
      const edit = editFor(workspace, cure);
      // It holds at once, and the Lab says so if the browser will not store it.
      void edit.apply();
      presentCheck(book).cured.value = { summary: cure.summary, undo: edit.undo };
    });

  return (
    <>
      <Heading title="Report" lead={`Whatever is wrong with ${book.name}, the gravest first.`}>
        <RulesButton workspace={workspace} />
        <Button
          icon={Download}
          disabled={!report}
          onClick={() => report && attempt(() => savePage(report, playtest))}
        >
          Save as a page
        </Button>
      </Heading>
      <Welcome workspace={workspace} />
      <ChangesCard check={check} />
      {refusal === undefined ? (
        <div class={report ? undefined : 'room-to-grow'}>
          <FindingsCard key={check} workspace={workspace} check={check} onApply={apply} />
        </div>
      ) : (
        <Prompt tone="error" text={`This could not be checked. ${refusal}`}>
          <Button onClick={() => check.start()}>Try again</Button>
        </Prompt>
      )}
      {report && <Afterword workspace={workspace} report={report} />}
      <PlaytestCard workspace={workspace} onPlaytest={setPlaytest} />
    </>
  );
}

const Afterword = ({
  workspace,
  report,
}: {
  workspace: Workspace;
  report: Report;
}): JSX.Element => (
  <>
    {report.notes.length > 0 && (
      <section class="card findings" aria-label="Worth knowing">
        <h2>Worth knowing</h2>
        <ul class="finding-list">
          {report.notes.map((note) => (
            <FindingItem key={note.id} workspace={workspace} finding={note} />
          ))}
        </ul>
      </section>
    )}
    <div class="card folded">
      <Folded title="What was not tried" sentences={report.untried} />
      <Folded title="How it was checked" sentences={report.method} />
    </div>
  </>
);

const Folded = (props: { title: string; sentences: readonly string[] }): JSX.Element => (
  <details hidden={props.sentences.length === 0}>
    <summary>{props.title}</summary>
    <ul>
      {props.sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  </details>
);
