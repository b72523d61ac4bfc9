import type { ComponentChildren, JSX } from 'preact';
import { monsterShape } from '../../content/rulebook-file.ts';
import { parseAbilities } from '../../content/tables/abilities.ts';
import { numbersIn, usualOptions } from '../../core/described.ts';
import { at } from '../../core/lists.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { parseShape } from '../../core/shapes.ts';
import { checkNewcomers } from '../../match/check-newcomers.ts';
import { type DraftFighter, newFighter } from '../builder/draft.ts';
import { FighterEditor } from '../builder/fighter-editor.tsx';
import { abilitiesFor, armoryFor, broughtBy } from '../builder/offered.ts';
import type { SavedMonster } from '../rulebook/monsters.ts';
import { separate } from '../rulebook/monsters.ts';
import { moraleScores } from './morale-field.tsx';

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

  const options = usualOptions(ruleset);
  const armory = armoryFor(ruleset, saved.weapons, options);
  const scores = saved.text === undefined ? {} : moraleScores(ruleset.id);
  const offered = parseAbilities(ruleset.id, { ...scores, ...saved.abilities });
  const save = (fighter: DraftFighter): unknown => {
    const monster = monsterOf(fighter);
    const own = { weapons: saved.weapons, abilities: offered };
    const more = broughtBy(ruleset.id, monster, own);
    const bestiary = {
      ruleset: ruleset.id,
      weapons: { ...own.weapons, ...more.weapons },
      abilities: { ...own.abilities, ...more.abilities },
      monsters: [monster],
    };
    const { weapons, abilities } = at(separate(bestiary), 0);
    checkNewcomers(ruleset, { weapons, abilities }, [monster]);
    return props.onSave({ ...saved, monster, weapons, abilities });
  };
  return (
    <FighterEditor
      title={props.title}
      action="Save"
      ruleset={ruleset}
      armory={armory}
      abilities={abilitiesFor(ruleset.id, offered)}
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
