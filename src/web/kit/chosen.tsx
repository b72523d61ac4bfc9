import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button.tsx';

/** A row of the names that have been picked. A tap takes one out, which a screen reader calls `verb`. */
export const Chosen = (props: {
  names: readonly string[];
  verb: string;
  onChange: (names: string[]) => void;
  children?: ComponentChildren;
}): JSX.Element => (
  <div class="row">
    {props.names.map((name, place) => (
      <Button key={place} icon={X} onClick={() => props.onChange(props.names.toSpliced(place, 1))}>
        <span class="visually-hidden">{props.verb} </span>
        {name}
      </Button>
    ))}
    {props.children}
  </div>
);
