import { Dices, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { makeCheck, parseCheck } from '../../../core/check.ts';
import { InputError } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { foldName } from '../../../core/names.ts';
import { Button, IconButton } from '../../kit/button.tsx';
import { TextField, Toggle } from '../../kit/fields.tsx';
import { Form } from '../../kit/forms.tsx';
import { attempt, notify } from '../../kit/notices.tsx';
import { isTogether, type SavedCheck, saveChecks, savedChecks } from './saved-checks.ts';

const BLANK: SavedCheck = { name: '', check: '', flee: false };

/** A button for each saved check, and a way to save another. */
export function GroupChecks(props: {
  disabled: boolean;
  onRoll: (check: SavedCheck) => void;
}): JSX.Element {
  const checks = savedChecks();
  const [typed, setTyped] = useState(BLANK);
  const replace = async (name: string, ...added: SavedCheck[]): Promise<void> => {
    const others = checks.filter((other) => foldName(other.name) !== foldName(name));
    if (await saveChecks([...others, ...added])) return;
    notify('This browser would not store that. It holds until the page is closed.', 'warning');
  };
  const save = (): Promise<boolean> =>
    attempt(() => {
      const check = parseCheck(typed.check);
      if (check.against === null) throw new InputError('Give dice against a number, like 2d6<=7.');
      const name = typed.name.trim() || 'Check';
      replace(name, { ...typed, name, check: makeCheck(check) });
      setTyped(BLANK);
    });
  return (
    <section class="quick-tool" aria-label="Checks">
      <div class="dock-buttons">
        {checks.map((check) => (
          <Button
            key={check.name}
            icon={Dices}
            disabled={props.disabled}
            onClick={() => props.onRoll({ ...check, together: isTogether(check) })}
          >
            {check.name}{' '}
            <span class="hint">
              {check.check}
              {check.flee && ', or flee'}
            </span>
          </Button>
        ))}
      </div>
      <details>
        <summary>Change the saved checks</summary>
        <Form class="stack" onSubmit={save}>
          <div class="figure-fields">
            <TextField
              label="Name"
              placeholder="Morale"
              required
              maxLength={LIMITS.nameLength}
              value={typed.name}
              onChange={(name) => setTyped({ ...typed, name })}
            />
            <TextField
              label="Passes on"
              placeholder="2d6<=9"
              required
              value={typed.check}
              onChange={(check) => setTyped({ ...typed, check })}
            />
          </div>
          <Toggle
            label="Those who fail flee"
            value={typed.flee}
            onChange={(flee) => setTyped({ ...typed, flee })}
          />
          <Toggle
            label="One roll for all"
            value={isTogether(typed)}
            onChange={(together) => setTyped({ ...typed, together })}
          />
          <Button type="submit">Save this check</Button>
          {checks.map(({ name }) => (
            <div key={name} class="row apart">
              {name}
              <IconButton
                icon={Trash2}
                label={`Delete ${name}`}
                onClick={() => attempt(() => replace(name))}
              />
            </div>
          ))}
        </Form>
      </details>
    </section>
  );
}
