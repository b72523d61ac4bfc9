import { ArrowDownWideNarrow } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Cure, Finding } from '../../../lab/report/findings.ts';
import { Button } from '../../kit/button.tsx';
import type { Workspace } from '../workspace.ts';
import type { Check } from './check.ts';
import { CheckStatus } from './check-status.tsx';
import { FindingItem } from './finding-item.tsx';

/** While `isHeld`, the findings on show keep their places, and any new ones follow them. */
function useSteadyOrder(findings: readonly Finding[], isHeld: boolean): readonly Finding[] {
  const shown = useRef(findings);
  const places = new Map(shown.current.map(({ id }, place) => [id, place]));
  const placeOf = ({ id }: Finding): number => places.get(id) ?? places.size;
  shown.current = isHeld ? findings.toSorted((a, b) => placeOf(a) - placeOf(b)) : findings;
  return shown.current;
}

interface FindingsProps {
  readonly workspace: Workspace;
  readonly check: Check;
  readonly onApply: (cure: Cure) => void;
}

/** The findings as they come. Once a finger, a mouse or the keyboard is among them, none is moved. */
export function FindingsCard({ workspace, check, onApply }: FindingsProps): JSX.Element {
  const findings = check.report.value?.findings ?? [];
  const [isHeld, setHeld] = useState(false);
  const shown = useSteadyOrder(findings, isHeld);
  const isBusy = !check.complete && !check.isStopped.value;
  return (
    <section class="card findings" aria-label="Findings" aria-busy={isBusy}>
      <CheckStatus check={check}>
        {shown.some((finding, place) => finding !== findings[place]) && (
          <Button kind="quiet" icon={ArrowDownWideNarrow} onClick={() => setHeld(false)}>
            Gravest first
          </Button>
        )}
      </CheckStatus>
      <ol
        class="finding-list"
        onPointerMove={() => setHeld(true)}
        onPointerDown={() => setHeld(true)}
        onFocusIn={() => setHeld(true)}
        onPointerLeave={({ pointerType, currentTarget }) => {
          // A finger leaves after every tap, and a dialog that is moved stops being modal.
          if (pointerType === 'mouse' && !currentTarget.querySelector('dialog')) setHeld(false);
        }}
      >
        {shown.map((finding) => (
          <FindingItem key={finding.id} workspace={workspace} finding={finding}>
            {finding.remedy && <CureRow {...{ check, finding, onApply }} />}
          </FindingItem>
        ))}
      </ol>
      {check.complete && findings.length === 0 && (
        <p>
          In all that was tried, nothing is too strong or too weak, every choice is a real one, and
          no fight drags on. Only people can tell you whether it is fun.
        </p>
      )}
    </section>
  );
}

/** It is there from the start, so that a cure takes no room from what lies below. */
function CureRow(props: Omit<FindingsProps, 'workspace'> & { finding: Finding }): JSX.Element {
  const { check, finding, onApply } = props;
  const search = check.searchFor(finding);
  if (search && 'cure' in search) {
    return (
      <div class="cure found">
        <p>
          <strong>A cure:</strong> {search.cure.summary}
        </p>
        <Button
          kind="primary"
          aria-label={`Apply: ${search.cure.summary}`}
          onClick={() => onApply(search.cure)}
        >
          Apply
        </Button>
      </div>
    );
  }
  const isSought = check.nextToCure === finding && !check.isStopped.value;
  return (
    <div class="cure hint">
      {search?.failure ?? (isSought ? 'Looking for a cure…' : 'No cure has been looked for yet.')}
    </div>
  );
}
