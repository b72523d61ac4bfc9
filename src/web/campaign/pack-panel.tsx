import { Swords } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { namesAt } from '../../campaign/party.ts';
import { tablesIn } from '../../core/described.ts';
import { WeaponPicker } from '../builder/weapon-picker.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Opener } from '../kit/dialog-button.tsx';
import { Segments } from '../kit/fields.tsx';
import { attempt } from '../kit/notices.tsx';
import { ItemRow } from './item-row.tsx';
import { JournalField } from './journal-field.tsx';
import type { PackProps } from './pack-props.ts';

const RANKS = [
  { value: 'front', label: 'Front rank' },
  { value: 'back', label: 'Back rank' },
] as const;

/** All that a character can do between fights: on its player's phone, and for the game master. */
export function PackPanel({
  children,
  ...props
}: PackProps & { children?: ComponentChildren }): JSX.Element {
  const { character, pack, grant } = props;
  const inHand = namesAt(character, 'weapons');
  const hasChoice =
    inHand.length > 1 || !Object.keys(pack.weapons).every((it) => inHand.includes(it));
  return (
    <>
      <ul class="sheet-cards" aria-label="Items">
        {pack.items.map((item) => (
          <ItemRow key={item.name} {...props} item={item} />
        ))}
      </ul>
      {children}
      {hasChoice && (
        <Opener icon={Swords} label="Change weapons">
          {(close) => <WeaponsDialog {...props} onClose={close} />}
        </Opener>
      )}
      <Segments
        label="Starts a fight in"
        choices={RANKS}
        value={character.rank === 'back' ? 'back' : 'front'}
        onChange={(rank) => attempt(() => grant({ kind: 'rank', rank }))}
      />
      <JournalField character={character} grant={grant} />
    </>
  );
}

function WeaponsDialog(props: PackProps & { onClose: () => void }): JSX.Element {
  const { ruleset, character, pack, grant, onClose } = props;
  const [weapons, setWeapons] = useState(namesAt(character, 'weapons'));
  const wield = (): Promise<void> => grant({ kind: 'wield', weapons }).then(onClose);
  return (
    <Dialog wide title={`${character.name}’s weapons`} onClose={onClose}>
      <div data-ruleset={ruleset.id}>
        <WeaponPicker
          ruleset={ruleset.id}
          armory={new Map(Object.entries(tablesIn(pack.weapons)))}
          bands={pack.bands}
          chosen={weapons}
          onChange={setWeapons}
        />
      </div>
      <div class="dialog-actions">
        <Button kind="primary" onClick={() => attempt(wield)}>
          Take in hand
        </Button>
      </div>
    </Dialog>
  );
}
