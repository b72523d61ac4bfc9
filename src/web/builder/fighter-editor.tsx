import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { withLibrary } from '../../content/tables/abilities.ts';
import type { Abilities } from '../../core/ability.ts';
import type { CharacterKeys } from '../../core/character.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { same } from '../../core/same.ts';
import { outlineOf } from '../../protocol/outline.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { NumberField, TextField, Toggle } from '../kit/fields.tsx';
import { Form, useSubmit } from '../kit/forms.tsx';
import { Notice } from '../kit/notices.tsx';
import type { Weapon } from '../kit/weapon-card.tsx';
import { AbilityPicker } from './ability-picker.tsx';
import { RankField, SettledSheet, StatFields } from './character-fields.tsx';
import { ClassPicker } from './class-picker.tsx';
import { type DraftFighter, parseDraftFighter } from './draft-fighter.ts';
import { withChange, withClass } from './fighter-changes.ts';
import { causeOf } from './form-errors.ts';
import { chosenIn, withChosen } from './items.ts';
import { ItemsField } from './items-field.tsx';
import { PlayedBy } from './played-by.tsx';
import { classWeaponsOf, settledIn, usualFigures } from './settled.ts';
import { Attacks, hasAmounts, isArmed, RareTraits, Traits } from './traits.tsx';
import { WeaponPicker } from './weapon-picker.tsx';

interface FighterEditorProps {
  readonly title: string;
  /** What the button that saves says. */
  readonly action: string;
  readonly ruleset: Ruleset;
  readonly armory: ReadonlyMap<string, Weapon>;
  /** Those on offer: the library's, unless given. */
  readonly abilities?: Abilities | undefined;
  /** The stats, pools and classes on offer, and the baseline that the fighter starts from. */
  readonly keys?: CharacterKeys | undefined;
  readonly bands: readonly number[] | undefined;
  readonly sides: readonly string[];
  /** As it is written. Only what a person sets is added to it. */
  readonly fighter: DraftFighter;
  /**
   * For a player's own fighter: it leaves out all that is the game master's to decide, and what a
   * class comes to, which only the server knows.
   */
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
  const { ruleset, sheetOnly, bands, keys = {}, abilities = withLibrary(ruleset.id, {}) } = props;
  const { baseline = {} } = keys;
  const placed = !sheetOnly && !props.unplaced;
  const [fighter, setFighter] = useState(props.fighter);
  const hasPickedWeapons = useRef(false);

  const usual = parseDraftFighter({ ...baseline, name: '', side: '' });
  const { class: levels = usual.class, stats = usual.stats, items = usual.items } = fighter;
  const hasClass = Object.keys(levels ?? {}).length > 0;
  const classWeapons = classWeaponsOf(keys, levels);

  const change = (more: Partial<DraftFighter>): void =>
    setFighter((before) => withChange(keys, before, more));
  const pickClass = (picked: DraftFighter['class']): void =>
    setFighter(withClass(ruleset, keys, fighter, picked, hasPickedWeapons.current));
  const pickWeapons = (weapons: string[] | undefined): void => {
    hasPickedWeapons.current = weapons !== undefined;
    change({ weapons });
  };
  const pickAbilities = (chosen: string[] = []): void => {
    const held = withChosen({ abilities: fighter.abilities, items }, chosen, abilities);
    change({
      abilities: held.abilities,
      ...(!same(held.items, items) && { items: held.items }),
    });
  };
  const save = async (): Promise<void> => {
    await props.onSave({ ...fighter, name: fighter.name.trim(), side: fighter.side.trim() });
    props.onClose();
  };
  const { submit, problem } = useSubmit(fighter, save, causeOf);
  const traits = {
    ruleset,
    fighter,
    baseline: { ...usualFigures(ruleset), ...baseline },
    onChange: change,
  };
  const isWorkedOut = !sheetOnly && (hasClass || (keys.stats !== undefined && hasAmounts(traits)));
  const setting = {
    ...keys,
    options: { ...(bands?.length && { bands }) },
    weapons: Object.fromEntries(props.armory),
    abilities,
  };
  const itemsField = (
    <ItemsField abilities={abilities} items={items} onChange={(items) => change({ items })} />
  );
  const text = { required: true, maxLength: LIMITS.nameLength };
  return (
    <Dialog wide title={props.title} onClose={props.onClose}>
      {props.children}
      <Form class="stack" data-ruleset={ruleset.id} onSubmit={submit}>
        <ClassPicker classes={keys.classes} chosen={levels} onChange={pickClass} />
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
          {!hasClass && <Traits {...traits} />}
          <StatFields usual={keys.stats} stats={stats} onChange={(stats) => change({ stats })} />
          {placed && (
            <PlayedBy
              bots={outlineOf(ruleset).bots}
              bot={fighter.bot}
              onChange={(bot) => change({ bot })}
            />
          )}
        </div>
        {isWorkedOut && (
          <SettledSheet
            ruleset={ruleset}
            keys={keys}
            sheet={settledIn(ruleset, setting, fighter)}
          />
        )}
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
          abilities={abilities}
          chosen={chosenIn({ ...fighter, items }, abilities)}
          onChange={pickAbilities}
        />
        {!sheetOnly && <Attacks {...traits} />}
        {isArmed(ruleset, fighter) && (
          <WeaponPicker
            ruleset={ruleset.id}
            armory={props.armory}
            bands={bands}
            chosen={fighter.weapons ?? classWeapons ?? usual.weapons ?? []}
            onChange={pickWeapons}
          >
            {classWeapons && fighter.weapons && (
              <Button kind="quiet" onClick={() => pickWeapons(undefined)}>
                Use its class’s: {classWeapons.join(' + ')}
              </Button>
            )}
          </WeaponPicker>
        )}
        {sheetOnly ? (
          items && itemsField
        ) : (
          <RareTraits
            {...traits}
            weapons={[...props.armory.keys()]}
            hasClass={hasClass}
            inUse={(fighter.rank ?? fighter.items) !== undefined}
          >
            <RankField rank={fighter.rank ?? usual.rank} onChange={(rank) => change({ rank })} />
            {itemsField}
          </RareTraits>
        )}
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
