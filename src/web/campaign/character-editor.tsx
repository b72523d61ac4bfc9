import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Campaign, Character } from '../../campaign/campaign.ts';
import { AFTER_EFFECTS, health, without } from '../../campaign/party.ts';
import { entryOf, PARTY } from '../../campaign/play.ts';
import { LIMITS } from '../../core/limits.ts';
import type { DraftFighter } from '../builder/draft.ts';
import { Button } from '../kit/button.tsx';
import { NumberField, Segments } from '../kit/fields.tsx';
import type { CampaignProps } from './changes.ts';
import { checkSheets, SheetEditor } from './sheet-editor.tsx';
import { afterEffectsOf, keysFor } from './sheet-words.ts';

const STATUSES = [
  { value: 'present', label: 'With the party' },
  { value: 'away', label: 'Sitting out' },
  { value: 'dead', label: 'Dead' },
] as const;

/** The editor's HP is the maximum, and wounds are kept apart, so a level heals nothing by itself. */
export function CharacterEditor(
  props: CampaignProps & { character: Character; onClose: () => void },
): JSX.Element {
  const { campaign, character } = props;
  const { id, hp, maxHp = hp } = character;
  const [wounds, setWounds] = useState(Number(maxHp) - Number(hp) || 0);
  const [status, setStatus] = useState(character.status);
  const [effects, setEffects] = useState(() => afterEffectsOf(character));
  const isNew = !campaign.party.some((other) => other.id === id);

  const change = (now: Campaign, fighter: DraftFighter): Partial<Campaign> => {
    const changed: Character = {
      ...without(fighter, ['side', 'count']),
      ...(typeof fighter.hp === 'number' && health(fighter.hp - wounds, fighter.hp)),
      ...keysFor(character, effects),
      id,
      status,
    };
    const others = now.party.filter((other) => other.id !== id);
    checkSheets(now, [entryOf(changed)], others);
    const party = now.party.map((other) => (other.id === id ? changed : other));
    return { party: party.includes(changed) ? party : [...party, changed] };
  };
  return (
    <SheetEditor
      unplaced
      campaign={campaign}
      title={isNew ? 'A new character' : `Edit ${character.name}`}
      entry={{
        ...without(entryOf(character), [...AFTER_EFFECTS, 'maxHp']),
        hp: maxHp,
        side: PARTY,
      }}
      change={change}
      onClose={props.onClose}
    >
      {!isNew && (
        <>
          <div class="columns">
            <NumberField
              label="Wounds"
              hint="Taken from the HP below, which is the maximum."
              min={0}
              max={LIMITS.hp}
              value={wounds}
              onChange={setWounds}
            />
          </div>
          {effects.length > 0 && (
            <div class="row">
              {effects.map((effect) => (
                <Button
                  key={`${effect.key} ${effect.name}`}
                  icon={X}
                  onClick={() => setEffects(effects.filter((other) => other !== effect))}
                >
                  <span class="visually-hidden">Clear </span>
                  {effect.text}
                </Button>
              ))}
            </div>
          )}
          <Segments
            hideLabel
            label="Status"
            choices={STATUSES}
            value={status ?? 'present'}
            onChange={(value) => setStatus(value === 'present' ? undefined : value)}
          />
        </>
      )}
    </SheetEditor>
  );
}
