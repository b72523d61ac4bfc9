import { LockKeyhole } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { PickRequest } from '../../../match/requests.ts';
import { Button } from '../../kit/button.tsx';
import { Toggle } from '../../kit/fields.tsx';
import { groupOf } from '../captions.ts';
import type { TableSession } from '../session.ts';
import type { DockFrameProps } from './dock-frame.tsx';

export interface Secrecy {
  /** The secret pick to make now. */
  readonly request?: PickRequest | undefined;
  /** Shown in its place until the right person has the device. */
  readonly cover?: DockFrameProps;
  /** This device's own sealed picks, which it may still change. */
  readonly sealed?: ComponentChildren;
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

  if (session.oneScreen === undefined) {
    const sealed = secrets.map(({ id, fighter, chosen, options }) => (
      <div key={id} class="sealed">
        <LockKeyhole size={16} aria-hidden />
        <p>
          <strong>{fighter}</strong> {chosen === null ? 'has picked' : options[chosen]?.label}
        </p>
        <Button aria-label={`Change ${fighter}'s pick`} onClick={() => setChanging(id)}>
          Change
        </Button>
      </div>
    ));
    return { request: secrets.find(({ id }) => id === changing) ?? pending[0], sealed, answered };
  }

  const request = pending.find(({ id }) => uncovered.includes(id)) ?? pending[0];
  if (request === undefined) return { answered };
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
  if (own.length === secrets.length || uncovered.includes(request.id)) return { request, answered };

  const person = own.length === 1 ? request.fighter : solo ? side : groupOf(request.fighter);
  const setSolo = (alone: boolean): void =>
    setSoloSides(alone ? [...soloSides, side] : soloSides.filter((other) => other !== side));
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
      </>
    ),
  };
  return { cover, answered };
}
