import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { changesBetween } from '../../../lab/report/changes.ts';
import { Button } from '../../kit/button.tsx';
import { attempt } from '../../kit/notices.tsx';
import type { Check } from './check.ts';

/** What the last edit did to the findings. If it was a cure, it can be undone here. */
export function ChangesCard({ check }: { check: Check }): JSX.Element | null {
  const { before, complete } = check;
  const cured = check.cured.value;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    // The button that applied it may have been far down the page, and is gone.
    if (cured) card.current?.focus();
  }, [cured]);
  if (!before) return null;
  const changes = complete && changesBetween(before, complete);
  return (
    <section class="card stack changes" aria-label="What changed" ref={card} tabIndex={-1}>
      <div class="row apart">
        <h2>What changed</h2>
        {cured && (
          <Button icon={Undo2} onClick={() => attempt(cured.undo)}>
            Undo
          </Button>
        )}
      </div>
      {cured && (
        <p>
          <strong>You applied a cure:</strong> {cured.summary}
        </p>
      )}
      <div role="status">
        {changes?.length ? (
          <ul>
            {changes.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        ) : (
          <p class="muted">
            {changes
              ? 'The rulebook has changed, and the findings are as they were.'
              : 'The rulebook has changed. What that did shows here once the check is complete.'}
          </p>
        )}
      </div>
    </section>
  );
}
