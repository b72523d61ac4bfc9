import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { IconButton } from './button.tsx';

type Tone = 'info' | 'warning' | 'error';

interface Toast {
  readonly text: string;
  readonly tone: Tone;
}

const SHOWN_FOR_MS: Readonly<Record<Tone, number>> = { info: 4000, warning: 10_000, error: 15_000 };
const MOST_TOASTS = 3;

const toasts = signal<readonly Toast[]>([]);
/** The open dialogs. All else is inert under a modal, so toasts are shown inside the last. */
const places = signal<readonly string[]>([]);

function dismiss(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast);
}

export function notify(text: string, tone: Tone = 'info'): void {
  const toast = { text, tone };
  const others = toasts.peek().filter((other) => other.text !== text);
  toasts.value = [...others, toast].slice(-MOST_TOASTS);
  setTimeout(() => dismiss(toast), SHOWN_FOR_MS[tone]);
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Does something that a person asked for, and shows why if it fails. True if it worked. */
export async function attempt(
  work: () => unknown,
  show = (why: string): void => notify(why, 'error'),
): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) console.error(error);
    show(messageOf(error));
    return false;
  }
}

/** A message that stays in the page. Line breaks in it are kept. */
export const Notice = (props: { tone?: Tone; children: ComponentChildren }): JSX.Element => (
  <div class={`notice ${props.tone ?? 'info'}`} role={props.tone === 'error' ? 'alert' : 'status'}>
    {props.children}
  </div>
);

/** A notice with the buttons that answer it. */
export const Prompt = (props: {
  text: string;
  tone?: Tone;
  children: ComponentChildren;
}): JSX.Element => (
  <Notice tone={props.tone}>
    <div class="row apart">
      <span>{props.text}</span>
      <div class="row">{props.children}</div>
    </div>
  </Notice>
);

export function useToastsHere(place: string): void {
  useLayoutEffect(() => {
    places.value = [...places.value, place];
    return () => {
      places.value = places.value.filter((other) => other !== place);
    };
  }, [place]);
}

export const Toasts = ({ place }: { place?: string }): JSX.Element => (
  <div class="toasts" aria-live="polite">
    {places.value.at(-1) === place &&
      toasts.value.map((toast) => (
        <Notice key={toast.text} tone={toast.tone}>
          <span>{toast.text}</span>
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(toast)} />
        </Notice>
      ))}
  </div>
);
