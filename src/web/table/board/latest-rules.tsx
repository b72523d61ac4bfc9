import type { JSX } from 'preact';
import * as z from 'zod';
import type { View } from '../../../core/ruleset.ts';
import type { LogEntry } from '../../../match/log.ts';
import { AbilityList } from '../../kit/ability.tsx';
import { abilitiesIn, abilityIn } from '../abilities.ts';
import { Dice } from './dice.tsx';

const MOST_LINES = 4;
const MOST_ROLLS_KEPT = 2;

/** A roll that would tell of hidden HP comes with no faces. */
const rolled = z.object({ sides: z.array(z.int()), faces: z.array(z.int()).nonempty() });

/** What abilities have done since the latest attack began. On a phone the log is out of sight. */
export function LatestRules(props: { fight: View; log: readonly LogEntry[] }): JSX.Element | null {
  if (abilitiesIn(props.fight) === undefined) return null;
  const lines = props.log.flatMap(({ revision, undone, lines }) =>
    lines.flatMap(({ source, event, text }, place) =>
      source === 'rules' && !undone ? [{ key: `${revision}.${place}`, event, text }] : [],
    ),
  );
  const done = lines
    .slice(lines.findLastIndex(({ event }) => event.kind === 'attack') + 1)
    .filter(({ event }) => abilityIn(event) !== undefined || event.kind === 'stepped-in');
  // A spell's dice stay in sight, however much comes of them.
  const rolls = done.filter(({ event }) => event.kind === 'rolled').slice(-MOST_ROLLS_KEPT);
  const told = done.filter(
    (line, place) => place >= done.length - MOST_LINES || rolls.includes(line),
  );
  return told.length === 0 ? null : (
    <ul class="latest-rules" aria-label="What abilities did">
      {told.map(({ key, event, text }) => {
        const roll = rolled.safeParse(event).data;
        return (
          <li key={key}>
            {roll && <Dice sides={roll.sides} faces={roll.faces} />} {text}
          </li>
        );
      })}
    </ul>
  );
}

/** Everyone has them, so they are told once and not on every card. */
export function HouseRules({ fight }: { fight: View }): JSX.Element | null {
  const { houseRules = [], book = {} } = abilitiesIn(fight) ?? {};
  return houseRules.length === 0 ? null : (
    <details class="house-rules">
      <summary>House rules: {houseRules.join(', ')}</summary>
      <AbilityList abilities={houseRules.map((title) => ({ title, rules: book[title] ?? [] }))} />
    </details>
  );
}
