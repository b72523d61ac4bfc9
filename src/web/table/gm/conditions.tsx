import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { LIMITS } from '../../../core/limits.ts';
import { range } from '../../../core/lists.ts';
import type { Edit } from '../../../core/ruleset.ts';
import { counted } from '../../../core/wording.ts';
import { Button } from '../../kit/button.tsx';
import { SelectField, TextField } from '../../kit/fields.tsx';
import { attempt } from '../../kit/notices.tsx';
import { describeCondition } from '../board/roster.tsx';
import type { TableSession } from '../session.ts';

const USUAL = ['Bleeding', 'Blinded', 'Burning', 'Frightened', 'Poisoned', 'Prone', 'Stunned'];
const NEXT_TURN = 'next-turn';
const SPANS = [
  { value: '', label: 'Until cured' },
  { value: NEXT_TURN, label: 'Until the end of its next turn' },
  ...[...range(1, 10), 20, 100].map((rounds) => ({
    value: String(rounds),
    label: counted(rounds, 'round'),
  })),
];

/** A condition as it is being typed. An empty `span` lasts until it is cured. */
export interface TypedCondition {
  readonly name: string;
  readonly span: string;
}

export const afflicting = ({ name, span }: TypedCondition): Edit => ({
  kind: 'condition',
  name,
  keepLonger: true,
  ...(span === NEXT_TURN ? { until: span } : span !== '' && { rounds: Number(span) }),
});

interface ConditionsProps {
  readonly session: TableSession;
  readonly fighter: string;
  readonly typed: TypedCondition;
  readonly onType: (typed: TypedCondition) => void;
}

export function Conditions({ session, fighter, typed, onType }: ConditionsProps): JSX.Element {
  const { conditions, fight } = session.snapshot.value.view;
  const afflict = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await attempt(() => session.edit({ ...afflicting(typed), fighter })))
      onType({ ...typed, name: '' });
  };
  return (
    <form class="stack" onSubmit={afflict}>
      <div class="columns">
        <TextField
          label="Condition"
          placeholder="Stunned"
          required
          maxLength={LIMITS.nameLength}
          suggestions={USUAL}
          value={typed.name}
          onChange={(name) => onType({ ...typed, name })}
        />
        <SelectField
          label="Lasts"
          value={typed.span}
          choices={SPANS}
          onChange={(span) => onType({ ...typed, span })}
        />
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
