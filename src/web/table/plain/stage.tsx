import './stage.css';
import type { JSX } from 'preact';
import * as z from 'zod';
import type { LogEntry } from '../../../match/log.ts';
import { Dice } from '../board/dice.tsx';

const LINES_SHOWN = 4;

/** Dice are drawn only from an event that gives them, since a ruleset may keep a roll secret. */
const rolled = z.object({ dice: z.array(z.int()), faces: z.array(z.int()) });

/** The latest that the rules have told, with any dice. */
export function PlainStage({ log }: { log: readonly LogEntry[] }): JSX.Element {
  const told = log
    .flatMap(({ revision, undone, lines }) =>
      lines.flatMap(({ source, event, text }, index) =>
        source === 'rules' && !undone ? [{ key: `${revision}.${index}`, event, text }] : [],
      ),
    )
    .slice(-LINES_SHOWN);
  return (
    <section class="felt stage narrated" aria-label="Latest events">
      {told.length === 0 && <p class="stage-prompt">The fight is about to begin.</p>}
      {told.map(({ key, event, text }) => {
        const roll = rolled.safeParse(event).data;
        return (
          <div key={key} class="deed">
            {roll && <Dice sides={roll.dice} faces={roll.faces} />}
            <p>{text}</p>
          </div>
        );
      })}
    </section>
  );
}
