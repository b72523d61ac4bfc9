import type { JSX } from 'preact';
import { numbersInWords } from '../../core/character-words.ts';
import { listed } from '../../core/wording.ts';
import {
  GAME_MASTER,
  type SeenSeat,
  type Submission,
  type TableView,
} from '../../protocol/table-view.ts';
import { Button } from '../kit/button.tsx';
import { attempt, Notice, Prompt } from '../kit/notices.tsx';
import { spelledOut } from '../table/captions.ts';
import { awaitedPeople, fightersOf, nameAt, nameOf } from './people.ts';
import { Presence } from './presence.tsx';
import { Recap } from './recap.tsx';
import type { RemoteSession } from './remote-session.ts';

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
      <Petitions session={session} />
      {missed.map((person) => (
        <Prompt key={person.id} text={`The fight is waiting for ${nameOf(person)}, who is away.`}>
          <Button onClick={() => attempt(() => standIn(person.id))}>Play for them</Button>
        </Prompt>
      ))}
    </>
  );
}

/** What players have asked of the game master: to have their seats back, or to let a fighter in. */
export function Petitions({ session }: { session: RemoteSession }): JSX.Element {
  const view = session.table.value;
  const over = view.result !== null || view.campaign.stage !== 'fight';
  const judge = (player: number, admit: boolean) => () =>
    attempt(() => session.send('verdicts', { player, admit, reopen: false }));
  // A verdict answers a request to return first.
  const submissions = view.submissions.filter(
    (one) => !view.returns.some(({ player }) => player === one.player),
  );
  return (
    <>
      {view.returns.map(({ player, was }) => (
        <Prompt
          key={`return ${player}`}
          text={`${nameAt(view, player)}, on a new device, asks for the seats of ${nameAt(view, was)}.`}
        >
          <Button onClick={judge(player, false)}>Refuse</Button>
          <Button kind="primary" onClick={judge(player, true)}>
            Agree
          </Button>
        </Prompt>
      ))}
      {submissions.map((submission) => {
        const { player, sheet, admitted } = submission;
        const text = admitted
          ? `${sheet.name} will join the next fight.`
          : describeSubmission(view, submission);
        return (
          <Prompt key={player} text={text}>
            <Button onClick={judge(player, false)}>Turn away</Button>
            {!(over && admitted) && (
              <Button kind="primary" onClick={judge(player, true)}>
                {admitted ? 'Let in now' : 'Let in'}
              </Button>
            )}
          </Prompt>
        );
      })}
    </>
  );
}

function ForPlayer({ session }: { session: RemoteSession }): JSX.Element {
  const { seats, you, bots } = session.table.value;
  const own = seats.filter(({ player }) => player === you);
  const withBot = own.filter(({ fighter }) => bots.some((bot) => bot.fighter === fighter));
  const lent = own.filter((seat) => seat.standIn && !withBot.includes(seat));
  const names = (some: readonly SeenSeat[]): string => listed(some.map(({ fighter }) => fighter));
  const takeBack = (some: readonly SeenSeat[]) => () =>
    attempt(async () => {
      for (const { fighter } of some) await session.send('claims', { fighter });
    });
  return (
    <>
      <Notices session={session} />
      {lent.length > 0 && (
        <Prompt text={`The game master is playing ${names(lent)} for you.`}>
          <Button kind="primary" onClick={takeBack(lent)}>
            I’m back
          </Button>
        </Prompt>
      )}
      {withBot.length > 0 && (
        <Prompt text={`A bot is playing ${names(withBot)} for you.`}>
          <Button kind="primary" onClick={takeBack(withBot)}>
            Take back
          </Button>
        </Prompt>
      )}
    </>
  );
}

/** What a player has lost since they last did anything. */
export function Notices({ session }: { session: RemoteSession }): JSX.Element | null {
  const { notices = [] } = session.table.value;
  if (notices.length === 0) return null;
  const sentences = notices.map(({ kind, fighter }) => {
    const whose = fighter === null ? '' : ` for ${fighter}`;
    return kind === 'pick-discarded'
      ? `Your secret pick${whose} was discarded unseen, because the game master changed something.`
      : `You no longer play ${fighter ?? 'a fighter that was yours'}: your seat was freed.`;
  });
  return (
    <Prompt tone="warning" text={[...new Set(sentences)].join(' ')}>
      <Button onClick={() => attempt(() => session.send('acknowledgements', {}))}>OK</Button>
    </Prompt>
  );
}

/** Every figure on the sheet, so that nothing gets in unread. */
function describeSubmission(view: TableView, { player, sheet }: Submission): string {
  const { name, side, hp, hidden, weapons = [], written, class: levels, stats, ...traits } = sheet;
  const figures = Object.entries(traits)
    .map(([trait, value]) => [spelledOut(trait), JSON.stringify(value).replace(/["{}]/g, '')])
    .filter(([, value]) => value !== '')
    .map((figure) => figure.join(' '));
  const details = [
    ...numbersInWords(levels),
    `${hp} HP`,
    weapons.join(' + '),
    ...numbersInWords(stats),
    ...figures,
  ]
    .filter(Boolean)
    .join(', ');
  return `${nameAt(view, player)} brings ${name}: ${details}.`;
}
