import './real-dice.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../core/lists.ts';
import { Button } from '../../kit/button.tsx';
import { Die } from '../../kit/die.tsx';
import { Form } from '../../kit/forms.tsx';

/** A die with more sides than this has no key for each face. */
const MOST_KEYS = 20;

interface RealDiceProps {
  readonly sides: readonly number[];
  readonly hint?: string | undefined;
  readonly onFaces: (faces: number[]) => void;
  /** Another way out, beside the button that takes the dice. */
  readonly children?: ComponentChildren;
}

/** Takes the faces of real dice: typed, or tapped, in which case the last tap sends them. */
export function RealDice({ sides, hint, onFaces, children }: RealDiceProps): JSX.Element {
  const [typed, setTyped] = useState(sides.map(() => ''));
  const next = typed.indexOf('');
  const size = sides.at(next) ?? 0;
  const tap = (face: number): void => {
    const filled = typed.with(next, String(face));
    setTyped(filled);
    if (!filled.includes('')) onFaces(filled.map(Number));
  };
  // A field that took the focus by itself would raise a phone's keyboard over the keys.
  const hasKeyboard = matchMedia('(pointer: fine)').matches;
  return (
    <Form class="real-dice" onSubmit={() => onFaces(typed.map(Number))}>
      <div class="row">
        {sides.map((most, index) => (
          <input
            key={index}
            class={index === next ? 'input next' : 'input'}
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={most}
            aria-label={`Die ${index + 1}, a d${most}`}
            placeholder={`d${most}`}
            data-first={hasKeyboard || undefined}
            value={typed[index]}
            onInput={(event) => setTyped(typed.with(index, event.currentTarget.value))}
          />
        ))}
        <p class="hint">{hint ?? 'Type or tap what you rolled.'}</p>
      </div>
      {size <= MOST_KEYS && (
        <div class="die-keys" data-repeats>
          {range(1, size).map((face) => (
            <button key={face} type="button" data-first onClick={() => tap(face)}>
              <Die sides={size} face={face} />
            </button>
          ))}
        </div>
      )}
      <div class="dock-buttons">
        {children}
        <Button kind="primary" type="submit">
          Use these dice
        </Button>
      </div>
    </Form>
  );
}
