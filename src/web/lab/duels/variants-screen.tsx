import type { JSX } from 'preact';
import { same } from '../../../core/same.ts';
import { compareJob } from '../../../lab/jobs/compare.ts';
import { toolsFor } from '../../../lab/workbench/games.ts';
import type { Terms } from '../../../lab/workbench/jobs.ts';
import { type Rules, rulesShape, usualRules } from '../../rulebook/books.ts';
import { addressSetting } from '../address-settings.ts';
import { armoryOf, namesOf } from '../entries.ts';
import { Charts } from '../parts/chart-figure.tsx';
import { useField } from '../parts/field.tsx';
import { Heading } from '../parts/heading.tsx';
import { RulesFields } from '../parts/rules-fields.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { TYPING_PAUSE_MS, useLab } from '../work/use-lab.ts';
import { type ScreenProps, workspaceOf } from '../workspace.ts';

export function VariantsScreen({ workspace }: ScreenProps): JSX.Element {
  const { book, ruleset } = workspace;
  const usual = usualRules(ruleset);
  const hasHouseRules = !same(workspace.rules, usual);
  const [before, setBefore] = addressSetting('before', rulesShape, usual);
  const [after, setAfter] = addressSetting(
    'after',
    rulesShape,
    hasHouseRules ? workspace.rules : { ...usual, options: toolsFor(ruleset).firstQuestion },
  );
  const field = useField(workspace);
  const picked = namesOf(field.weapons);
  const termsOf = (rules: Rules): Terms => {
    const { terms, usable } = workspaceOf(book, { rules });
    return {
      ...terms,
      starters: false,
      weapons: armoryOf(usable.filter(({ name }) => picked.includes(name))),
    };
  };
  const job = useLab(
    'compare',
    { before: termsOf(before), after: termsOf(after) },
    TYPING_PAUSE_MS,
  );
  return (
    <>
      <Heading
        title="Two variants, side by side"
        lead="Change a rule, and see who gains and who loses."
      >
        {field.picker}
      </Heading>
      <div class="abreast">
        <fieldset class="card stack variant">
          <legend>Before</legend>
          <RulesFields book={book} rules={before} onChange={setBefore} />
        </fieldset>
        <fieldset class="card stack variant">
          <legend>After</legend>
          <RulesFields book={book} rules={after} onChange={setAfter} />
        </fieldset>
      </div>
      <JobStatus job={job} doing={compareJob.doing} />
      <Charts of={job.output} draw={compareJob.charts} />
    </>
  );
}
