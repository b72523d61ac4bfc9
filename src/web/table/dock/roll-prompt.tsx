import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Reply, RollRequest } from '../../../match/requests.ts';
import { Button } from '../../kit/button.tsx';
import { attempt } from '../../kit/notices.tsx';
import { Dice } from '../board/dice.tsx';
import { diceSource, paced } from '../preferences.ts';
import { isUndo } from '../recent.ts';
import type { TableSession } from '../session.ts';
import { RealDice } from './real-dice.tsx';

/** A beat in which the dice are seen to be shaken. */
const SHAKE_MS = 450;

interface RollPromptProps {
  readonly session: TableSession;
  readonly request: RollRequest;
  /** Whether the roll is a secret from those who can see this screen. Its dice roll at once. */
  readonly unseen: boolean;
  readonly hint: string | undefined;
  readonly inPairs: boolean | undefined;
}

export function RollPrompt(props: RollPromptProps): JSX.Element {
  const { session, request, unseen, hint, inPairs } = props;
  const real = diceSource.value === 'real' && session.snapshot.value.mayTypeDice && !unseen;
  // After an undo the dice wait, or they would roll over the step that could be redone.
  const held = isUndo(session.log.value.at(-1)) || session.bots?.state.value === 'paused';
  const answer = (reply: Reply): Promise<boolean> =>
    attempt(() => session.answer(request.id, reply));
  const roll = (): Promise<boolean> => answer({ option: 0 });
  useEffect(() => {
    if (real || held) return undefined;
    const timer = setTimeout(
      roll,
      unseen || request.purpose === 'initiative' || request.purpose === 'hp' ? 0 : paced(SHAKE_MS),
    );
    return () => clearTimeout(timer);
  }, [request.id, real, held]);
  if (unseen) {
    return (
      <button type="button" class="button roll" onClick={roll}>
        Carry on
      </button>
    );
  }
  if (real) {
    return (
      <RealDice
        sides={request.dice}
        hint={hint}
        inPairs={inPairs}
        onFaces={(faces) => answer({ faces })}
      >
        <Button icon={Dices} onClick={roll}>
          Roll for me
        </Button>
      </RealDice>
    );
  }
  return (
    <button type="button" class={held ? 'button roll' : 'button roll shaken'} onClick={roll}>
      <Dice sides={request.dice} />
      {request.options[0]?.label}
    </button>
  );
}
