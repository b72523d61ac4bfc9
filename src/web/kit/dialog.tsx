import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './button.tsx';
import { Toasts, useToastsHere } from './notices.tsx';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** Where one dialog takes the place of another, the focus goes back to what opened the first. */
let latestOpener: Element | null = null;

/** A tap on the backdrop comes to the dialog itself, from beyond its edges. */
function isOutside({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  if (target !== currentTarget || !(target instanceof Element)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

/** A modal that is open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({ title, onClose, wide, children }: DialogProps): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  // The browser's own `closedby` would take the second tap of a double tap for a dismissal.
  const pressedOutside = useRef(false);
  useToastsHere(id);
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) latestOpener = document.activeElement;
    const opener = latestOpener;
    dialog.current?.showModal();
    return () => {
      // The page stays inert until the dialog is out of it.
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes any modal.
    <dialog
      ref={dialog}
      class={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={id}
      onMouseDown={(event) => {
        pressedOutside.current = isOutside(event);
      }}
      onClick={(event) => pressedOutside.current && isOutside(event) && onClose()}
      onClose={onClose}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
      <Toasts place={id} />
    </dialog>
  );
}
