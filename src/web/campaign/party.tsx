import { ArrowBigUpDash, Backpack, Pencil, Plus, Tent } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Character, isPresent, PARTY, type Rest } from '../../campaign/campaign.ts';
import { packOf } from '../../campaign/pack.ts';
import { without } from '../../campaign/party.ts';
import { builtIn } from '../../rulesets/index.ts';
import { newId } from '../browser/ids.ts';
import { newFighterUnder } from '../builder/draft.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Opener } from '../kit/dialog-button.tsx';
import { attempt } from '../kit/notices.tsx';
import { DeleteButton } from '../lab/parts/delete-button.tsx';
import { type CampaignProps, changeCampaign, checkUnchanged } from './changes.ts';
import { CharacterEditor } from './character-editor.tsx';
import { ErrandList } from './errand-list.tsx';
import { LevelDialog } from './level-dialog.tsx';
import { PackDialog } from './pack-dialog.tsx';
import { REST_HINTS } from './rest-hints.ts';
import { SheetCard } from './sheet-card.tsx';

export function PartySection({ campaign }: CampaignProps): JSX.Element {
  const [editing, setEditing] = useState<Character | null>(null);
  const [opened, setOpened] = useState<{ dialog: 'pack' | 'level'; id: string } | null>(null);
  const ruleset = builtIn(campaign.ruleset);
  const hasClasses = Object.keys(campaign.classes ?? {}).length > 0;
  const packs = useMemo(
    () => campaign.party.map(({ id }) => packOf(ruleset, campaign, id)),
    [campaign.log],
  );
  const fighting = campaign.current !== null;
  const add = (): void =>
    setEditing({
      ...without(newFighterUnder(ruleset, campaign, PARTY, []), ['side']),
      name: '',
      id: newId(),
    });
  const remove = (id: Character['id']): Promise<boolean> =>
    attempt(() => changeCampaign(campaign, () => ({ kind: 'delete-character', id })));
  const takeBack = (errand: number): Promise<boolean> =>
    changeCampaign(campaign, (now) => {
      checkUnchanged(
        'The list',
        campaign.errands?.slice(0, errand + 1),
        now.errands?.slice(0, errand + 1),
      );
      return { kind: 'take-back', errand };
    });
  const shown = campaign.party.find(({ id }) => id === opened?.id && !fighting);
  const Shown = opened?.dialog === 'level' ? LevelDialog : PackDialog;
  const rest = async (kind: Rest, close: () => void): Promise<void> => {
    close();
    await attempt(() => changeCampaign(campaign, () => ({ kind: 'rest', rest: kind })));
  };
  return (
    <section class="stack" aria-label="Party">
      <h2>Party</h2>
      <ul class="sheet-cards">
        {campaign.party.map((character, place) => (
          <SheetCard key={character.id} ruleset={ruleset} sheet={character} pack={packs[place]}>
            {!isPresent(character) && (
              <DeleteButton
                what={character.name}
                loss="The sheet goes. Past fights are kept."
                onDelete={() => remove(character.id)}
              />
            )}
            {hasClasses && packs[place] && isPresent(character) && (
              <IconButton
                icon={ArrowBigUpDash}
                label={`Give ${character.name} a level`}
                disabled={fighting}
                onClick={() => setOpened({ dialog: 'level', id: character.id })}
              />
            )}
            <IconButton
              icon={Backpack}
              label={`Open the pack of ${character.name}`}
              disabled={fighting}
              onClick={() => setOpened({ dialog: 'pack', id: character.id })}
            />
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
                <p class="hint">{REST_HINTS.partial}</p>
                <Button onClick={() => rest('full', close)}>Full rest</Button>
                <p class="hint">{REST_HINTS.full}</p>
              </Dialog>
            )}
          </Opener>
        )}
      </div>
      <ErrandList
        errands={campaign.errands?.map(({ told }, place) => ({ told, place })) ?? []}
        onUndo={takeBack}
      />
      {shown && <Shown campaign={campaign} character={shown} onClose={() => setOpened(null)} />}
      {editing && (
        <CharacterEditor campaign={campaign} character={editing} onClose={() => setEditing(null)} />
      )}
    </section>
  );
}
