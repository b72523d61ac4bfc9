import type { ComponentChildren, JSX } from 'preact';
import { listed } from '../../core/wording.ts';
import { GAME_MASTER, type Submission, type TableView } from '../../protocol/table-view.ts';
import { Button } from '../kit/button.tsx';
import { attempt, Notice } from '../kit/notices.tsx';
import { awaitedPeople, fightersOf, nameOf, personWith } from './people.ts';
import { Presence } from './presence.tsx';
import { Recap } from './recap.tsx';
import type { RemoteSession } from './remote-session.ts';

const Prompt = (props: { text: string; children: ComponentChildren }): JSX.Element => (
  <Notice>
    <div class="row apart">
      <span>{props.text}</span>
      <div class="row">{props.children}</div>
    </div>
  </Notice>
);

/** What is above the fighters at a shared table: who is here, and what needs this person. */
export function Banner({ session }: { session: RemoteSession }): JSX.Element {
  const view = session.table.value;
  const undo = session.log.value
    .at(-1)
    ?.lines.find(
      ({ source, event }) => source === 'table' && event.kind === 'undo' && event.pastReveal,
    );
  return (
    <>
      <Presence view={view} />
      {undo && <Notice tone="warning">{undo.text}</Notice>}
      {view.you === GAME_MASTER ? (
        <ForGameMaster session={session} />
      ) : (
        <ForPlayer session={session} />
      )}
      {view.result === null && <Recap log={session.log.value} bots={view.bots} />}
    </>
  );
}

function ForGameMaster({ session }: { session: RemoteSession }): JSX.Element {
  const view = session.table.value;
  const awaited = awaitedPeople(view);
  const missed = view.people.filter(
    ({ id, connected }) => id !== view.you && !connected && awaited.has(id),
  );
  const standIn = async (player: number): Promise<void> => {
    for (const fighter of fightersOf(view, player))
      await session.send('seats', { fighter, standIn: true });
  };
  return (
    <>
      <Submissions session={session} />
      {missed.map((person) => (
        <Prompt key={person.id} text={`The fight is waiting for ${nameOf(person)}, who is away.`}>
          <Button onClick={() => attempt(() => standIn(person.id))}>Play for them</Button>
        </Prompt>
      ))}
    </>
  );
}

/** The fighters that players have sent in, for the game master to judge. */
export function Submissions({ session }: { session: RemoteSession }): JSX.Element {
  const view = session.table.value;
  const judge = (player: number, admit: boolean) => () =>
    attempt(() => session.send('verdicts', { player, admit }));
  return (
    <>
      {view.submissions.map((submission) => (
        <Prompt key={submission.player} text={describeSubmission(view, submission)}>
          <Button onClick={judge(submission.player, false)}>Turn away</Button>
          <Button kind="primary" onClick={judge(submission.player, true)}>
            Let in
          </Button>
        </Prompt>
      ))}
    </>
  );
}

function ForPlayer({ session }: { session: RemoteSession }): JSX.Element | null {
  const { seats, you } = session.table.value;
  const lent = seats
    .filter(({ player, standIn }) => player === you && standIn)
    .map(({ fighter }) => fighter);
  if (lent.length === 0) return null;
  const takeBack = async (): Promise<void> => {
    for (const fighter of lent) await session.send('claims', { fighter });
  };
  return (
    <Prompt text={`The game master is playing ${listed(lent)} for you.`}>
      <Button kind="primary" onClick={() => attempt(takeBack)}>
        I’m back
      </Button>
    </Prompt>
  );
}

/** Every figure on the sheet, so that nothing gets in unread. */
function describeSubmission(view: TableView, { player, sheet }: Submission): string {
  const { name, side, hp, hidden, weapons, ...traits } = sheet;
  const figures = Object.entries(traits)
    .map(([trait, value]) => [
      trait.replace(/[A-Z]/g, ' $&').toLowerCase(),
      JSON.stringify(value).replace(/["{}]/g, ''),
    ])
    .filter(([, value]) => value !== '')
    .map((figure) => figure.join(' '));
  const person = personWith(view, player);
  const details = [`${hp} HP`, weapons.join(' + '), ...figures].filter(Boolean).join(', ');
  return `${person ? nameOf(person) : 'A player'} brings ${name}: ${details}.`;
}
