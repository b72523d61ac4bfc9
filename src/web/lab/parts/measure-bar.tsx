import type { JSX } from 'preact';
import { SelectField } from '../../kit/fields.tsx';
import type { Measure } from '../../rulebook/books.ts';
import { changeSettings } from '../../rulebook/entries.ts';
import { encountersOf, groupsIn } from '../encounters/catalogue.ts';
import { namesOf } from '../entries.ts';
import { starters, type Workspace, weaponsNamed } from '../workspace.ts';
import { NamePicker } from './name-picker.tsx';
import { RulesButton } from './rules-fields.tsx';

const idOf = (measure: Measure): string =>
  measure.kind === 'encounter' ? `encounter ${measure.name}` : measure.kind;

/** What weapons are scored against, and under which rules. */
export function MeasureBar({ workspace }: { workspace: Workspace }): JSX.Element {
  const { book, ruleset, measure, yardstick } = workspace;
  const change = (measure: Measure | undefined): void => void changeSettings(book, { measure });
  const offered: [string, Measure][] = [
    ['Duels with every weapon', { kind: 'all' }],
    ['Duels with the starter weapons', { kind: 'starters' }],
    ['Duels with weapons that I pick', { kind: 'chosen', weapons: Object.keys(starters[ruleset]) }],
    ...encountersOf(book).map(({ name }): [string, Measure] => [
      `Encounter: ${name}`,
      { kind: 'encounter', name },
    ]),
  ];
  return (
    <div class="stack">
      <div class="controls">
        <SelectField
          label="Measured by"
          value={idOf(measure)}
          choices={offered.map(([label, each]) => ({ label, value: idOf(each) }))}
          onChange={(id) => change(offered.find(([, each]) => idOf(each) === id)?.[1])}
        />
        {measure.kind === 'encounter' && yardstick.kind === 'encounter' && (
          <SelectField
            label="In the hands of"
            value={yardstick.wielder ?? ''}
            choices={namesOf(groupsIn(yardstick.scenario))}
            onChange={(wielder) => change({ ...measure, wielder })}
          />
        )}
        <RulesButton workspace={workspace} />
      </div>
      {measure.kind === 'chosen' && (
        <NamePicker
          label="Opponents (with none picked, every weapon)"
          names={namesOf(workspace.usable)}
          value={namesOf(weaponsNamed(workspace, measure.weapons))}
          onChange={(weapons) => change({ kind: 'chosen', weapons })}
        />
      )}
    </div>
  );
}
