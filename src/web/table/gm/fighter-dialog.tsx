import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.ts';
import { type Edit, rulesetNamed, type SeenFighter } from '../../../core/ruleset.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { weaponsIn } from '../../builder/draft.ts';
import { PlayedBy } from '../../builder/played-by.tsx';
import { WeaponPicker } from '../../builder/weapon-picker.tsx';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { NumberField } from '../../kit/fields.tsx';
import { attempt } from '../../kit/notices.tsx';
import { WeaponCard } from '../../kit/weapon-card.tsx';
import type { TableSession } from '../session.ts';
import type { FighterSheet } from '../skin.ts';
import { skinOf } from '../skins.ts';
import { afflicting, Conditions } from './conditions.tsx';

interface FighterDialogProps {
  readonly session: TableSession;
  readonly fighter: SeenFighter;
  readonly onClose: () => void;
}

/** A fighter's sheet. The game master can change it; anyone else can read it. */
export function FighterDialog(props: FighterDialogProps): JSX.Element {
  const { role, view } = props.session.snapshot.value;
  const sheet = skinOf(view.fight).sheet(props.fighter, view.fight);
  return (
    <Dialog title={props.fighter.name} onClose={props.onClose}>
      <p class="hint">
        {sheet.arms} · {sheet.traits}
      </p>
      {role === 'gm' ? <Changes {...props} sheet={sheet} /> : <Weapons sheet={sheet} />}
    </Dialog>
  );
}

const Weapons = ({ sheet }: { sheet: FighterSheet }): JSX.Element => (
  <div class="columns">
    {sheet.weapons.map(({ name, table }, hand) => (
      <WeaponCard key={hand} name={name} weapon={table} bands={sheet.bands} />
    ))}
  </div>
);

/** Figures wait for Save, so that five taps on HP are one step and not five. */
interface Pending {
  readonly hp?: number;
  readonly stamina?: number;
  readonly initiative?: number;
  readonly weapons?: readonly string[];
}

function Changes(props: FighterDialogProps & { sheet: FighterSheet }): JSX.Element {
  const { session, fighter, sheet, onClose } = props;
  const { view, weapons } = session.snapshot.value;
  const ruleset = rulesetNamed(view.fight.ruleset, rulesets);
  const [pending, setPending] = useState<Pending>({});
  const [condition, setCondition] = useState({ name: '', span: '' });
  const change = (more: Pending): void => setPending({ ...pending, ...more });
  const carried = sheet.weapons.map(({ name }) => name);
  const now: Record<string, unknown> = { ...sheet, hp: fighter.hp, weapons: carried };
  const edits = Object.entries(pending)
    .filter(([kind, value]) => JSON.stringify(value) !== JSON.stringify(now[kind]))
    .map(([kind, value]): Edit => ({ kind, [kind]: value }));
  if (condition.name.trim() !== '') edits.push(afflicting(condition));
  const finish = async (...last: Edit[]): Promise<void> => {
    const made = await attempt(async () => {
      for (const edit of [...edits, ...last])
        await session.edit({ ...edit, fighter: fighter.name });
    });
    if (made) onClose();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    finish();
  };
  return (
    <>
      <form id="fighter-figures" class="figure-fields" onSubmit={submit}>
        <NumberField
          label="HP"
          min={0}
          max={LIMITS.hp}
          value={pending.hp ?? fighter.hp ?? 0}
          onChange={(hp) => change({ hp })}
        />
        {sheet.stamina !== undefined && (
          <NumberField
            label="Stamina"
            min={0}
            max={Math.max(LIMITS.stamina, sheet.stamina)}
            value={pending.stamina ?? sheet.stamina}
            onChange={(stamina) => change({ stamina })}
          />
        )}
        <NumberField
          label="Initiative"
          min={0}
          max={LIMITS.initiative}
          value={pending.initiative ?? sheet.initiative ?? 0}
          onChange={(initiative) => change({ initiative })}
        />
        <PlayedBy
          ruleset={ruleset}
          bot={view.bots.find((other) => other.fighter === fighter.name)?.bot}
          onChange={(bot) => attempt(() => session.control(fighter.name, bot ?? null))}
        />
      </form>
      <div class="dock-buttons">
        <Button onClick={() => finish({ kind: fighter.hidden ? 'reveal' : 'hide' })}>
          {fighter.hidden ? 'Reveal' : 'Hide'}
        </Button>
        <Button onClick={() => finish({ kind: fighter.fled ? 'return' : 'flee' })}>
          {fighter.fled ? 'Bring back' : 'Mark as fled'}
        </Button>
        {ruleset.id === 'blood' && (
          <Button onClick={() => finish({ kind: 'moved' })}>Mark as moved</Button>
        )}
        <Button kind="danger" onClick={() => finish({ kind: 'remove' })}>
          Remove
        </Button>
      </div>
      <Conditions
        session={session}
        fighter={fighter.name}
        typed={condition}
        onType={setCondition}
      />
      {pending.weapons ? (
        <WeaponPicker
          armory={weaponsIn(weapons)}
          bands={sheet.bands}
          chosen={pending.weapons}
          onChange={(chosen) => change({ weapons: chosen })}
        />
      ) : (
        <>
          <Weapons sheet={sheet} />
          <Button onClick={() => change({ weapons: carried })}>Change weapons</Button>
        </>
      )}
      <div class="dialog-actions">
        <Button kind="primary" type="submit" form="fighter-figures">
          {edits.length > 0 ? 'Save changes' : 'Done'}
        </Button>
      </div>
    </>
  );
}
