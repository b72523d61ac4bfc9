import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeAbility } from '../../../combat/abilities/sentences.ts';
import { LIMITS } from '../../../core/limits.ts';
import { counted } from '../../../core/wording.ts';
import { Button } from '../../kit/button.tsx';
import { SelectField, TextField } from '../../kit/fields.tsx';
import { Form } from '../../kit/forms.tsx';
import { attempt } from '../../kit/notices.tsx';
import { heldBy, titleOfAbility } from '../abilities.ts';
import { describeCondition } from '../board/fighter-card.tsx';
import { rulesOf } from '../local-rules.ts';
import type { TableSession } from '../session.ts';
import { LeftOut } from './concealment.tsx';
import {
  afflicting,
  rulesNamed,
  type Span,
  spanAmong,
  spansFor,
  type TypedCondition,
  whoCanTake,
  workingConditions,
} from './typed-condition.ts';

const USUAL = ['Bleeding', 'Blinded', 'Burning', 'Frightened', 'Poisoned', 'Prone', 'Stunned'];

interface FieldsProps {
  readonly session: TableSession;
  readonly typed: TypedCondition;
  readonly onType: (typed: TypedCondition) => void;
}

/** `fighters` are those who would be given it. */
export function ConditionFields(
  props: FieldsProps & { readonly fighters: readonly string[] },
): JSX.Element {
  const { session, fighters, typed, onType } = props;
  const working = workingConditions(session);
  const rules = rulesNamed(working, typed.name);
  const spans = spansFor(session, rules ?? [], fighters);
  const hasAbilities = rulesOf(session.snapshot.value.view.fight) !== undefined;
  const labelOf = ({ rounds, until }: Span): string => {
    if (until) return `Until the ${hasAbilities ? 'start' : 'end'} of its next turn`;
    return rounds ? counted(rounds, 'round') : 'Until cured';
  };
  return (
    <>
      <div class="figure-fields">
        <TextField
          label="Condition"
          placeholder="Stunned"
          required
          maxLength={LIMITS.nameLength}
          suggestions={[...new Set([...USUAL, ...Object.keys(working)])]}
          value={typed.name}
          onChange={(name) => onType({ ...typed, name })}
        />
        <SelectField
          label="Lasts"
          value={spanAmong(spans, typed).value}
          choices={spans.map((span) => ({ value: span.value, label: labelOf(span) }))}
          onChange={(span) => onType({ ...typed, span })}
        />
      </div>
      {typed.name.trim() !== '' && (
        <p class="hint">
          {rules?.length ? describeAbility(rules) : 'A marker, with no rules of its own.'}
        </p>
      )}
      {typed.name.trim() !== '' && rules === undefined && hasAbilities && (
        <LeftOut session={session}>
          If somebody out of sight has or gives a condition of this name, its rules apply.
        </LeftOut>
      )}
    </>
  );
}

/** One fighter's conditions: a form that gives one, and a button to cure each. */
export function Conditions(props: FieldsProps & { readonly fighter: string }): JSX.Element {
  const { session, fighter, typed, onType } = props;
  const { conditions, fight } = session.snapshot.value.view;
  const afflict = async (): Promise<void> => {
    const edit = afflicting(session, typed, [fighter]);
    const given = await attempt(() => {
      whoCanTake(session, edit, [fighter]);
      return session.edit({ ...edit, fighter });
    });
    if (given) onType({ ...typed, name: '' });
  };
  const curable = [
    ...heldBy(fight, fighter)
      .filter(({ source }) => source === 'condition')
      .map((condition) => ({ name: condition.name, title: titleOfAbility(condition) })),
    ...conditions
      .filter((condition) => condition.fighter === fighter)
      .map((label) => ({ name: label.name, title: describeCondition(label, fight.round) })),
  ];
  return (
    <Form class="stack" onSubmit={afflict}>
      <ConditionFields {...props} fighters={[fighter]} />
      <div class="row">
        <Button type="submit">Add condition</Button>
        {curable.map(({ name, title }, place) => (
          <Button
            key={`${place} ${name}`}
            kind="quiet"
            icon={X}
            onClick={() => attempt(() => session.edit({ kind: 'cure', fighter, name }))}
          >
            <span class="visually-hidden">Cure </span>
            {title}
          </Button>
        ))}
      </div>
    </Form>
  );
}
