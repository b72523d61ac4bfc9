const DOUBLE_TAP_MS = 400;
/** How far a finger strays between the two taps. */
const DOUBLE_TAP_PX = 30;

/** What a tap works. A label works its field, and a block that repeats is one control. */
function controlOf({ target }: MouseEvent): Element | null {
  if (!(target instanceof Element)) return null;
  const control = target.closest('[data-repeats]') ?? target.closest('a, button, input, label');
  return control instanceof HTMLLabelElement ? control.control : (control ?? target);
}

/**
 * Makes a double tap count once, everywhere. The first tap may open a dialog, close one or shorten
 * a list, and the second must not work whatever has come under the finger. Fields and text take
 * both taps, as does a control that is marked `data-repeats`, such as a stepper.
 */
export function ignoreDoubleTaps(): void {
  let first: { tap: MouseEvent; at: number; control: Element | null } | null = null;
  let byFinger = false;

  function isSecond(tap: MouseEvent): boolean {
    if (first === null) return false;
    const control = controlOf(tap);
    if (control === first.control && !control?.matches(':is(a, button):not([data-repeats])')) {
      return false;
    }
    if (tap.detail === 2) return true;
    // Not every browser counts a finger's taps as it does a mouse's clicks.
    const strayed = Math.hypot(tap.clientX - first.tap.clientX, tap.clientY - first.tap.clientY);
    const again = byFinger ? strayed < DOUBLE_TAP_PX : tap.detail > 2;
    return again && tap.timeStamp - first.at < DOUBLE_TAP_MS;
  }

  function guard(tap: MouseEvent): void {
    // A click from the keyboard, or from code, has no count.
    if (tap.detail === 0) return;
    if (isSecond(tap)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else if (tap.type === 'click') {
      first = { tap, at: tap.timeStamp, control: controlOf(tap) };
    }
  }

  const notePointer = ({ pointerType }: PointerEvent): void => {
    byFinger = pointerType !== 'mouse';
  };
  addEventListener('pointerdown', notePointer, { capture: true });
  // A press alone moves the focus, and opens a list of choices.
  addEventListener('mousedown', guard, { capture: true });
  addEventListener('click', guard, { capture: true });
}
