import type { ComponentChildren, JSX } from 'preact';
import { useTitle } from '../../shell/router.ts';

/** The top of a screen: its title, a line about it, and its buttons. */
export function Heading(props: {
  title: string;
  lead?: ComponentChildren;
  children?: ComponentChildren;
}): JSX.Element {
  useTitle(props.title);
  return (
    <div class="row apart lab-heading">
      <div>
        <h1>{props.title}</h1>
        {props.lead && <p class="muted">{props.lead}</p>}
      </div>
      {props.children && <div class="row">{props.children}</div>}
    </div>
  );
}
