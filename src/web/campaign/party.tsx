import { Pencil, Plus, Tent } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Character, isPresent, PARTY, type Rest } from '../../campaign/campaign.ts';
import { without } from '../../campaign/party.ts';
import { builtIn } from '../../rulesets/index.ts';
import { newId } from '../browser/ids.ts';
import { newFighter } from '../builder/draft.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Opener } from '../kit/dialog-button.tsx';
import { attempt } from '../kit/notices.tsx';
import { DeleteButton } from '../lab/parts/delete-button.tsx';
import { type CampaignProps, changeCampaign } from './changes.ts';
import { CharacterEditor } from './character-editor.tsx';
import { SheetCard } from './sheet-card.tsx';

export function PartySection({ campaign }: CampaignProps): JSX.Element {
  const [editing, setEditing] = useState<Character | null>(null);
  const ruleset = builtIn(campaign.ruleset);
  const fighting = campaign.current !== null;
  const add = (): void =>
    setEditing({ ...without(newFighter(ruleset, PARTY, []), ['side']), name: '', id: newId() });
  const remove = (id: Character['id']): Promise<boolean> =>
    attempt(() => changeCampaign(campaign, () => ({ kind: 'delete-character', id })));
  const rest = async (kind: Rest, close: () => void): Promise<void> => {
    close();
    await attempt(() => changeCampaign(campaign, () => ({ kind: 'rest', rest: kind })));
  };
  return (
    <section class="stack" aria-label="Party">
      <h2>Party</h2>
      <ul class="sheet-cards">
        {campaign.party.map((character) => (
          <SheetCard key={character.id} ruleset={ruleset} sheet={character}>
            {!isPresent(character) && (
              <DeleteButton
                what={character.name}
                loss="The sheet goes. Past fights are kept."
                onDelete={() => remove(character.id)}
              />
            )}
            <IconButton
              icon={Pencil}
              label={`Edit ${character.name}`}
              disabled={fighting}
              onClick={() => setEditing(character)}
            />
          </SheetCard>
        ))}
      </ul>
      <div class="row">
        <Button icon={Plus} disabled={fighting} onClick={add}>
          Add a character
        </Button>
        {campaign.party.length > 0 && (
          <Opener icon={Tent} disabled={fighting} label="Rest">
            {(close) => (
              <Dialog title="The party rests" onClose={close}>
                <Button onClick={() => rest('partial', close)}>Partial rest</Button>
                <p class="hint">Each regains half of their maximum HP. Nothing else comes back.</p>
                <Button onClick={() => rest('full', close)}>Full rest</Button>
                <p class="hint">All HP, uses and ammunition come back, and every condition ends.</p>
              </Dialog>
            )}
          </Opener>
        )}
      </div>
      {editing && (
        <CharacterEditor campaign={campaign} character={editing} onClose={() => setEditing(null)} />
      )}
    </section>
  );
}
