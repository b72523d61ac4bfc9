import './real-dice.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at, range } from '../../../core/lists.ts';
import { Button } from '../../kit/button.tsx';
import { Die } from '../../kit/die.tsx';
import { Form } from '../../kit/forms.tsx';

/** A die with more sides than this has no key for each face. */
const MOST_KEYS = 20;

const MOST_FACES_IN_PAIRS = 6;

interface RealDiceProps {
  readonly sides: readonly number[];
  readonly hint?: string | undefined;
  /** Whether two small dice are given in one tap, from a key for each pair of faces. */
  readonly inPairs?: boolean | undefined;
  readonly onFaces: (faces: number[]) => void;
  /** Another way out, beside the button that takes the dice. */
  readonly children?: ComponentChildren;
}

/** Takes the faces of real dice: typed, or tapped, in which case the last tap sends them. */
export function RealDice(props: RealDiceProps): JSX.Element {
  const { sides, hint, onFaces, children } = props;
  const [typed, setTyped] = useState(sides.map(() => ''));
  const next = typed.indexOf('');
  const size = sides.at(next) ?? 0;
  const tap = (face: number): void => {
    const filled = typed.with(next, String(face));
    setTyped(filled);
    if (!filled.includes('')) onFaces(filled.map(Number));
  };
  const hasPairs =
    props.inPairs && sides.length === 2 && sides.every((most) => most <= MOST_FACES_IN_PAIRS);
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
        <p class="hint">
          {hasPairs
            ? 'Tap the pair that you rolled, or type it.'
            : (hint ?? 'Type or tap what you rolled.')}
        </p>
      </div>
      {hasPairs && <PairKeys sides={sides} onFaces={onFaces} />}
      {!hasPairs && size <= MOST_KEYS && (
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

/** A row for each face of the first die, and a column for each of the second. */
function PairKeys({ sides, onFaces }: Pick<RealDiceProps, 'sides' | 'onFaces'>): JSX.Element {
  const [rows, columns] = [at(sides, 0), at(sides, 1)];
  return (
    <div class="die-keys pairs" style={{ '--keys': columns }}>
      {range(1, rows).flatMap((first) =>
        range(1, columns).map((second) => (
          <button
            key={`${first} ${second}`}
            type="button"
            aria-label={`${first} and ${second}`}
            data-first
            onClick={() => onFaces([first, second])}
          >
            <Die sides={rows} face={first} />
            <Die sides={columns} face={second} />
          </button>
        )),
      )}
    </div>
  );
}
