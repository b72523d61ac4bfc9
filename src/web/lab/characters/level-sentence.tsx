import type { JSX } from 'preact';
import { figuresAmong } from '../../../combat/characters/keys.ts';
import type { Level } from '../../../core/character.ts';
import { isKeyed, nounOf, valueIn } from '../../../core/described.ts';
import { without } from '../../../lab/abilities/menus.ts';
import { descriptionFor } from '../../../rulesets/index.ts';
import { asValue, Blank, Clause, Words } from '../abilities/blanks.tsx';
import { knownIn } from '../abilities/known.ts';
import { Suggestions } from '../abilities/suggestions.tsx';
import { abilityAddress, weaponAddress } from '../addresses.ts';
import { namesOf } from '../entries.ts';
import type { Workspace } from '../workspace.ts';
import { namesForSheets } from './amount-field.tsx';

interface LevelProps {
  readonly workspace: Workspace;
  readonly level: Level;
  readonly isFirst: boolean;
  /** Takes a level as a file might write it. False, with the reason shown, if it is not legal. */
  readonly change: (written: object) => boolean;
}

/** One number that a level may add to: a sheet's, or a stat. */
interface Gain {
  readonly noun: string;
  readonly amount: unknown;
  readonly names: readonly string[];
  set(amount: unknown): boolean;
  remove(): boolean;
}

/** With a list, or names and numbers, unless there is nothing in that. */
const having = (level: Level, key: string, some: object): object =>
  Object.keys(some).length > 0 ? { ...level, [key]: some } : without(level, key);

/** Each type of damage that a weapon or an ability deals. */
function typesIn(workspace: Workspace): string[] {
  const effects = Object.values(knownIn(workspace)).flatMap((rules) =>
    rules.flatMap(({ then }) => then),
  );
  return [...workspace.usable.map(({ table }) => table), ...effects].flatMap(
    ({ type }) => type ?? [],
  );
}

function gainsOf({ workspace, level, change }: LevelProps): Gain[] {
  const names = namesForSheets(workspace.book);
  const plain = (key: string, noun: string): Gain => ({
    noun,
    names,
    amount: level[key],
    set: (amount) => change({ ...level, [key]: amount }),
    remove: () => change(without(level, key)),
  });
  const named = (key: string, name: string, noun: string): Gain => {
    const all = isKeyed(level[key]) ? level[key] : {};
    return {
      noun,
      names: key === 'stats' ? [] : names,
      amount: valueIn(all, name),
      set: (amount) => change({ ...level, [key]: { ...all, [name]: amount } }),
      remove: () => change(having(level, key, without(all, name))),
    };
  };
  const figures = figuresAmong(descriptionFor(workspace.ruleset).fighter).flatMap((field) => {
    const { key, kind } = field;
    if (kind !== 'amounts') return plain(key, nounOf(field));
    const types = new Set([...Object.keys(Object(level[key])), ...typesIn(workspace)]);
    return [...types].map((type) => named(key, type, `${nounOf(field)} ${type}`));
  });
  const stats = Object.keys(workspace.contents.stats ?? {});
  return [...figures, ...stats.map((stat) => named('stats', stat, stat))];
}

const Adder = (props: {
  label: string;
  words: readonly string[];
  onPick: (words: string, index: number) => void;
}): JSX.Element | null =>
  props.words.length > 0 ? <Words {...props} shown={`${props.label}…`} /> : null;

/** What one level adds, and the menus that add more. */
export function LevelSentence(props: LevelProps): JSX.Element {
  const { workspace, level, isFirst, change } = props;
  const { abilities = [], weapons = [] } = level;
  const gains = gainsOf(props);
  const unused = gains.filter(({ amount }) => amount === undefined);
  const used = gains.filter(({ amount }) => amount !== undefined);
  const held = (key: string, names: readonly string[], address: typeof abilityAddress) =>
    names.map((name, index) => (
      <Clause
        key={`${key} ${index}`}
        what={name}
        onRemove={() => change(having(level, key, names.toSpliced(index, 1)))}
      >
        <a href={address(workspace.ruleset, name)}>{name}</a>
      </Clause>
    ));
  const own = Object.keys(workspace.contents.abilities);
  const unlearned = [...new Set([...own, ...Object.keys(knownIn(workspace)).sort()])].filter(
    (name) => !abilities.includes(name),
  );
  return (
    <>
      {used.length + abilities.length + weapons.length > 0 && (
        <Suggestions>
          <div class="sentence">
            {used.map(({ noun, amount, names, set, remove }) => (
              <Clause key={noun} what={noun} onRemove={remove}>
                +
                <Blank
                  label={`Added to ${noun}`}
                  value={String(amount)}
                  names={names}
                  onType={(text) => set(asValue(text))}
                />
                {noun}
              </Clause>
            ))}
            {held('abilities', abilities, abilityAddress)}
            {held('weapons', weapons, weaponAddress)}
          </div>
        </Suggestions>
      )}
      <div class="row rule-tools">
        <Adder
          label="Add to a number"
          words={unused.map(({ noun }) => noun)}
          onPick={(_, index) => unused[index]?.set(1)}
        />
        <Adder
          label="Add an ability"
          words={unlearned}
          onPick={(name) => change({ ...level, abilities: [...abilities, name] })}
        />
        <Adder
          label="Add a weapon"
          words={isFirst ? namesOf(workspace.usable) : []}
          onPick={(name) => change({ ...level, weapons: [...weapons, name] })}
        />
      </div>
    </>
  );
}
