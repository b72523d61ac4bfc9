import type { JSX } from 'preact';
import { loadoutFault } from '../../../lab/workbench/weapons/entrants.ts';
import { builtIn } from '../../../rulesets/index.ts';
import { SelectField } from '../../kit/fields.tsx';
import type { ArmoryEntry } from '../entries.ts';
import { namesOf } from '../entries.ts';
import { type Workspace, weaponsNamed } from '../workspace.ts';

/** Whether these can be carried together. */
export const canPair = ({ ruleset, terms }: Workspace, loadout: readonly ArmoryEntry[]): boolean =>
  !loadoutFault(
    { ruleset: builtIn(ruleset), sample: { options: terms.options } },
    loadout.map(({ table }) => table),
  );

/** What can be carried of the weapons named; if none can, the workspace's weapon number `otherwise`. */
export function loadoutFrom(
  workspace: Workspace,
  names: readonly string[],
  otherwise: number,
): ArmoryEntry[] {
  const { usable } = workspace;
  const found = weaponsNamed(workspace, names).slice(0, 2);
  if (found.length === 0) return usable.slice(Math.min(otherwise, usable.length - 1)).slice(0, 1);
  return canPair(workspace, found) ? found : found.slice(0, 1);
}

interface LoadoutFieldsProps {
  readonly workspace: Workspace;
  readonly owner: string;
  readonly loadout: readonly ArmoryEntry[];
  /** What to call an empty loadout, if one may be chosen. */
  readonly none?: string;
  readonly onChange: (weapons: string[]) => void;
}

export function LoadoutFields({
  workspace,
  owner,
  loadout,
  none,
  onChange,
}: LoadoutFieldsProps): JSX.Element {
  const [main = '', second = ''] = loadout.map(({ name }) => name);
  const [held] = loadout;
  const partners = workspace.usable.filter((other) => held && canPair(workspace, [held, other]));

  return (
    <div class="loadout">
      <SelectField
        label={`${owner} weapon`}
        value={main}
        choices={[...(none ? [{ value: '', label: none }] : []), ...namesOf(workspace.usable)]}
        onChange={(name) => onChange(name ? [name, second].filter(Boolean) : [])}
      />
      {partners.length > 0 && (
        <SelectField
          label="Along with"
          value={second}
          choices={[{ value: '', label: 'Nothing' }, ...namesOf(partners)]}
          onChange={(name) => onChange([main, name].filter(Boolean))}
        />
      )}
    </div>
  );
}
