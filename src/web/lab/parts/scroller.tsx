import type { ComponentChildren, JSX } from 'preact';

/** Holds what may be wider than the screen. */
export const Scroller = (props: { label: string; children: ComponentChildren }): JSX.Element => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
  <section class="scroller" aria-label={props.label} tabIndex={0}>
    {props.children}
  </section>
);
