import './dock.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { paced } from '../preferences.ts';

export interface DockFrameProps {
  /** Changes whenever the dock asks something new. */
  readonly step: string;
  readonly eyebrow: string;
  readonly title: string;
  /** `call` tells a player that it is their turn; `cover` hides what came before. */
  readonly mood?: 'call' | 'cover' | undefined;
  readonly aside?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A key held a moment too long would lift the next player's cover, and seal their pick. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

/** The panel under the thumb, which always holds the one thing to do next. */
export function DockFrame(props: DockFrameProps): JSX.Element {
  const dock = useRef<HTMLElement>(null);
  const steps = useRef({ now: props.step, before: '' });
  if (steps.current.now !== props.step)
    steps.current = { now: props.step, before: steps.current.now };
  const unbidden = steps.current.before === 'bots' && paced(1) > 0;
  useLayoutEffect(() => {
    // What had the focus has just gone, so a keyboard carries on from the new first choice.
    if (document.activeElement !== document.body && document.activeElement !== dock.current) return;
    const first = dock.current?.querySelector<HTMLElement>('.dock-body [data-first]');
    const any = dock.current?.querySelector<HTMLElement>('.dock-body :is(button, input):enabled');
    (first ?? any ?? dock.current)?.focus({ preventScroll: true });
  }, [props.step]);
  return (
    <section
      ref={dock}
      class={`dock ${props.mood ?? ''}`}
      aria-label="What to do"
      tabIndex={-1}
      data-step={props.step}
      onKeyDownCapture={ignoreHeldEnter}
    >
      <div class="dock-head">
        <h2>
          <span class="eyebrow">{props.eyebrow}</span> {props.title}
        </h2>
        {props.aside}
      </div>
      <div key={props.step} class={unbidden ? 'dock-body unbidden' : 'dock-body'}>
        {props.children}
      </div>
    </section>
  );
}
