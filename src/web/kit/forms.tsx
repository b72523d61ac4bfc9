import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from './notices.tsx';

/** A form that never leaves the page. */
export function Form(props: {
  class: string;
  onSubmit: () => unknown;
  children: ComponentChildren;
}): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onSubmit();
  };
  return <form {...props} onSubmit={submit} />;
}

/** Sends what a person has entered. If that is refused, `problem` says why until `entry` changes. */
export function useSubmit(
  entry: unknown,
  send: () => Promise<void>,
  explain: (error: unknown) => string = messageOf,
): { submit: () => Promise<void>; sending: boolean; problem: string | null } {
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<{ entry: unknown; cause: string }>();
  const submit = async (): Promise<void> => {
    setSending(true);
    await send().catch((error) => setRefusal({ entry, cause: explain(error) }));
    setSending(false);
  };
  return { submit, sending, problem: refusal && refusal.entry === entry ? refusal.cause : null };
}
