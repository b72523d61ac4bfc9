import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import type { PickRequest } from '../../../match/requests.ts';
import { Button } from '../../kit/button.tsx';
import type { DecisionProps } from '../skin.ts';
import { Choice } from './choice.tsx';

/** With more options of one kind than this, they are folded away until asked for. */
const MOST_SHOWN = 2;

export const optionsOfKind = ({ options }: PickRequest, ...kinds: string[]): number[] =>
  options.flatMap(({ pick }, option) => (kinds.includes(pick.kind) ? option : []));

interface OtherOptionsProps extends Pick<DecisionProps, 'request' | 'choose'> {
  readonly options: readonly number[];
  /** What the button that unfolds them says. Without it they are never folded. */
  readonly fold?: string | undefined;
  /** The stamina that each takes. */
  readonly cost?: number | undefined;
}

/** Options other than attacks and actions, as small buttons with their labels. */
export function OtherOptions(props: OtherOptionsProps): JSX.Element {
  const { request, choose, options, fold, cost } = props;
  const [unfolded, setUnfolded] = useState(false);
  if (fold !== undefined && options.length > MOST_SHOWN && !unfolded) {
    return <Button onClick={() => setUnfolded(true)}>{fold}</Button>;
  }
  return (
    <>
      {options.map((option) => (
        <Choice key={option} minor request={request} option={option} choose={choose}>
          {at(request.options, option).label}
          {cost !== undefined && <span class="choice-detail">costs {cost}</span>}
        </Choice>
      ))}
    </>
  );
}

export const RankOptions = (props: DecisionProps & { cost?: number }): JSX.Element => (
  <OtherOptions {...props} options={optionsOfKind(props.request, 'rank')} fold="Step forward…" />
);
