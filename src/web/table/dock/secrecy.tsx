import { LockKeyhole } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { groupOf } from '../../../core/names.ts';
import type { PickRequest } from '../../../match/requests.ts';
import { Button } from '../../kit/button.tsx';
import { Toggle } from '../../kit/fields.tsx';
import type { TableSession } from '../session.ts';
import type { DockFrameProps } from './dock-frame.tsx';

/** Any more sealed picks than this are folded away, to leave room for the next. */
const MOST_SEALED_SHOWN = 2;

export interface Secrecy {
  /** The secret pick to make now. */
  readonly request?: PickRequest | undefined;
  /** Shown in its place until the right person has the device. */
  readonly cover?: DockFrameProps;
  /** This device's own sealed picks, which it may still change. */
  readonly sealed?: ComponentChildren;
  /** On one screen, goes under the secret pick: the same person's sealed ones. */
  readonly beneath?: ComponentChildren;
  answered(): void;
}

/** Takes the people at this device through their secret picks, one at a time. */
export function useSecrecy(session: TableSession): Secrecy {
  const { requests, view } = session.snapshot.value;
  const [changing, setChanging] = useState<string | null>(null);
  /** The requests of the person who last lifted the cover. */
  const [uncovered, setUncovered] = useState<readonly string[]>([]);
  /** The sides that one person plays. */
  const [soloSides, setSoloSides] = useState<readonly string[]>([]);
  const secrets = requests.flatMap((open) => (open.type === 'pick' && open.secret ? [open] : []));
  const pending = secrets.filter(({ answered }) => !answered);
  const answered = (): void => setChanging(null);

  const changed = secrets.find(({ id }) => id === changing);

  if (session.oneScreen === undefined) {
    const sealed = (
      <Sealed requests={secrets.filter((open) => open.answered)} onChange={setChanging} />
    );
    return { request: changed ?? pending[0], sealed, answered };
  }

  const request = changed ?? pending.find(({ id }) => uncovered.includes(id)) ?? pending[0];
  const sealedBy = (people: readonly PickRequest[], onChange: (id: string) => void): JSX.Element =>
    changed ? (
      <Button kind="quiet" onClick={answered}>
        Keep the sealed pick
      </Button>
    ) : (
      <Sealed requests={people.filter((open) => open.answered)} onChange={onChange} />
    );
  if (request === undefined) return { sealed: sealedBy(secrets, setChanging), answered };
  const sides = new Map(view.fight.fighters.map(({ name, side }) => [name, side]));
  const side = sides.get(request.fighter) ?? '';
  const solo = soloSides.includes(side);
  const allies = secrets.filter(({ fighter }) => sides.get(fighter) === side);
  // Bandit 1 to Bandit 4 are one person's. On the players' side, Player 1 and Player 2 are not.
  const group =
    side === view.fight.fighters[0]?.side
      ? [request]
      : allies.filter(({ fighter }) => groupOf(fighter) === groupOf(request.fighter));
  const own = solo ? allies : group;
  if (own.length === secrets.length || uncovered.includes(request.id)) {
    return { request, beneath: sealedBy(own, setChanging), answered };
  }

  const person = own.length === 1 ? request.fighter : solo ? side : groupOf(request.fighter);
  const setSolo = (alone: boolean): void =>
    setSoloSides(alone ? [...soloSides, side] : soloSides.filter((other) => other !== side));
  // The device may already be in other hands, so it is passed back behind the cover.
  const passBack = (id: string): void => {
    setUncovered([]);
    setChanging(id);
  };
  const cover: DockFrameProps = {
    step: `${request.id} cover`,
    eyebrow: 'Pass the device to',
    title: person,
    mood: 'cover',
    aside: <LockKeyhole size={28} aria-hidden />,
    children: (
      <>
        <p class="small">Everyone else, look away. What is sealed stays hidden until all are in.</p>
        {allies.length > group.length && (
          <Toggle label={`One person plays all of ${side}`} value={solo} onChange={setSolo} />
        )}
        <Button kind="primary" data-first onClick={() => setUncovered(own.map(({ id }) => id))}>
          I have it
        </Button>
        {sealedBy(secrets, passBack)}
      </>
    ),
  };
  return { cover, answered };
}

/** Sealed picks, each with a way to change it. One is named only to the player who sealed it. */
function Sealed(props: {
  requests: readonly PickRequest[];
  onChange: (request: string) => void;
}): JSX.Element {
  const rows = props.requests.map(({ id, fighter, chosen, options }) => (
    <div key={id} class="sealed">
      <LockKeyhole size={16} aria-hidden />
      <p>
        <strong>{fighter}</strong> {chosen === null ? 'has picked' : options[chosen]?.label}
      </p>
      <Button aria-label={`Change ${fighter}'s pick`} onClick={() => props.onChange(id)}>
        Change
      </Button>
    </div>
  ));
  const named = props.requests.some(({ chosen }) => chosen !== null);
  if (named || rows.length <= MOST_SEALED_SHOWN) return <>{rows}</>;
  return (
    <details>
      <summary>Change one of {rows.length} sealed picks</summary>
      {rows}
    </details>
  );
}
