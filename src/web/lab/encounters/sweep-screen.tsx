import { ChartLine } from 'lucide-preact';
import type { JSX } from 'preact';
import * as z from 'zod';
import { shortened } from '../../../core/wording.ts';
import { sweepJob } from '../../../lab/jobs/sweep.ts';
import { fightOn } from '../../../lab/workbench/baseline.ts';
import type { Parameter } from '../../../lab/workbench/results.ts';
import { makeValue } from '../../../lab/workbench/sweep/values.ts';
import { SelectField, TextField } from '../../kit/fields.tsx';
import { fightIn } from '../../rulebook/encounters.ts';
import { addressSetting, namesSetting, textSetting } from '../address-settings.ts';
import { ContenderFields, contenderFrom, duellists } from '../duels/contender-fields.tsx';
import { namesOf } from '../entries.ts';
import { Heading } from '../parts/heading.tsx';
import { RulesButton } from '../parts/rules-fields.tsx';
import { JobCard } from '../work/job-card.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { useLab } from '../work/use-lab.ts';
import type { ScreenProps } from '../workspace.ts';
import { encounterNamed, encountersOf } from './catalogue.ts';

/** An axis as it is typed. With no setting, there is no axis. */
const axisShape = z.object({ setting: z.string(), values: z.string() });
type TypedAxis = z.output<typeof axisShape>;

/** About how many letters a list of choices shows, when it is as wide as the page. */
const lettersShown = (): number => Math.floor((innerWidth - 110) / 8);

const NO_AXIS: TypedAxis = { setting: '', values: '' };

export function SweepScreen({ workspace }: ScreenProps): JSX.Element {
  const { book, terms: armory } = workspace;
  const [subject, setSubject] = textSetting('fight');
  const [first, setFirst] = namesSetting('first');
  const [second, setSecond] = namesSetting('second');
  const [across, setAcross] = addressSetting('vary', axisShape, {
    setting: 'hp',
    values: '4 to 20 by 2',
  });
  const [lines, setLines] = addressSetting('also', axisShape, NO_AXIS);
  const [own, foe] = [contenderFrom(workspace, first, 0), contenderFrom(workspace, second, 1)];
  const encounter = encounterNamed(book, subject);
  const scenario = encounter
    ? fightIn(workspace, encounter)
    : fightOn(armory, duellists(workspace, [own, foe]));
  const survey = useLab('parameters', { scenario, armory });
  const parameters = survey.latest ?? [];
  // A setting goes when the fighter or the weapon that it belongs to does.
  const offered = (axis: TypedAxis): TypedAxis =>
    parameters.some(({ setting }) => setting === axis.setting) ? axis : NO_AXIS;
  const axes = [offered(across), offered(lines)].filter((axis) => axis !== NO_AXIS);

  return (
    <>
      <Heading
        title="Sweep"
        lead="Vary one or two settings, and see what happens to the score and to the length of the fight."
      />
      <section class="card stack" aria-label="What to play">
        <div class="controls">
          <SelectField
            label="The fight"
            value={encounter?.name ?? ''}
            choices={[{ value: '', label: 'A duel' }, ...namesOf(encountersOf(book))]}
            onChange={setSubject}
          />
          {encounter?.followsRules !== false && <RulesButton workspace={workspace} />}
        </div>
        {!encounter && (
          <div class="abreast">
            <ContenderFields
              workspace={workspace}
              owner="Your"
              contender={own}
              onChange={setFirst}
            />
            <ContenderFields
              workspace={workspace}
              owner="Their"
              contender={foe}
              onChange={setSecond}
            />
          </div>
        )}
        {survey.status === 'failed' && <JobStatus job={survey} doing={sweepJob.doing} />}
      </section>
      <JobCard
        job={sweepJob}
        subject={{ scenario, armory, axes }}
        title="What to vary"
        lead="Write values as 4 to 12, as 10 to 40 by 10, or with commas between them."
        button={{ label: 'Sweep', icon: ChartLine, kind: 'primary', disabled: axes.length === 0 }}
      >
        <div class="abreast">
          <AxisFields
            label="Vary"
            parameters={parameters}
            axis={offered(across)}
            onChange={setAcross}
          />
          <AxisFields
            label="And also"
            parameters={parameters}
            axis={offered(lines)}
            onChange={setLines}
          />
        </div>
      </JobCard>
    </>
  );
}

interface AxisFieldsProps {
  readonly label: string;
  readonly parameters: readonly Parameter[];
  readonly axis: TypedAxis;
  readonly onChange: (axis: TypedAxis) => void;
}

function AxisFields({ label, parameters, axis, onChange }: AxisFieldsProps): JSX.Element {
  const choices = parameters.map(({ setting, label, group }) => ({
    value: setting,
    label: shortened(label, lettersShown()),
    group,
  }));
  const choose = (setting: string): void => {
    const parameter = parameters.find((other) => other.setting === setting);
    onChange(parameter ? { setting, values: parameter.values.map(makeValue).join(', ') } : NO_AXIS);
  };
  return (
    <div class="stack">
      <SelectField
        label={label}
        value={axis.setting}
        choices={[{ value: '', label: 'Nothing' }, ...choices]}
        onChange={choose}
      />
      {axis !== NO_AXIS && (
        <TextField
          label="Through the values"
          required
          value={axis.values}
          onChange={(values) => onChange({ ...axis, values })}
        />
      )}
    </div>
  );
}
