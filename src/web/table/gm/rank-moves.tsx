import type { JSX } from 'preact';
import { isScene } from '../../../combat/views.ts';
import type { Edit, SeenFighter, View } from '../../../core/ruleset.ts';
import { Button } from '../../kit/button.tsx';
import { frontageOf, isBehind } from '../ranks.ts';

interface RankMovesProps {
  readonly fight: View;
  readonly fighter: SeenFighter;
  readonly onMove: (edit: Edit) => void;
}

/** A button for each way in which the game master can move a fighter between the ranks. */
export function RankMoves({ fight, fighter, onMove }: RankMovesProps): JSX.Element | null {
  const { name, side, down, fled, hidden } = fighter;
  const friends = fight.fighters.filter(
    (other) => other.side === side && other.name !== name && !(other.down || other.fled),
  );
  // One who stands alone would come forward again at once.
  if (!isScene(fight) || down || fled || friends.length === 0) return null;
  const move = (label: string, details: object): JSX.Element => (
    <Button key={label} onClick={() => onMove({ kind: 'rank', ...details })}>
      {label}
    </Button>
  );
  const front = friends.flatMap((friend) => (friend.rank === 'front' ? friend.name : []));
  const isFull = !hidden && front.length >= (frontageOf(fight) ?? Infinity);
  return (
    <>
      {isBehind(fighter) &&
        (isFull
          ? front.map((friend) => move(`Swap with ${friend}`, { rank: 'front', with: friend }))
          : move('To the front rank', { rank: 'front' }))}
      {fighter.rank !== 'back' && move('To the back rank', { rank: 'back' })}
    </>
  );
}
