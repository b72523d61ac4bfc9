import type { JSX } from 'preact';
import { LIMITS } from '../../../core/limits.ts';
import { at, range } from '../../../core/lists.ts';
import { groupOf, matchName } from '../../../core/names.ts';
import type { Entry } from '../../../lab/workbench/baseline.ts';
import {
  type Career,
  classNamed,
  makeCareer,
  wieldedBy,
} from '../../../lab/workbench/classes/careers.ts';
import { SelectField } from '../../kit/fields.tsx';
import { attributeShelf } from '../../rulebook/shelves.ts';
import { type ArmoryEntry, namesOf } from '../entries.ts';
import { type Workspace, weaponsNamed } from '../workspace.ts';
import { LoadoutFields, loadoutFrom } from './loadout-fields.tsx';

const OTHER = 'Other ';

/** One side of a duel: a loadout, or a class with the weapons that it wields. */
export interface Contender {
  readonly loadout: readonly ArmoryEntry[];
  readonly career?: Career;
}

/** As an address gives it: the names of its weapons, or the one name `Knight 2`. */
export const namesFor = ({ loadout, career }: Contender): string[] =>
  career ? [makeCareer(career)] : namesOf(loadout);

/** An address may be older than a rename, or than the removal of a level. */
function careerIn({ book, terms }: Workspace, text: string): Career | undefined {
  const stem = groupOf(text);
  const name = matchName(attributeShelf.presentName(book, stem), Object.keys(terms.classes ?? {}));
  if (name === undefined) return undefined;
  const level = Math.max(1, Number(text.slice(stem.length)));
  return { name, level: Math.min(level, classNamed(name, terms).levels.length) };
}

/** The contender that some names mean; if none, the workspace's weapon number `otherwise`. */
export function contenderFrom(
  workspace: Workspace,
  names: readonly string[],
  otherwise: number,
): Contender {
  const isArmed = weaponsNamed(workspace, names).length > 0;
  const career = isArmed ? undefined : careerIn(workspace, names[0] ?? '');
  if (!career) return { loadout: loadoutFrom(workspace, names, otherwise) };
  const wielded = wieldedBy(career.name, workspace.terms, at(workspace.usable, 0).name);
  return { career, loadout: weaponsNamed(workspace, wielded) };
}

/** Two fighters who are known by their classes or their weapons. */
export function duellists({ terms }: Workspace, contenders: readonly Contender[]): Entry[] {
  const fighters = contenders.map((contender) => {
    const { loadout, career } = contender;
    // Weapons that come with a class are left unsaid, so that they go with it if a sweep changes it.
    const isArmed = career && terms.classes?.[career.name]?.[0]?.weapons?.length;
    return {
      ...(!isArmed && { weapons: namesOf(loadout) }),
      ...(career && { class: { [career.name]: career.level } }),
      name: namesFor(contender)
        .join(' + ')
        .slice(0, LIMITS.nameLength - OTHER.length)
        .trim(),
    };
  });
  return fighters.map((fighter, place) =>
    place > 0 && fighter.name === fighters[0]?.name
      ? { ...fighter, name: OTHER + fighter.name }
      : fighter,
  );
}

interface ContenderFieldsProps {
  readonly workspace: Workspace;
  readonly owner: string;
  readonly contender: Contender;
  readonly onChange: (names: string[]) => void;
}

export function ContenderFields(props: ContenderFieldsProps): JSX.Element {
  const { workspace, owner, contender, onChange } = props;
  const { loadout, career } = contender;
  const classes = Object.keys(workspace.terms.classes ?? {});
  const weapons = <LoadoutFields {...{ workspace, owner, loadout, onChange }} />;
  if (classes.length === 0) return weapons;
  const choose = (name: string, level: number): void => onChange([makeCareer({ name, level })]);
  return (
    <div class="stack">
      <div class="loadout">
        <SelectField
          label={`${owner} class`}
          value={career?.name ?? ''}
          choices={[{ value: '', label: 'None' }, ...classes]}
          onChange={(name) =>
            name ? choose(name, career?.level ?? 1) : onChange(namesOf(loadout))
          }
        />
        {career && (
          <SelectField
            label={`${owner} level`}
            value={String(career.level)}
            choices={range(1, classNamed(career.name, workspace.terms).levels.length).map(String)}
            onChange={(level) => choose(career.name, Number(level))}
          />
        )}
      </div>
      {career ? <p class="hint">It wields {namesOf(loadout).join(' + ')}.</p> : weapons}
    </div>
  );
}
