import type { JSX } from 'preact';
import * as z from 'zod';
import { parseShape } from '../../../core/shapes.ts';
import type { TrialJob } from '../../../lab/abilities/jobs.ts';
import { Collection } from '../../armory/collection.ts';
import { SelectField } from '../../kit/fields.tsx';
import { LoadoutFields, loadoutFrom } from '../duels/loadout-fields.tsx';
import { encounterNamed, encountersOf, groupsIn } from '../encounters/catalogue.ts';
import { namesOf } from '../entries.ts';
import { RulesButton } from '../parts/rules-fields.tsx';
import type { Workspace } from '../workspace.ts';

const choiceShape = z.object({
  loadout: z.array(z.string()).optional(),
  ground: z.enum(['duel', 'crowd']).optional(),
  encounter: z.string().optional(),
  holder: z.string().optional(),
});

type Choice = z.output<typeof choiceShape>;

const choices = new Collection('lab-trial', {
  version: 1,
  parse: (data) => parseShape(choiceShape, data),
});

const idOf = ({ ground, encounter }: Choice): string =>
  encounter === undefined ? (ground ?? 'either') : `encounter ${encounter}`;

/** Where the designer has chosen to measure abilities, and the controls for that. */
export function trialIn(workspace: Workspace): {
  trial: TrialJob;
  weapons: string[];
  controls: JSX.Element;
} {
  const { ruleset, terms } = workspace;
  const choice = choices.items.value.get(ruleset) ?? {};
  const choose = (change: Choice): void => {
    choices.update(ruleset, (before) => ({ ...before, ...change }));
  };
  const loadout = loadoutFrom(workspace, choice.loadout ?? [], 0);
  const weapons = namesOf(loadout);
  const encounter = encounterNamed(ruleset, choice.encounter ?? '');
  const groups = encounter ? namesOf(groupsIn(encounter.scenario)) : [];
  const holder = groups.find((name) => name === choice.holder) ?? groups[0];
  const offered: [string, Choice][] = [
    ['A duel, or else a crowd', {}],
    ['A duel', { ground: 'duel' }],
    ['Three against three', { ground: 'crowd' }],
    ...encountersOf(ruleset).map(({ name }): [string, Choice] => [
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
          choices={groups.map((name) => ({ value: name, label: name }))}
          onChange={(holder) => choose({ holder })}
        />
      ) : (
        <>
          <LoadoutFields
            workspace={workspace}
            owner="Everyone’s"
            loadout={loadout}
            onChange={(names) => choose({ loadout: [...names] })}
          />
          <RulesButton workspace={workspace} />
        </>
      )}
    </div>
  );
  const trial = encounter
    ? { terms, encounter: { scenario: encounter.scenario, holder } }
    : { terms, loadout: weapons.join(' + '), ground: choice.ground };
  return { trial, weapons, controls };
}
