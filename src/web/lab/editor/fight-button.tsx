import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { percent } from '../../../core/wording.ts';
import type { WeaponReport } from '../../../lab/workbench/results.ts';
import { SelectField } from '../../kit/fields.tsx';
import type { ArmoryEntry } from '../entries.ts';
import { FightWithButton } from '../parts/fight-buttons.tsx';
import type { Workspace } from '../workspace.ts';

interface FightButtonProps {
  readonly workspace: Workspace;
  readonly weapon: ArmoryEntry;
  readonly report: WeaponReport | undefined;
  readonly disabled: boolean;
}

/** Takes the table in the grid, saved or not, into a duel at the Table. */
export function FightButton({
  workspace,
  weapon,
  report,
  disabled,
}: FightButtonProps): JSX.Element {
  const [chosen, setChosen] = useState<string>();

  const singles = report?.matchups.filter(({ pair }) => !pair) ?? [];
  const [closest] = singles.toSorted((a, b) => Math.abs(a.score - 0.5) - Math.abs(b.score - 0.5));
  const opponent = chosen ?? closest?.opponent ?? weapon.name;
  const choices = workspace.usable.map(({ name }) => {
    const score = singles.find((matchup) => matchup.opponent === name)?.score;
    return {
      value: name,
      label: score === undefined ? name : `${name} (you score ${percent(score)})`,
    };
  });
  return (
    <FightWithButton
      workspace={workspace}
      name={weapon.name}
      challenger={{ weapons: [weapon.name] }}
      rivalWeapons={[opponent]}
      disabled={disabled}
    >
      <SelectField
        label="The rival’s weapon"
        value={opponent}
        choices={choices}
        onChange={setChosen}
      />
    </FightWithButton>
  );
}
