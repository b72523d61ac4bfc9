import type { ComponentChildren, JSX } from 'preact';
import { counted } from '../../../core/wording.ts';
import { basisOf, verdictOf } from '../../../lab/report/words.ts';
import { Button } from '../../kit/button.tsx';
import type { Check } from './check.ts';

function headlineOf({ complete, report }: Check): string {
  if (complete) return verdictOf(complete);
  const found = report.value?.findings.length;
  return found ? `${counted(found, 'finding')} so far` : 'Nothing found so far';
}

function Progress({ check }: { check: Check }): JSX.Element {
  const { complete, nextToCure } = check;
  if (complete && !nextToCure) return <p class="job-status">{basisOf(complete)}</p>;
  const isStopped = check.isStopped.value;
  const tunable = complete?.findings.filter(({ remedy }) => remedy);
  const tuned = tunable?.filter((finding) => check.searchFor(finding)).length ?? 0;
  const doing = complete ? 'Looking for cures' : 'Checking';
  return (
    <div class={isStopped ? 'job-status' : 'job-status running'}>
      <span>{isStopped ? 'Stopped part way.' : `${doing}…`}</span>
      <progress aria-label={doing} value={tunable ? tuned / tunable.length : check.done.value} />
      <Button onClick={() => (isStopped ? check.start() : check.stop())}>
        {isStopped ? 'Go on' : 'Stop'}
      </Button>
    </div>
  );
}

/** The verdict so far, and how far the work has come. It keeps its height, so nothing below it moves. */
export const CheckStatus = (props: { check: Check; children: ComponentChildren }): JSX.Element => (
  <div class="check-status">
    <div class="row apart">
      <h2 aria-live="polite">{headlineOf(props.check)}</h2>
      {props.children}
    </div>
    <Progress check={props.check} />
  </div>
);
