import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeAbility } from '../../../combat/abilities/sentences.ts';
import type { Abilities } from '../../../core/ability.ts';
import { InputError } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { range } from '../../../core/lists.ts';
import { matchName } from '../../../core/names.ts';
import type { Edit } from '../../../core/ruleset.ts';
import { counted, listed } from '../../../core/wording.ts';
import { abilitiesBrought, abilitiesFor } from '../../builder/abilities.ts';
import { Button } from '../../kit/button.tsx';
import { SelectField, TextField, Toggle } from '../../kit/fields.tsx';
import { attempt, notify } from '../../kit/notices.tsx';
import { abilitiesIn, definedIn, heldBy, mayHaveAbilities, titleOfAbility } from '../abilities.ts';
import { describeCondition } from '../board/roster.tsx';
import type { TableSession } from '../session.ts';
import { LeftOut } from './concealment.tsx';

const USUAL = ['Bleeding', 'Blinded', 'Burning', 'Frightened', 'Poisoned', 'Prone', 'Stunned'];
const NEXT_TURN = 'next-turn';

const spans = (works: boolean): { value: string; label: string }[] => [
  { value: '', label: 'Until cured' },
  { value: NEXT_TURN, label: `Until the ${works ? 'start' : 'end'} of its next turn` },
  ...[...range(1, 10), 20, 100].map((rounds) => ({
    value: String(rounds),
    label: counted(rounds, 'round'),
  })),
];

/** A condition as it is being typed. An empty `span` lasts until it is cured. */
export interface TypedCondition {
  readonly name: string;
  readonly span: string;
  /** Whether an ability of that name brings its rules. Unless told, only a fight with any does. */
  readonly works?: boolean;
}

export const NO_CONDITION: TypedCondition = { name: '', span: '' };

/** Every ability that the game master could give, and that this screen may show. */
export function workingConditions(session: TableSession): Abilities {
  const { fight } = session.snapshot.value.view;
  return mayHaveAbilities(fight) ? abilitiesFor(fight.ruleset, definedIn(session)) : {};
}

function readCondition(
  session: TableSession,
  typed: TypedCondition,
): { ability: string | undefined; works: boolean } {
  const ability = matchName(typed.name, Object.keys(workingConditions(session)));
  const usually = abilitiesIn(session.snapshot.value.view.fight) !== undefined;
  return { ability, works: ability !== undefined && (typed.works ?? usually) };
}

/** The edit that gives a working condition or a label, but for its `fighter`. */
export function afflicting(session: TableSession, typed: TypedCondition): Edit {
  const { name, span } = typed;
  const { works } = readCondition(session, typed);
  const until = works ? 'turn' : NEXT_TURN;
  const lasts = span === NEXT_TURN ? { until } : span !== '' && { rounds: Number(span) };
  if (!works) return { kind: 'condition', name, keepLonger: true, ...lasts };
  const { view, abilities: defined } = session.snapshot.value;
  const abilities = abilitiesBrought(view.fight.ruleset, [name], defined);
  return { kind: 'give', name, ...lasts, abilities };
}

/**
 * Those of `fighters` to whom such an edit would do anything. The game master is told of the rest,
 * who have the ability for good. Throws an InputError if that is all of them.
 */
export function whoCanTake(
  session: TableSession,
  edit: Edit,
  fighters: readonly string[],
): string[] {
  const { fight } = session.snapshot.value.view;
  const hasForGood = (fighter: string): boolean =>
    heldBy(fight, fighter).some(
      ({ name, source }) => source !== 'condition' && matchName(String(edit.name), [name]),
    );
  const having = edit.kind === 'give' ? fighters.filter(hasForGood) : [];
  const ability = matchName(String(edit.name), Object.keys(workingConditions(session)));
  const already = `${listed(having)} already ${having.length === 1 ? 'has' : 'have'} ${ability} for good.`;
  if (having.length === fighters.length) throw new InputError(already);
  if (having.length > 0) notify(already);
  return fighters.filter((fighter) => !having.includes(fighter));
}

interface FieldsProps {
  readonly session: TableSession;
  readonly typed: TypedCondition;
  readonly onType: (typed: TypedCondition) => void;
}

export function ConditionFields({ session, typed, onType }: FieldsProps): JSX.Element {
  const working = workingConditions(session);
  const { ability, works } = readCondition(session, typed);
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
          value={typed.span}
          choices={spans(works || typed.name === '')}
          onChange={(span) => onType({ ...typed, span })}
        />
      </div>
      {ability !== undefined && (
        <Toggle
          label={`Apply the rules of ${ability}`}
          hint={describeAbility(working[ability] ?? [])}
          value={works}
          onChange={(value) => onType({ ...typed, works: value })}
        />
      )}
      {ability === undefined && typed.name.trim() !== '' && Object.keys(working).length > 0 && (
        <LeftOut session={session}>
          This is only a label. The fight’s own conditions work here if somebody in sight has or
          gives them.
        </LeftOut>
      )}
    </>
  );
}

/** One fighter's conditions: a form that gives one, and a button to cure each. */
export function Conditions(props: FieldsProps & { readonly fighter: string }): JSX.Element {
  const { session, fighter, typed, onType } = props;
  const { conditions, fight } = session.snapshot.value.view;
  const afflict = async (event: Event): Promise<void> => {
    event.preventDefault();
    const edit = afflicting(session, typed);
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
    <form class="stack" onSubmit={afflict}>
      <ConditionFields {...props} />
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
    </form>
  );
}
