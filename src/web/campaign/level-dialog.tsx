import type { JSX } from 'preact';
import type { Character } from '../../campaign/campaign.ts';
import { nextLevels } from '../../campaign/growth.ts';
import { describeLevel } from '../../content/attribute-words.ts';
import { builtIn } from '../../rulesets/index.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { attempt } from '../kit/notices.tsx';
import { type CampaignProps, runErrand } from './changes.ts';

/** A button for each class in which a character can rise, its own first. */
export function LevelDialog(
  props: CampaignProps & { character: Character; onClose: () => void },
): JSX.Element {
  const { campaign, character, onClose } = props;
  const levels = nextLevels(builtIn(campaign.ruleset), campaign, character);
  const gain = (name: string, had: number): Promise<boolean> => {
    onClose();
    return attempt(() => runErrand(campaign, character, { kind: 'level', class: name, had }));
  };
  return (
    <Dialog title={`${character.name} gains a level`} onClose={onClose}>
      {levels.map(({ name, level, adds }) => (
        <div key={name} class="field">
          <Button kind={level > 1 ? 'primary' : 'plain'} onClick={() => gain(name, level - 1)}>
            {name} {level}
          </Button>
          <p class="hint">It adds {describeLevel(campaign.ruleset, adds)}.</p>
        </div>
      ))}
      {levels.length === 0 && <p>{character.name} has every level of every class.</p>}
    </Dialog>
  );
}
