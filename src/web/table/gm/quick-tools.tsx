import './quick-tools.css';
import { signal } from '@preact/signals';
import { Flame, HeartPulse } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { givenBy } from '../../../content/tables/abilities.ts';
import type { Edit } from '../../../core/ruleset.ts';
import { causeOf } from '../../builder/form-errors.ts';
import { AbilityCard } from '../../kit/ability.tsx';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { TextField } from '../../kit/fields.tsx';
import { Form } from '../../kit/forms.tsx';
import { notify } from '../../kit/notices.tsx';
import { diceSource } from '../preferences.ts';
import type { TableSession } from '../session.ts';
import { ConditionFields } from './conditions.tsx';
import { FighterPicker } from './fighter-picker.tsx';
import { GroupChecks } from './group-checks.tsx';
import { rollsFor, ToolDice, type ToolEdit, type ToolRoll } from './tool-dice.tsx';
import { afflicting, NO_CONDITION, whoCanTake, workingConditions } from './typed-condition.ts';

const MOST_CONDITION_CARDS = 6;

/** Kept while the page is open, since a trap or a fire hurts the same each round. */
const amount = signal('1d6');

/** Pick fighters, then tap what happens to them: it is one step. */
export function QuickTools(props: { session: TableSession; onClose: () => void }): JSX.Element {
  const { session, onClose } = props;
  const { view, rules } = session.snapshot.value;
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const [save, setSave] = useState('');
  const [condition, setCondition] = useState(NO_CONDITION);
  const [sending, setSending] = useState(false);
  const fighters = view.fight.fighters.flatMap(({ name }) => (chosen.includes(name) ? name : []));
  const disabled = fighters.length === 0 || sending;
  /** The edit that waits for real dice. */
  const [rolling, setRolling] = useState<{ edit: ToolEdit; rolls: ToolRoll[] } | null>(null);
  const report = async (work: () => Promise<void>): Promise<void> => {
    if (sending) return;
    setSending(true);
    try {
      await work();
    } catch (error) {
      notify(causeOf(error), 'error');
      setRolling(null);
    }
    setSending(false);
  };
  const send = async (edit: Edit): Promise<void> => {
    await session.edit(edit);
    onClose();
  };
  const make = (edit: ToolEdit): Promise<void> =>
    report(async () => {
      const rolls = diceSource.value === 'real' ? rollsFor(edit) : [];
      if (rolls.length > 0) setRolling({ edit, rolls });
      else await send(edit);
    });
  const hurt = (label: string, saving?: object): JSX.Element => (
    <Button
      kind="danger"
      icon={Flame}
      disabled={disabled}
      onClick={() => make({ kind: 'harm', fighters, amount: amount.value, ...saving })}
    >
      {label}
    </Button>
  );
  const afflict = (typed: typeof condition): Promise<void> =>
    report(async () => {
      const edit = afflicting(session, typed, fighters);
      const lacking = whoCanTake(session, edit, fighters);
      await send({ kind: 'batch', edits: lacking.map((fighter) => ({ ...edit, fighter })) });
    });
  if (rolling) {
    return (
      <Dialog title="Quick tools" onClose={onClose}>
        <ToolDice
          rolls={rolling.rolls}
          onRolled={(dice) => report(() => send({ ...rolling.edit, ...dice }))}
          onBack={() => setRolling(null)}
        />
      </Dialog>
    );
  }
  const working = workingConditions(session);
  const usual = new Set(givenBy(Object.values(working).flat()));
  return (
    <Dialog title="Quick tools" onClose={onClose}>
      <FighterPicker fighters={view.fight.fighters} chosen={chosen} onChange={setChosen} />
      {rules.hasEdits && (
        <section class="quick-tool" aria-label="Hurt or heal">
          <div class="figure-fields">
            <TextField
              label="Amount or dice"
              value={amount.value}
              onChange={(typed) => {
                amount.value = typed;
              }}
            />
            <TextField
              label="Save, if any"
              placeholder="1d20>=12"
              value={save}
              onChange={setSave}
            />
          </div>
          <div class="dock-buttons">
            {save.trim() === '' ? (
              <>
                {hurt('Hurt')}
                <Button
                  icon={HeartPulse}
                  disabled={disabled}
                  onClick={() => make({ kind: 'heal', fighters, amount: amount.value })}
                >
                  Heal
                </Button>
              </>
            ) : (
              <>
                {hurt('Save for half', { save, half: true })}
                {hurt('Save for none', { save })}
              </>
            )}
          </div>
        </section>
      )}
      <GroupChecks
        disabled={disabled}
        onRoll={({ flee, ...check }) =>
          make({ kind: 'check', fighters, ...check, flee: flee && rules.hasEdits })
        }
      />
      <Form
        class="quick-tool"
        aria-label="Conditions"
        onSubmit={() => disabled || afflict(condition)}
      >
        <ConditionFields
          session={session}
          fighters={fighters}
          typed={condition}
          onType={setCondition}
        />
        {condition.name.trim() === '' ? (
          <div class="ability-cards">
            {Object.entries(working)
              .filter(([name]) => usual.has(name))
              .slice(0, MOST_CONDITION_CARDS)
              .map(([name, rules]) => (
                <AbilityCard
                  key={name}
                  title={name}
                  rules={rules}
                  disabled={disabled}
                  onClick={() => afflict({ ...condition, name })}
                />
              ))}
          </div>
        ) : (
          <Button type="submit" disabled={disabled}>
            Give the condition
          </Button>
        )}
      </Form>
    </Dialog>
  );
}
