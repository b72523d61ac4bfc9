import type { JSX } from 'preact';
import type { TrialJob } from '../../../lab/abilities/jobs.ts';
import { SelectField } from '../../kit/fields.tsx';
import type { TrialChoice as Choice } from '../../rulebook/books.ts';
import { fightIn } from '../../rulebook/encounters.ts';
import { changeSettings, settingsOf } from '../../rulebook/entries.ts';
import { LoadoutFields, loadoutFrom } from '../duels/loadout-fields.tsx';
import { encounterNamed, encountersOf, groupsIn } from '../encounters/catalogue.ts';
import { namesOf } from '../entries.ts';
import { RulesButton } from '../parts/rules-fields.tsx';
import type { Workspace } from '../workspace.ts';

const idOf = ({ ground, encounter }: Choice): string =>
  encounter === undefined ? (ground ?? 'either') : `encounter ${encounter}`;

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
  const controls = (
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
          loadout={loadout}
          onChange={(names) => choose({ weapons: [...names] })}
        />
      )}
      <RulesButton workspace={workspace} />
    </div>
  );
  const trial = encounter
    ? { terms, encounter: { scenario, holder } }
    : { terms, loadout: weapons.join(' + '), ground: choice.ground };
  return { trial, weapons, controls };
}
