import { ArrowDown, ArrowUp, Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { capitalized, finePercent } from '../../../core/wording.ts';
import { FAIR_MARGIN } from '../../../lab/workbench/assess/verdict.ts';
import type { WeaponReport } from '../../../lab/workbench/results.ts';

type Standing = WeaponReport['standing'];

/** What is shown of a weapon or a class. */
type Rated = Pick<WeaponReport, 'score' | 'par' | 'standing'>;

const LOOKS = {
  'too strong': { tone: 'strong', Icon: ArrowUp },
  fair: { tone: 'fair', Icon: Check },
  'too weak': { tone: 'weak', Icon: ArrowDown },
} as const;

export function StandingChip({ standing }: { standing: Standing }): JSX.Element {
  const { tone, Icon } = LOOKS[standing];
  return (
    <span class={`chip standing ${tone}`}>
      <Icon size={14} aria-hidden />
      {capitalized(standing)}
    </span>
  );
}

/** A score on a line from 0 to 1, with the fair stretch shaded. The words beside it say the same. */
export function ScoreLine({ report }: { report: Rated }): JSX.Element {
  const { score, par, standing } = report;
  const style = { '--score': score, '--par': par, '--margin': FAIR_MARGIN };
  return <span class={`score-line ${LOOKS[standing].tone}`} style={style} aria-hidden="true" />;
}

export const Scored = ({ report }: { report: Rated }): JSX.Element => (
  <>
    <strong>{finePercent(report.score)}</strong> <StandingChip standing={report.standing} />
  </>
);
