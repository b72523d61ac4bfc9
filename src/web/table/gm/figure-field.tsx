import type { JSX } from 'preact';
import { Field, Stepper } from '../../kit/fields.tsx';

/** One of a fighter's numbers, as it is being changed. */
export interface Figure {
  readonly now: number;
  readonly least: number;
  readonly most: number;
  /** Undefined until it is touched. */
  readonly typed: string | undefined;
}

/** A figure that can be below 0 takes a minus sign at its word. */
const takesOff = ({ typed = '', least }: Figure): boolean => typed.startsWith('-') && least >= 0;

/** What a figure is to become; null for a slip. `-7` takes 7 off, as a game master would mean it. */
export function readFigure(figure: Figure): number | null {
  const { now, least, most, typed } = figure;
  if (typed === undefined) return now;
  const number = typed === '' ? Number.NaN : Number(typed);
  if (!Number.isInteger(number)) return null;
  if (takesOff(figure)) return Math.max(least, now + number);
  return number >= least && number <= most ? number : null;
}

interface FigureFieldProps {
  readonly label: string;
  readonly figure: Figure;
  /** Said after the figure's own hint. */
  readonly remark?: string | false;
  readonly onType: (typed: string) => void;
}

/** A slip is shown and refused. It is never moved into range, where Save would take it unseen. */
export function FigureField({ label, figure, remark, onType }: FigureFieldProps): JSX.Element {
  const { now, least, most, typed } = figure;
  const value = readFigure(figure);
  const hint =
    value === null
      ? `From ${least} to ${most}.`
      : takesOff(figure) && `${now} less ${typed?.slice(1)} leaves ${value}.`;
  const step = (to: number): void => onType(String(Math.min(most, Math.max(least, to))));
  return (
    <Field label={label} hint={[hint, remark].filter(Boolean).join(' ')}>
      {(id) => (
        <Stepper label={label} value={value ?? now} min={least} max={most} onChange={step}>
          <input
            id={id}
            ref={(input) =>
              input?.setCustomValidity(
                value === null ? `Give ${label} from ${least} to ${most}.` : '',
              )
            }
            class="input"
            type="number"
            aria-invalid={value === null}
            value={typed ?? now}
            onInput={(event) => onType(event.currentTarget.value)}
          />
        </Stepper>
      )}
    </Field>
  );
}
