import '../abilities/abilities.css';
import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeAttribute } from '../../../content/attribute-words.ts';
import { type Attribute, parseAttribute } from '../../../content/attributes.ts';
import { reachedFrom } from '../../../content/tables/abilities.ts';
import type { Level } from '../../../core/character.ts';
import { LIMITS } from '../../../core/limits.ts';
import { matchName } from '../../../core/names.ts';
import { contestedLevels } from '../../../lab/workbench/classes/careers.ts';
import { AbilityList } from '../../kit/ability.tsx';
import { Button, IconButton } from '../../kit/button.tsx';
import { attempt, Notice } from '../../kit/notices.tsx';
import { attributeShelf } from '../../rulebook/shelves.ts';
import { checkChanges } from '../../rulebook/soundness.ts';
import { knownIn } from '../abilities/known.ts';
import { Heading } from '../parts/heading.tsx';
import { EarlierVersions, NoSuch, SaveRow, saveVersions } from '../parts/keeping.tsx';
import type { ScreenProps, Workspace } from '../workspace.ts';
import { useAttempts } from './amount-field.tsx';
import { ClassScores, TuneClassCard } from './class-scores.tsx';
import { LevelSentence } from './level-sentence.tsx';

export function ClassScreen({ workspace, query }: ScreenProps): JSX.Element {
  const { book, contents } = workspace;
  const { classes = {} } = contents;
  const given = attributeShelf.presentName(book, query.get('name') ?? '');
  const name = matchName(given, Object.keys(classes));
  if (name === undefined) return <NoSuch book={book} kind="attributes" />;
  const marked = Number(query.get('level'));
  return <Editor key={name} {...{ workspace, name, marked }} saved={classes[name] ?? []} />;
}

function Editor(props: {
  workspace: Workspace;
  name: string;
  saved: readonly Level[];
  /** The level that the address asks about, if any. */
  marked: number;
}): JSX.Element {
  const { workspace, name, marked } = props;
  const { book, ruleset } = workspace;
  const draft = attributeShelf.draft(book, name);
  const levels = draft?.kind === 'class' ? draft.levels : props.saved;
  const present = { kind: 'class', levels } as const;
  const { fault, tried } = useAttempts();
  const propose = (written: readonly object[]): boolean =>
    tried(() => {
      const attribute = parseAttribute(ruleset, { kind: 'class', levels: written });
      checkChanges(book, { attributes: { [name]: attribute } });
      attributeShelf.setDraft(book, name, attribute);
    });
  const save = (attribute: Attribute, note: string): Promise<boolean> =>
    attempt(() => {
      checkChanges(book, { attributes: { [name]: attribute } });
      return saveVersions(attributeShelf, book, [[name, attribute]], note);
    });
  const taught = reachedFrom(
    levels.flatMap(({ abilities = [] }) => abilities),
    knownIn(workspace),
  );
  const terms = { ...workspace.terms, classes: { ...workspace.terms.classes, [name]: levels } };
  return (
    <>
      <Heading title={name} lead={`A class${draft ? ', with changes not yet saved' : ''}`} />
      <div class="abreast">
        <section class="card stack" aria-label="Its levels">
          {levels.map((level, index) => (
            <fieldset key={index} class="rule stack" aria-label={`Level ${index + 1}`}>
              <div class="row apart">
                <h2>Level {index + 1}</h2>
                {levels.length > 1 && (
                  <IconButton
                    icon={Trash2}
                    label={`Remove level ${index + 1}`}
                    onClick={() => propose(levels.toSpliced(index, 1))}
                  />
                )}
              </div>
              <LevelSentence
                workspace={workspace}
                level={level}
                isFirst={index === 0}
                change={(written) => propose(levels.map((it, i) => (i === index ? written : it)))}
              />
            </fieldset>
          ))}
          {fault && <Notice tone="error">{fault}</Notice>}
          {levels.length < LIMITS.levels && (
            <div class="row">
              <Button kind="quiet" icon={Plus} onClick={() => propose([...levels, {}])}>
                Add a level
              </Button>
            </div>
          )}
          <SaveRow
            book={book}
            kind="attributes"
            name={name}
            edited={draft !== undefined}
            onSave={() => save(present, 'Edited')}
            onUndo={() => tried(() => attributeShelf.setDraft(book, name, undefined))}
          />
        </section>
        <div class="stack">
          {contestedLevels(terms).length > 0 && (
            <>
              <ClassScores {...{ ruleset, terms, name, marked }} isSaved={!draft} />
              <TuneClassCard terms={terms} name={name} onApply={propose} />
            </>
          )}
          <section class="card stack" aria-label="In words">
            <p class="reads">{describeAttribute(ruleset, present)}</p>
            <AbilityList
              abilities={Object.entries(taught).map(([title, rules]) => ({ title, rules }))}
            />
            <p class="hint">
              A fighter has every level up to its own. In an amount, {name} is that level.
            </p>
          </section>
        </div>
      </div>
      <EarlierVersions
        shelf={attributeShelf}
        {...{ book, name, present }}
        describe={(version) => describeAttribute(ruleset, version)}
        onRestore={(version) => save(version, 'Restored')}
      />
    </>
  );
}
