/** Tuning an ability's numbers, and sweeping one of them. */

import { ChartLine, WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeAbility } from '../../../combat/abilities/sentences.ts';
import type { Abilities } from '../../../core/ability.ts';
import { capitalized } from '../../../core/wording.ts';
import type { WorthJob } from '../../../lab/abilities/jobs.ts';
import type { AbilityNumber } from '../../../lab/abilities/numbers.ts';
import { gainInWords } from '../../../lab/abilities/words.ts';
import { abilitySweepChart } from '../../../lab/charts/abilities.ts';
import { Button } from '../../kit/button.tsx';
import { More } from '../../kit/described-field.tsx';
import { Segments, SelectField, TextField, Toggle } from '../../kit/fields.tsx';
import { Form } from '../../kit/forms.tsx';
import { Notice } from '../../kit/notices.tsx';
import { choiceSetting, textSetting } from '../address-settings.ts';
import { Charts } from '../parts/chart-figure.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { useLabOnRequest } from '../work/use-lab.ts';

const MOST_LOCKS_SHOWN = 6;

interface NumbersProps {
  readonly subject: WorthJob;
  readonly numbers: readonly AbilityNumber[];
}

export function TuneAbilityCard(
  props: NumbersProps & { onApply: (changed: Abilities) => void },
): JSX.Element {
  const { subject, numbers, onApply } = props;
  const [typed, setTyped] = textSetting('target', '10');
  const unit = choiceSetting('unit', { points: 'Points', hp: 'HP' });
  const [locked, setLocked] = useState<readonly string[]>([]);
  const figure = Number(typed.replace('−', '-').replace(',', '.'));
  const isFigure = typed.trim() !== '' && Math.abs(figure) <= 100;
  const inHp = unit.value === 'hp' && !subject.encounter;
  const target = inHp ? { hp: figure } : { gain: figure / 100 };
  const locks = numbers.flatMap(({ id }) => (locked.includes(id) ? id : []));
  const job = useLabOnRequest('tuneAbility', isFigure ? { ...subject, target, locks } : null);
  const present = numbers.filter(({ value }) => value !== undefined);
  const toggles = present.map(({ id, label, value }) => (
    <Toggle
      key={id}
      label={`Keep “${label}” at ${value}`}
      value={locks.includes(id)}
      onChange={(keep) => setLocked(keep ? [...locks, id] : locks.filter((other) => other !== id))}
    />
  ));
  return (
    <section class="card stack" aria-label="Tune">
      <div>
        <h2>Tune it</h2>
        <p class="hint">Changes of its numbers that bring it to a worth.</p>
      </div>
      <Form class="controls target" onSubmit={job.start}>
        <TextField label="Target" required value={typed} onChange={setTyped} />
        {!subject.encounter && <Segments label="Target in" hideLabel {...unit} />}
        <Button type="submit" icon={WandSparkles} disabled={!isFigure}>
          Tune
        </Button>
      </Form>
      {!isFigure && <p class="hint">Give a number up to 100, such as 10 or 2.5.</p>}
      {present.length > MOST_LOCKS_SHOWN ? (
        <More label="Keep some numbers as they are" inUse={locks.length > 0}>
          {toggles}
        </More>
      ) : (
        present.length > 0 && <div>{toggles}</div>
      )}
      <JobStatus job={job} doing="Trying numbers" />
      {job.output && (
        <>
          <Notice tone={job.output.reached ? 'info' : 'warning'}>{job.output.message}</Notice>
          <ol class="table-list ability-list">
            {job.output.answers.map((answer, index) => (
              <li key={index}>
                <p>
                  <strong>{gainInWords(answer)}</strong> {capitalized(answer.summary)}
                  {Object.entries(answer.abilities).map(([name, rules]) => (
                    <span key={name} class="hint">
                      {name}: {describeAbility(rules)}
                    </span>
                  ))}
                </p>
                <Button
                  aria-label={`Apply answer ${index + 1}`}
                  onClick={() => onApply(answer.abilities)}
                >
                  Apply
                </Button>
              </li>
            ))}
          </ol>
        </>
      )}
    </section>
  );
}

export function SweepAbilityCard({ subject, numbers }: NumbersProps): JSX.Element {
  const [chosen, setChosen] = textSetting('vary');
  const [values, setValues] = textSetting('values');
  const number = (numbers.find(({ id }) => id === chosen) ?? numbers[0])?.id ?? '';
  const job = useLabOnRequest('sweepAbility', { ...subject, number, values });
  return (
    <div class="stack">
      <section class="card stack" aria-label="Sweep">
        <div>
          <h2>Sweep a number</h2>
          <p class="hint">Its worth at each value, such as 1 to 6.</p>
        </div>
        <Form class="controls sweep-number" onSubmit={job.start}>
          <SelectField
            label="Vary"
            value={number}
            choices={numbers.map(({ id, label }) => ({ value: id, label: capitalized(label) }))}
            onChange={setChosen}
          />
          <TextField
            label="Through"
            placeholder="Those nearby"
            value={values}
            onChange={setValues}
          />
          <Button type="submit" icon={ChartLine}>
            Sweep
          </Button>
        </Form>
        <JobStatus job={job} doing="Sweeping" />
      </section>
      <Charts of={job.output} draw={abilitySweepChart} />
    </div>
  );
}
