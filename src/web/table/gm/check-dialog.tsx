import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseCheck } from '../../../core/check.ts';
import { LIMITS } from '../../../core/limits.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { SelectField, TextField } from '../../kit/fields.tsx';
import { Form } from '../../kit/forms.tsx';
import { attempt } from '../../kit/notices.tsx';
import { RealDice } from '../dock/real-dice.tsx';
import { diceSource } from '../preferences.ts';
import type { TableSession } from '../session.ts';

const USUAL_CHECKS = ['2d6>=8', '2d6+1>=8', '1d20<=12', '1d20'];

interface CheckDialogProps {
  readonly session: TableSession;
  /** Set where a fighter gives up its turn to do something else. The check is then optional. */
  readonly deed?: {
    readonly fighter: string;
    /** The ways to give the turn up. */
    readonly endings: readonly { label: string; take(note: string | undefined): unknown }[];
  };
  readonly onClose: () => void;
}

export function CheckDialog({ session, deed, onClose }: CheckDialogProps): JSX.Element {
  const { view, role, own, mayTypeDice } = session.snapshot.value;
  const [fighter, setFighter] = useState(deed?.fighter ?? own[0] ?? '');
  const [check, setCheck] = useState('');
  const [note, setNote] = useState('');
  const [label, setLabel] = useState('');
  /** The real dice that are awaited. */
  const [sides, setSides] = useState<readonly number[] | null>(null);
  const ending = deed?.endings.find((other) => other.label === label) ?? deed?.endings[0];
  const checked = check.trim() !== '';

  const finish = async (faces?: readonly number[]): Promise<void> => {
    const said = note.trim() || undefined;
    // The note goes with whichever is logged first, so that the log reads in order.
    if (checked) await session.check(check, { fighter: fighter || undefined, note: said, faces });
    onClose();
    await ending?.take(checked ? undefined : said);
  };
  const submit = (): Promise<boolean> =>
    attempt(() => {
      const dice = checked ? parseCheck(check).dice.sides : [];
      return dice.length > 0 && mayTypeDice && diceSource.value === 'real'
        ? setSides(dice)
        : finish();
    });
  const names = role === 'gm' ? view.fight.fighters.map(({ name }) => name) : own;
  return (
    <Dialog title={deed ? `${deed.fighter} does something else` : 'Roll a check'} onClose={onClose}>
      {sides ? (
        <RealDice sides={sides} onFaces={(faces) => attempt(() => finish(faces))}>
          <Button onClick={() => attempt(finish)}>Roll for me</Button>
        </RealDice>
      ) : (
        <Form class="stack" onSubmit={submit}>
          <TextField
            label="Note"
            placeholder={deed ? 'Drinks a potion' : 'Leaps the chasm'}
            maxLength={LIMITS.noteLength}
            autofocus={deed !== undefined}
            value={note}
            onChange={setNote}
          />
          <TextField
            label={deed ? 'Check, if any' : 'Check'}
            hint="Dice against a number, like 2d6+1>=8 or 1d20<=12."
            suggestions={USUAL_CHECKS}
            required={!deed}
            autofocus={!deed}
            value={check}
            onChange={setCheck}
          />
          {!deed && (
            <SelectField
              label="Who rolls"
              value={fighter}
              choices={[...(role === 'gm' ? [''] : []), ...names].map((value) => ({
                value,
                label: value || 'Nobody in particular',
              }))}
              onChange={setFighter}
            />
          )}
          {deed && deed.endings.length > 1 && (
            <SelectField
              label="Then"
              value={ending?.label ?? ''}
              choices={deed.endings.map(({ label }) => label)}
              onChange={setLabel}
            />
          )}
          <div class="dialog-actions">
            <Button kind="primary" type="submit">
              {ending
                ? `Do it, and ${ending.label.replace(/^./, (first) => first.toLowerCase())}`
                : 'Roll'}
            </Button>
          </div>
        </Form>
      )}
    </Dialog>
  );
}
