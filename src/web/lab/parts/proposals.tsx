import type { JSX } from 'preact';
import { counted, finePercent } from '../../../core/wording.ts';
import type { Weapon } from '../../../lab/workbench/jobs.ts';
import type { Tuning } from '../../../lab/workbench/results.ts';
import { worthOffering } from '../../../lab/workbench/tune/proposal.ts';
import { Button } from '../../kit/button.tsx';
import { Notice } from '../../kit/notices.tsx';
import { Digest } from './digest.tsx';

interface ProposalsProps {
  readonly ruleset: string;
  readonly tuning: Tuning;
  /** The table that the answers change. None for a new weapon. */
  readonly from?: Weapon;
  readonly verb: string;
  readonly onPick: (table: Weapon) => void;
}

/** The tables that a search found, each with its score and a button that takes it. */
export function Proposals({ ruleset, tuning, from, verb, onPick }: ProposalsProps): JSX.Element {
  const answers = from ? worthOffering(tuning) : tuning.answers;
  return (
    <>
      <Notice tone={tuning.reached ? 'info' : 'warning'}>{tuning.message}</Notice>
      <ol class="table-list">
        {answers.map(({ table, score, points }, index) => (
          <li key={index}>
            <Digest ruleset={ruleset} table={table} against={from} />
            <p>
              <strong>{finePercent(score)}</strong>
              {from && <span class="hint">{counted(points, 'point')} changed</span>}
            </p>
            <Button aria-label={`${verb} answer ${index + 1}`} onClick={() => onPick(table)}>
              {verb}
            </Button>
          </li>
        ))}
      </ol>
    </>
  );
}
