import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button.tsx';

/** A whole page that says why there is nothing to show, and offers a way on. */
export const DeadEnd = (props: {
  title: string;
  reload?: boolean;
  action?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element => (
  <div class="page narrow">
    <h1>{props.title}</h1>
    <p>{props.children}</p>
    <div class="row">
      {props.reload && (
        <Button kind="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      )}
      {props.action}
      <a class="button" href="#/">
        Back to the start
      </a>
    </div>
  </div>
);
