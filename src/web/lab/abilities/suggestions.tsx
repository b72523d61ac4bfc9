/**
 * The names that are legal in the amount that was last typed in. They stay after it is left, so
 * that nothing moves from under a finger.
 */
import { signal } from '@preact/signals';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { withSuggestion } from '../../../lab/abilities/suggestions.ts';
import { Button } from '../../kit/button.tsx';

const asking = signal<{ input: HTMLInputElement; names: readonly string[] } | null>(null);

/** For an input that takes these names. It must lie within `Suggestions`. */
export function useSuggestions(names: readonly string[]): {
  ref: RefObject<HTMLInputElement | null>;
  onFocus(): void;
} {
  const ref = useRef<HTMLInputElement>(null);
  const onFocus = (): void => {
    if (ref.current) asking.value = { input: ref.current, names };
  };
  useEffect(() => {
    if (asking.peek()?.input === ref.current) onFocus();
  }, [names.join()]);
  useEffect(() => {
    const input = ref.current;
    return () => {
      if (asking.peek()?.input === input) asking.value = null;
    };
  }, []);
  return { ref, onFocus };
}

function insert(input: HTMLInputElement, name: string): void {
  const { value, selectionStart, selectionEnd } = input;
  // A lone number is only what the blank began with.
  const isLone = /^\s*\d+\s*$/.test(value);
  const before = withSuggestion(isLone ? '' : value.slice(0, selectionStart ?? undefined), name);
  input.focus();
  input.value = before + (isLone ? '' : value.slice(selectionEnd ?? value.length));
  input.setSelectionRange(before.length, before.length);
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

export function Suggestions({ children }: { children: ComponentChildren }): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  const { input, names = [] } = asking.value ?? {};
  return (
    <div class="stack suggesting" ref={area}>
      {children}
      {input && area.current?.contains(input) && names.length > 0 && (
        // The blank keeps the focus, and with it whatever is half typed.
        <fieldset class="suggestions" onMouseDown={(event) => event.preventDefault()}>
          <legend class="hint">Numbers, + − * / and these names:</legend>
          {names.map((name) => (
            <Button key={name} onClick={() => insert(input, name)}>
              {name}
            </Button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
