import type { JSX } from 'preact';
import { range } from '../../../core/lists.ts';

/** More than this cannot be counted at a glance, so each pip then stands for several. */
const MOST_PIPS = 20;

interface PipsProps {
  readonly stamina: number;
  readonly reserve: number;
  /** About to be spent, or recovered if below 0. */
  readonly spending?: number;
}

export function Pips({ stamina, reserve, spending = 0 }: PipsProps): JSX.Element {
  const left = stamina - spending;
  const most = Math.max(reserve, stamina, left);
  const worth = Math.max(1, Math.ceil(most / MOST_PIPS));
  const kindOf = (point: number): string => {
    if (point <= Math.min(stamina, left)) return 'full';
    if (point <= stamina) return 'spending';
    return point <= left ? 'gaining' : 'empty';
  };
  return (
    <span class="pips" role="img" aria-label={`${left} of ${reserve} stamina`}>
      <span>
        {range(0, Math.ceil(most / worth) - 1).map((pip) => (
          <i key={pip} class={kindOf(pip * worth + 1)} />
        ))}
      </span>
      <b>{left}</b>
    </span>
  );
}
