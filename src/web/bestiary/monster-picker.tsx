import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.ts';
import { listed } from '../../core/wording.ts';
import { causeOf } from '../builder/form-errors.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { NumberField, Toggle } from '../kit/fields.tsx';
import { useSubmit } from '../kit/forms.tsx';
import { Notice } from '../kit/notices.tsx';
import { type Foes, foesOf, type Group, type Known } from './foes.ts';
import type { Listed } from './listing.ts';
import { MonsterList } from './monster-list.tsx';

export interface MonsterPickerProps {
  readonly ruleset: string;
  /** The weapons and abilities that the monsters need not bring. */
  readonly known?: Known;
  /** Whatever it throws is shown, and the picker stays open. */
  readonly onPick: (foes: Foes) => unknown;
  readonly onClose: () => void;
}

/** Any number of any monsters, for a fight being built, a fight in progress or an encounter. */
export function MonsterPicker({
  ruleset,
  known,
  onPick,
  onClose,
}: MonsterPickerProps): JSX.Element {
  const [chosen, setChosen] = useState<ReadonlyMap<string, Group>>(new Map());
  const [rollHp, setRollHp] = useState(true);
  const [hidden, setHidden] = useState(false);

  const groups = [...chosen.values()].filter(({ count }) => count > 0);
  const add = async (): Promise<void> => {
    const foes = foesOf(groups, rollHp, known);
    const fighters = foes.fighters.map((fighter) => (hidden ? { ...fighter, hidden } : fighter));
    await onPick({ ...foes, fighters });
    onClose();
  };
  const { submit, sending, problem } = useSubmit(chosen, add, causeOf);
  const counter = ({ name, saved }: Listed): JSX.Element => {
    const count = chosen.get(name)?.count;
    const choose = (count: number): void =>
      setChosen((before) => new Map(before).set(name, { saved, count }));
    return count === undefined ? (
      <IconButton icon={Plus} label={`Add ${name}`} data-repeats onClick={() => choose(1)} />
    ) : (
      <NumberField
        label={`${name} count`}
        min={0}
        max={LIMITS.fighters}
        value={count}
        onChange={choose}
      />
    );
  };
  const names = groups.map(
    ({ saved, count }) => `${saved.monster.name}${count > 1 ? ` × ${count}` : ''}`,
  );
  return (
    <Dialog title="From the bestiary" onClose={onClose}>
      <div class="stack monster-picker" data-ruleset={ruleset}>
        <MonsterList ruleset={ruleset} controls={counter} />
        <a href={`#/bestiary/${ruleset}`}>Add monsters of your own</a>
      </div>
      <div class="dialog-actions picker-actions">
        {problem && <Notice tone="error">{problem}</Notice>}
        {groups.some(({ saved }) => typeof saved.monster.hp === 'string') && (
          <Toggle label="Roll each one’s HP" value={rollHp} onChange={setRollHp} />
        )}
        {groups.length > 0 && <Toggle label="Hidden" value={hidden} onChange={setHidden} />}
        <Button kind="primary" disabled={groups.length === 0 || sending} onClick={submit}>
          {groups.length === 0 ? 'Choose a monster' : `Add ${listed(names)}`}
        </Button>
      </div>
    </Dialog>
  );
}
