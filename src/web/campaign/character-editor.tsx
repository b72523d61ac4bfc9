import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Campaign, type Character, PARTY } from '../../campaign/campaign.ts';
import { revised, writtenOf } from '../../campaign/growth.ts';
import { AFTER_EFFECTS, namesAt, without } from '../../campaign/party.ts';
import { entryOf } from '../../campaign/play.ts';
import { descriptionOf } from '../../core/described.ts';
import { LIMITS } from '../../core/limits.ts';
import { secureRandom } from '../../core/random.ts';
import { outlineOf } from '../../protocol/outline.ts';
import { builtIn } from '../../rulesets/index.ts';
import type { DraftFighter } from '../builder/draft-fighter.ts';
import { PlayedBy } from '../builder/played-by.tsx';
import { Chosen } from '../kit/chosen.tsx';
import { NumberField, Segments, Toggle } from '../kit/fields.tsx';
import { type CampaignProps, checkUnchanged } from './changes.ts';
import { checkBeside, type DefiningStep, SheetEditor } from './sheet-editor.tsx';
import { CONDITION_KEYS } from './sheet-words.ts';
import { SpentUses } from './spent-uses.tsx';

const STATUSES = [
  { value: 'present', label: 'With the party' },
  { value: 'away', label: 'Sitting out' },
  { value: 'dead', label: 'Dead' },
] as const;

/** The keys of a sheet that this editor sets, and the builder's form leaves alone. */
const OWN_KEYS = [...AFTER_EFFECTS, 'status', 'journal', 'hidden', 'bot'];

/** The editor's HP is the maximum, and wounds are kept apart, so a level heals nothing by itself. */
export function CharacterEditor(
  props: CampaignProps & { character: Character; onClose: () => void },
): JSX.Element {
  const { campaign, character } = props;
  const { id, hp, maxHp = hp } = character;
  const [wounds, setWounds] = useState(Number(maxHp) - Number(hp) || 0);
  const [raise, setRaise] = useState(0);
  const isWorkedOut = character.written !== undefined && character.hpDice === undefined;
  const [isNew] = useState(!campaign.party.some((other) => other.id === id));
  /** The character with what is set here, beside the builder's own form. */
  const [own, setOwn] = useState(character);
  const set = (keys: Partial<Character>): void => setOwn({ ...own, ...keys });
  const ruleset = builtIn(campaign.ruleset);

  const change = (now: Campaign, fighter: DraftFighter): DefiningStep => {
    const others = now.party.filter((other) => other.id !== id);
    if (!isNew)
      checkUnchanged(
        character.name,
        character,
        now.party.find((one) => one.id === id),
      );
    const entry: Character = {
      ...without(fighter, ['side', 'count']),
      ...Object.fromEntries(OWN_KEYS.map((key) => [key, own[key]])),
      id,
    };
    checkBeside(now, [entryOf(entry)], others);
    const [last, random] = [isNew ? undefined : character, secureRandom(crypto)];
    return {
      kind: 'character',
      character: revised(ruleset, now, last, { entry, wounds, raise }, random),
    };
  };
  return (
    <SheetEditor
      unplaced
      campaign={campaign}
      title={isNew ? 'A new character' : `Edit ${character.name}`}
      entry={{ ...without(entryOf(writtenOf(ruleset, character)), AFTER_EFFECTS), side: PARTY }}
      change={change}
      onClose={props.onClose}
    >
      {!isNew && (
        <>
          <div class="figure-fields">
            {isWorkedOut && (
              <NumberField
                label="Maximum HP"
                hint="With all that it has rolled. A change below adds to it."
                min={1}
                max={LIMITS.hp}
                value={Number(maxHp) + raise}
                onChange={(most) => setRaise(most - Number(maxHp))}
              />
            )}
            <NumberField
              label="Wounds"
              hint={isWorkedOut ? undefined : 'Taken from the HP below, which is the maximum.'}
              min={0}
              max={LIMITS.hp}
              value={wounds}
              onChange={setWounds}
            />
            <SpentUses campaign={campaign} character={own} onChange={set} />
            <PlayedBy
              bots={outlineOf(ruleset).bots}
              bot={namesAt(own, 'bot')[0]}
              onChange={(bot) => set({ bot })}
            />
          </div>
          {CONDITION_KEYS.filter((key) => own[key]).map((key) => (
            <Chosen
              key={key}
              verb="Clear"
              names={namesAt(own, key)}
              onChange={(left) => set({ [key]: left.length > 0 ? left : undefined })}
            />
          ))}
          <Toggle
            label="Hidden from the other players"
            hint={descriptionOf(ruleset).hiddenHelp}
            value={own.hidden === true}
            onChange={(hidden) => set({ hidden })}
          />
          <Segments
            hideLabel
            label="Status"
            choices={STATUSES}
            value={own.status ?? 'present'}
            onChange={(value) => set({ status: value === 'present' ? undefined : value })}
          />
        </>
      )}
    </SheetEditor>
  );
}
