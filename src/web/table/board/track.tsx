import './track.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Emblem } from '../../kit/emblem.tsx';

/** A row of places that scrolls sideways, and keeps the turn marker in sight. */
export function TrackFrame(props: {
  label: string;
  marker: string | null;
  children: ComponentChildren;
}): JSX.Element {
  const track = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const token = track.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!track.current || !token) return;
    const left = token.offsetLeft - (track.current.clientWidth - token.offsetWidth) / 3;
    track.current.scrollTo({ left });
  }, [props.marker]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <ol ref={track} class="track" aria-label={props.label} tabIndex={0}>
      {props.children}
    </ol>
  );
}

/** One stop on a track: a number on the line, and whoever stands there. */
export const Place = (props: {
  count: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element => (
  <li class="place">
    <p class="place-count">
      <span>{props.count}</span>
    </p>
    <ul class="place-tokens">{props.children}</ul>
  </li>
);

interface TokenProps {
  readonly name: string;
  readonly style: { '--side': string } | undefined;
  readonly active?: boolean;
  /** Whether it has had its go. */
  readonly done?: boolean;
  readonly children?: ComponentChildren;
}

export const Token = ({ name, style, active = false, done, children }: TokenProps): JSX.Element => (
  <li class={done && !active ? 'token done' : 'token'} style={style} aria-current={active}>
    {active && <Emblem />}
    {name}
    {children}
  </li>
);
