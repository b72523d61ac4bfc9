import type { JSX } from 'preact';
import { isRulePick, type RulePick } from '../../../combat/abilities/picks.ts';
import { describeRule } from '../../../combat/abilities/sentences.ts';
import type { PickRequest } from '../../../match/requests.ts';
import { taskIn } from '../abilities.ts';
import type { DecisionProps } from '../skin.ts';
import { Choice } from './choice.tsx';

export type Payment = Extract<RulePick, { kind: 'pay' }>;

/** The amounts that a request offers to pay, in the order of its options. */
export const paymentsIn = ({ options }: PickRequest): Payment[] =>
  options.flatMap(({ pick }) => (isRulePick(pick) && pick.kind === 'pay' ? pick : []));

/** How much of a pool to spend on a rule. `stake` tells of what hangs on it. */
export function PayChoice(props: DecisionProps & { stake: string | undefined }): JSX.Element {
  const { fight, request, choose, stake } = props;
  const { task, rule } = taskIn(fight) ?? {};
  return (
    <>
      {stake && <p>{stake}</p>}
      {rule && (
        <p class="hint">
          <b>{task?.ability}.</b> {describeRule(rule)}
        </p>
      )}
      <div class="choices" style={{ '--column': '4.5rem' }}>
        {paymentsIn(request).map(({ amount, pool }, option) => (
          <Choice key={amount} request={request} option={option} choose={choose}>
            <strong>
              {amount} {pool}
            </strong>
          </Choice>
        ))}
      </div>
    </>
  );
}
