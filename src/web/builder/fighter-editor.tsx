import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withLibrary } from '../../content/tables/abilities.ts';
import type { Abilities } from '../../core/ability.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { outlineOf } from '../../protocol/outline.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { NumberField, TextField, Toggle } from '../kit/fields.tsx';
import { Form, useSubmit } from '../kit/forms.tsx';
import { Notice } from '../kit/notices.tsx';
import type { Weapon } from '../kit/weapon-card.tsx';
import { AbilityPicker } from './ability-picker.tsx';
import type { DraftFighter } from './draft.ts';
import { causeOf } from './form-errors.ts';
import { PlayedBy } from './played-by.tsx';
import { Attacks, isArmed, RareTraits, Traits } from './traits.tsx';
import { WeaponPicker } from './weapon-picker.tsx';

interface FighterEditorProps {
  readonly title: string;
  /** What the button that saves says. */
  readonly action: string;
  readonly ruleset: Ruleset;
  readonly armory: ReadonlyMap<string, Weapon>;
  /** Those on offer: the library's, unless given. */
  readonly abilities?: Abilities | undefined;
  readonly bands: readonly number[] | undefined;
  readonly sides: readonly string[];
  readonly fighter: DraftFighter;
  /** For a player's own fighter: it leaves out all that is the game master's to decide. */
  readonly sheetOnly?: boolean;
  /** For a monster in the bestiary, which has no side, count or player until it joins a fight. */
  readonly unplaced?: boolean;
  /** Shown above the form. */
  readonly children?: ComponentChildren;
  /** Whatever it throws is shown, and the editor stays open. */
  readonly onSave: (fighter: DraftFighter) => unknown;
  readonly onClose: () => void;
}

export function FighterEditor(props: FighterEditorProps): JSX.Element {
  const { ruleset, sheetOnly } = props;
  const placed = !sheetOnly && !props.unplaced;
  const [fighter, setFighter] = useState(props.fighter);

  const change = (more: Partial<DraftFighter>): void =>
    setFighter((before) => {
      const { hp, maxHp }: DraftFighter = { ...before, ...more };
      // Rolled HP has no other maximum.
      const most = maxHp && typeof hp === 'number' ? Math.max(hp, maxHp) : undefined;
      return { ...before, ...more, maxHp: most };
    });
  const save = async (): Promise<void> => {
    await props.onSave({ ...fighter, name: fighter.name.trim(), side: fighter.side.trim() });
    props.onClose();
  };
  const { submit, problem } = useSubmit(fighter, save, causeOf);
  const traits = { ruleset, fighter, onChange: change };
  const text = { required: true, maxLength: LIMITS.nameLength };
  return (
    <Dialog wide title={props.title} onClose={props.onClose}>
      {props.children}
      <Form class="stack" data-ruleset={ruleset.id} onSubmit={submit}>
        <div class="figure-fields">
          <TextField
            label="Name"
            {...text}
            value={fighter.name}
            onChange={(name) => change({ name })}
          />
          {placed && (
            <>
              <TextField
                label="Side"
                {...text}
                suggestions={props.sides}
                value={fighter.side}
                onChange={(side) => change({ side })}
              />
              <NumberField
                label="How many"
                min={1}
                max={LIMITS.fighters}
                value={fighter.count ?? 1}
                onChange={(count) => change({ count })}
              />
            </>
          )}
          <Traits {...traits} />
          {placed && (
            <PlayedBy
              bots={outlineOf(ruleset).bots}
              bot={fighter.bot}
              onChange={(bot) => change({ bot })}
            />
          )}
        </div>
        {placed && (
          <Toggle
            label="Hidden from the players"
            hint={ruleset.description?.hiddenHelp}
            value={fighter.hidden}
            onChange={(hidden) => change({ hidden })}
          />
        )}
        <AbilityPicker
          label="Abilities"
          action="Add an ability"
          abilities={props.abilities ?? withLibrary(ruleset.id, {})}
          chosen={fighter.abilities}
          onChange={(abilities) => change({ abilities })}
        />
        {!sheetOnly && <Attacks {...traits} />}
        {isArmed(ruleset, fighter) && (
          <WeaponPicker
            ruleset={ruleset.id}
            armory={props.armory}
            bands={props.bands}
            chosen={fighter.weapons}
            onChange={(weapons) => change({ weapons })}
          />
        )}
        {!sheetOnly && <RareTraits {...traits} weapons={[...props.armory.keys()]} />}
        <div class="dialog-actions">
          {problem && <Notice tone="error">{problem}</Notice>}
          <Button kind="primary" type="submit">
            {props.action}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
