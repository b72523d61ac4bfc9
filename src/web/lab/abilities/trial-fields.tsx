import type { JSX } from 'preact';
import type { Numbers } from '../../../core/character.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { TrialJob } from '../../../lab/abilities/jobs.ts';
import { playedAs } from '../../../lab/workbench/baseline.ts';
import { ClassPicker } from '../../builder/class-picker.tsx';
import { More } from '../../kit/described-field.tsx';
import { NumberField, SelectField } from '../../kit/fields.tsx';
import type { TrialChoice as Choice } from '../../rulebook/books.ts';
import { fightIn } from '../../rulebook/encounters.ts';
import { changeSettings, settingsOf } from '../../rulebook/entries.ts';
import { LoadoutFields, loadoutFrom } from '../duels/loadout-fields.tsx';
import { encounterNamed, encountersOf, groupsIn } from '../encounters/catalogue.ts';
import { namesOf } from '../entries.ts';
import { RulesButton } from '../parts/rules-fields.tsx';
import { type Workspace, weaponsNamed } from '../workspace.ts';

const idOf = ({ ground, encounter }: Choice): string =>
  encounter === undefined ? (ground ?? 'either') : `encounter ${encounter}`;

type Character = Pick<Choice, 'class' | 'stats'>;

/** The choice, less any class, level or stat that the rulebook no longer has. */
function characterIn(
  { terms: { classes = {}, stats = {} } }: Workspace,
  choice: Choice,
): Character {
  const kept = (
    chosen: Numbers = {},
    has: (name: string, value: number) => boolean,
  ): Choice['stats'] => {
    const some = Object.entries(chosen).filter(([name, value]) => has(name, value));
    return some.length > 0 ? Object.fromEntries(some) : undefined;
  };
  return {
    class: kept(choice.class, (name, level) => level <= (classes[name]?.length ?? 0)),
    stats: kept(choice.stats, (name, value) => (stats[name] ?? value) !== value),
  };
}

function CharacterFields(props: {
  workspace: Workspace;
  character: Character;
  onChange: (change: Character) => void;
}): JSX.Element | null {
  const { character, onChange } = props;
  const { classes, stats } = props.workspace.terms;
  if (!classes && !stats) return null;
  return (
    <More label="Everyone’s class and stats" inUse={Boolean(character.class ?? character.stats)}>
      {classes && (
        <div class="stack">
          <ClassPicker
            classes={classes}
            chosen={character.class}
            onChange={(chosen) => onChange({ class: chosen })}
          />
          <p class="hint">With none, an ability is measured in a class only if it needs one.</p>
        </div>
      )}
      {Object.entries(stats ?? {}).map(([name, usual]) => (
        <NumberField
          key={name}
          label={name}
          min={-LIMITS.bonus}
          max={LIMITS.bonus}
          value={character.stats?.[name] ?? usual}
          onChange={(value) => onChange({ stats: { ...character.stats, [name]: value } })}
        />
      ))}
    </More>
  );
}

/** Where the designer has chosen to measure abilities, and the controls for that. */
export function trialIn(workspace: Workspace): {
  trial: TrialJob;
  weapons: string[];
  controls: JSX.Element;
} {
  const { book, terms } = workspace;
  const choice = settingsOf(book).trial ?? {};
  const choose = (change: Choice): void =>
    void changeSettings(book, { trial: { ...choice, ...change } });
  const loadout = loadoutFrom(workspace, choice.weapons ?? [], 0);
  const weapons = namesOf(loadout);
  const isChosen = weaponsNamed(workspace, choice.weapons ?? []).length > 0;
  const encounter = encounterNamed(book, choice.encounter ?? '');
  const scenario = encounter && fightIn(workspace, encounter);
  const groups = scenario ? namesOf(groupsIn(scenario)) : [];
  const holder = groups.find((name) => name === choice.holder) ?? groups[0];
  const offered: [string, Choice][] = [
    ['A duel, or else a crowd', {}],
    ['A duel', { ground: 'duel' }],
    ['Three against three', { ground: 'crowd' }],
    ...encountersOf(book).map(({ name }): [string, Choice] => [
      `Encounter: ${name}`,
      { encounter: name },
    ]),
  ];
  const character = characterIn(workspace, choice);
  const controls = (
    <>
      <div class="controls trial">
        <SelectField
          label="Measured in"
          value={idOf({ ...choice, encounter: encounter?.name })}
          choices={offered.map(([label, each]) => ({ label, value: idOf(each) }))}
          onChange={(id) => {
            const { ground, encounter } = offered.find(([, each]) => idOf(each) === id)?.[1] ?? {};
            choose({ ground, encounter });
          }}
        />
        {encounter ? (
          <SelectField
            label="Held by"
            value={holder ?? ''}
            choices={groups}
            onChange={(holder) => choose({ holder })}
          />
        ) : (
          <LoadoutFields
            workspace={workspace}
            owner="Everyone’s"
            loadout={isChosen ? loadout : []}
            none="One that suits it"
            onChange={(names) => choose({ weapons: [...names] })}
          />
        )}
        <RulesButton workspace={workspace} />
      </div>
      {!encounter && (
        <CharacterFields workspace={workspace} character={character} onChange={choose} />
      )}
    </>
  );
  const trial = encounter
    ? { terms, encounter: { scenario, holder } }
    : {
        terms: playedAs(terms, character),
        loadout: isChosen ? weapons.join(' + ') : undefined,
        ground: choice.ground,
      };
  return { trial, weapons, controls };
}
