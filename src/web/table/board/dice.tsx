import type { JSX } from 'preact';
import { Die } from '../../kit/die.tsx';

const MOST_DICE_DRAWN = 6;

/** A handful of dice, which tumble in if they have been rolled. */
export const Dice = ({
  sides,
  faces = [],
}: {
  sides: readonly number[];
  faces?: readonly number[] | undefined;
}): JSX.Element => (
  <span class={sides.length > 2 ? 'dice many' : 'dice'}>
    {sides.slice(0, MOST_DICE_DRAWN).map((size, index) => (
      <Die key={index} sides={size} face={faces[index] ?? null} thrown={faces.length > 0} />
    ))}
    {sides.length > MOST_DICE_DRAWN && `+${sides.length - MOST_DICE_DRAWN}`}
  </span>
);
