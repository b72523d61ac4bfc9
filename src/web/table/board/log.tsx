import './log.css';
import type { JSX } from 'preact';
import type { LogEntry } from '../../../match/log.ts';
import { Button } from '../../kit/button.tsx';
import { abilityIn } from '../abilities.ts';

interface LogProps {
  readonly entries: readonly LogEntry[];
  readonly loadEarlier?: () => void;
}

export function Log({ entries, loadEarlier }: LogProps): JSX.Element {
  const hasEarlier = (entries[0]?.revision ?? 0) > 0;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="log" aria-label="Log" tabIndex={0}>
      <div>
        {hasEarlier && loadEarlier && (
          <Button kind="quiet" onClick={loadEarlier}>
            Show earlier steps
          </Button>
        )}
        <div role="log">
          {entries.flatMap(({ revision, undone, lines }) =>
            lines.map(({ source, event, text }, index) => (
              <p
                key={`${revision}.${index}`}
                data-source={source}
                data-kind={event.kind}
                data-ability={abilityIn(event)}
              >
                {undone ? <del>{text}</del> : text}
              </p>
            )),
          )}
        </div>
      </div>
    </section>
  );
}
