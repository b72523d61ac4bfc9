import { Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Step } from '../../campaign/steps.ts';
import { IconButton } from '../kit/button.tsx';
import { attempt, notify } from '../kit/notices.tsx';
import type { CampaignProps } from './changes.ts';
import { returnTo } from './fights.ts';

/** A step may lie on another screen than the one that is open, so each says what it has done. */
export function UndoButtons({ campaign }: CampaignProps): JSX.Element {
  const { undoTo, redoTo, steps } = campaign.log;
  const go = (to: number, told: string, step: Step | undefined): Promise<boolean> =>
    attempt(async () => {
      await returnTo(campaign, to);
      if (step) notify(`${told}: ${stepInWords(step)}.`);
    });
  return (
    <div class="row">
      {redoTo !== null && (
        <IconButton
          icon={Redo2}
          label="Redo"
          onClick={() => go(redoTo, 'Redone', steps[redoTo - 1])}
        />
      )}
      <IconButton
        icon={Undo2}
        label="Undo"
        disabled={undoTo === null}
        onClick={() => undoTo !== null && go(undoTo, 'Undone', steps[undoTo])}
      />
    </div>
  );
}

function stepInWords(step: Step): string {
  switch (step.kind) {
    case 'character':
      return `the sheet of ${step.character.name}`;
    case 'delete-character':
      return 'the deleting of a character';
    case 'rest':
      return `the ${step.rest} rest`;
    case 'errand':
      return `“${step.errand.told.join(' ').replace(/\.$/, '')}”`;
    case 'take-back':
      return 'the undoing of something done between fights';
    case 'encounter':
      return `the change to ${step.encounter.name}`;
    case 'delete-encounter':
      return `the deleting of ${step.name}`;
    case 'result':
      return `the result of ${step.fight.encounter}`;
    case 'drop':
      return 'the leaving out of a fight';
    default:
      return step.kind === 'set' && step.evening
        ? 'the change to the evening'
        : 'the change under Rules';
  }
}
