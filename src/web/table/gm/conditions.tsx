import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.ts';
import { range } from '../../../core/lists.ts';
import { counted } from '../../../core/wording.ts';
import { Button } from '../../kit/button.tsx';
import { SelectField, TextField } from '../../kit/fields.tsx';
import { attempt } from '../../kit/notices.tsx';
import { describeCondition } from '../board/roster.tsx';
import type { TableSession } from '../session.ts';

const USUAL = ['Bleeding', 'Blinded', 'Burning', 'Frightened', 'Poisoned', 'Prone', 'Stunned'];
const SPANS = [
  { value: '', label: 'Until cured' },
  ...[...range(1, 10), 20, 100].map((rounds) => ({
    value: String(rounds),
    label: counted(rounds, 'round'),
  })),
];

export function Conditions({
  session,
  fighter,
}: {
  session: TableSession;
  fighter: string;
}): JSX.Element {
  const { conditions, fight } = session.snapshot.value.view;
  const [name, setName] = useState('');
  const [span, setSpan] = useState('');
  const afflict = async (event: Event): Promise<void> => {
    event.preventDefault();
    const rounds = span === '' ? undefined : Number(span);
    if (await attempt(() => session.edit({ kind: 'condition', fighter, name, rounds })))
      setName('');
  };
  return (
    <form class="stack" onSubmit={afflict}>
      <div class="figure-fields">
        <TextField
          label="Condition"
          placeholder="Stunned"
          required
          maxLength={LIMITS.nameLength}
          suggestions={USUAL}
          value={name}
          onChange={setName}
        />
        <SelectField label="Lasts" value={span} choices={SPANS} onChange={setSpan} />
      </div>
      <div class="row">
        <Button type="submit">Add condition</Button>
        {conditions
          .filter((condition) => condition.fighter === fighter)
          .map((condition) => (
            <Button
              key={condition.name}
              kind="quiet"
              icon={X}
              onClick={() =>
                attempt(() => session.edit({ kind: 'cure', fighter, name: condition.name }))
              }
            >
              <span class="visually-hidden">Cure </span>
              {describeCondition(condition, fight.round)}
            </Button>
          ))}
      </div>
    </form>
  );
}
