import type { ComponentChildren, JSX } from 'preact';
import { parseAbilities } from '../../content/tables/abilities.ts';
import { numbersIn, usualOptions } from '../../core/described.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { parseShape } from '../../core/shapes.ts';
import { abilitiesFor, withBrought } from '../builder/abilities.ts';
import {
  abilitiesNamed,
  armoryFor,
  type DraftFighter,
  newFighter,
  weaponsBrought,
} from '../builder/draft.ts';
import { FighterEditor } from '../builder/fighter-editor.tsx';
import { monsterShape, type SavedMonster } from './saved-monsters.ts';

/** A fighter without its place in a fight. */
const monsterOf = ({
  side,
  count,
  hidden,
  bot,
  maxHp,
  ...sheet
}: DraftFighter): SavedMonster['monster'] => parseShape(monsterShape, sheet);

/** One with the usual figures, to start from. `text` is the book's, if it is from one. */
export const blankMonster = (ruleset: Ruleset, name: string, text?: string): SavedMonster => ({
  ruleset: ruleset.id,
  monster: { ...monsterOf({ ...newFighter(ruleset, '', []), notes: text }), name },
  abilities: {},
  weapons: {},
  text,
});

interface MonsterEditorProps {
  readonly title: string;
  readonly ruleset: Ruleset;
  readonly saved: SavedMonster;
  /** It gets a monster that its ruleset has checked. Whatever it throws is shown. */
  readonly onSave: (saved: SavedMonster) => unknown;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function MonsterEditor(props: MonsterEditorProps): JSX.Element {
  const { ruleset, saved } = props;
  const { weapons = [], abilities = [], ...sheet } = saved.monster;
  const { starterWeapons } = ruleset.schema;
  const options = usualOptions(ruleset);
  const armory = armoryFor(ruleset, saved.weapons, options);
  const own = parseAbilities(ruleset.id, saved.abilities);
  const save = (fighter: DraftFighter): unknown => {
    const monster = monsterOf(fighter);
    const brought = {
      weapons: weaponsBrought(ruleset, fighter, armory, starterWeapons),
      abilities: withBrought(ruleset.id, abilitiesNamed(ruleset, fighter, armory), own) ?? {},
    };
    ruleset.schema.parseNewcomers(
      { fighters: [monster], ...brought },
      { options, weapons: starterWeapons, fighters: [] },
    );
    return props.onSave({ ...saved, monster, ...brought });
  };
  return (
    <FighterEditor
      title={props.title}
      action="Save"
      ruleset={ruleset}
      armory={armory}
      abilities={abilitiesFor(ruleset.id, own)}
      bands={numbersIn(options, 'bands')}
      sides={[]}
      fighter={{
        ...sheet,
        weapons: [...weapons],
        abilities: [...abilities],
        side: '',
        hidden: false,
      }}
      unplaced
      onSave={save}
      onClose={props.onClose}
    >
      {saved.text && <p class="book-text">{saved.text}</p>}
      {props.children}
    </FighterEditor>
  );
}
