import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { SeenFighter } from '../../../core/ruleset.ts';
import { Advice } from '../advice.ts';
import { isBehind } from '../ranks.ts';
import type { DecisionProps } from '../skin.ts';

interface ChoiceProps extends Pick<DecisionProps, 'request'> {
  readonly option: number;
  readonly choose: (option: number) => unknown;
  /** Called as the pointer or the focus arrives. */
  readonly onConsider?: () => void;
  readonly minor?: boolean;
  /** Set if the tap settles more than this option, so that advice on the option would mislead. */
  readonly unadvised?: boolean;
  readonly children: ComponentChildren;
}

/** One option of a request, as a card to tap. */
export function Choice(props: ChoiceProps): JSX.Element {
  const { request, option, minor, onConsider } = props;
  const adviceOn = useContext(Advice);
  return (
    <button
      type="button"
      class={minor ? 'button' : 'choice'}
      data-first={minor ? undefined : true}
      onClick={() => props.choose(option)}
      onFocus={onConsider}
      onPointerEnter={onConsider}
    >
      {props.children}
      {!props.unadvised && adviceOn(request, option)}
    </button>
  );
}

/** `7/12 HP`, or `down`; '' where HP is hidden. */
export const standingOf = ({ hp, maxHp, down }: SeenFighter): string =>
  down ? 'down' : hp === null ? '' : `${hp}/${maxHp} HP`;

/** The face of a card that attacks a fighter. */
export const Target = (props: {
  fighter: SeenFighter;
  children: ComponentChildren;
}): JSX.Element => (
  <>
    <strong>
      <span class="visually-hidden">Attack </span>
      {props.fighter.name}
    </strong>
    <span class="choice-detail">
      {isBehind(props.fighter) && 'Back rank · '}
      {props.fighter.hp !== null && `${props.fighter.hp} HP · `}
      {props.children}
    </span>
  </>
);
