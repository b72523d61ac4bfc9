import type { ComponentChildren, JSX } from 'preact';
import { monsterShape } from '../../content/rulebook-file.ts';
import { parseAbilities } from '../../content/tables/abilities.ts';
import { numbersIn, usualOptions } from '../../core/described.ts';
import { at } from '../../core/lists.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { parseShape } from '../../core/shapes.ts';
import { checkNewcomers } from '../../match/check-newcomers.ts';
import { newFighter } from '../builder/draft.ts';
import { type DraftFighter, parseDraftFighter } from '../builder/draft-fighter.ts';
import { FighterEditor } from '../builder/fighter-editor.tsx';
import {
  abilitiesFor,
  armoryFor,
  broughtBy,
  characterKeysFor,
  keysBroughtBy,
} from '../builder/offered.ts';
import { usualFigures } from '../builder/settled.ts';
import type { SavedMonster } from '../rulebook/monsters.ts';
import { separate } from '../rulebook/monsters.ts';
import { moraleScores } from './morale-field.tsx';

/** A fighter without its place in a fight. A monster always says its HP, even beneath its levels. */
function monsterOf(ruleset: Ruleset, fighter: DraftFighter): SavedMonster['monster'] {
  const { side, count, hidden, bot, maxHp, ...sheet } = fighter;
  const hp = sheet.hp ?? usualFigures(ruleset).hp;
  return parseShape(monsterShape, { ...sheet, hp });
}

/** One with the usual figures, to start from. `text` is the book's, if it is from one. */
export const blankMonster = (ruleset: Ruleset, name: string, text?: string): SavedMonster => ({
  ruleset: ruleset.id,
  monster: { ...monsterOf(ruleset, { ...newFighter(ruleset, '', []), notes: text }), name },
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
  const options = usualOptions(ruleset);
  const armory = armoryFor(ruleset, saved.weapons, options);
  const scores = saved.text === undefined ? {} : moraleScores(ruleset.id);
  const offered = parseAbilities(ruleset.id, { ...scores, ...saved.abilities });
  const save = (fighter: DraftFighter): unknown => {
    const monster = monsterOf(ruleset, fighter);
    const own = { weapons: saved.weapons, abilities: offered };
    const more = broughtBy(ruleset.id, monster, own);
    const bestiary = {
      ruleset: ruleset.id,
      weapons: { ...own.weapons, ...more.weapons },
      abilities: { ...own.abilities, ...more.abilities },
      monsters: [monster],
    };
    const { weapons, abilities } = at(separate(bestiary), 0);
    // What it needs of the rulebook's stats, pools and classes stays in the rulebook.
    const keys = keysBroughtBy(ruleset.id, [monster, { weapons, abilities }], {});
    const needed = broughtBy(ruleset.id, keys, { weapons, abilities });
    checkNewcomers(
      ruleset,
      {
        ...keys,
        weapons: { ...needed.weapons, ...weapons },
        abilities: { ...needed.abilities, ...abilities },
      },
      [monster],
    );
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
      keys={characterKeysFor(ruleset.id, {})}
      fighter={parseDraftFighter({ ...saved.monster, side: '' })}
      unplaced
      onSave={save}
      onClose={props.onClose}
    >
      {saved.text && <p class="book-text">{saved.text}</p>}
      {props.children}
    </FighterEditor>
  );
}
