import { Scale } from 'lucide-preact';
import type { JSX } from 'preact';
import * as z from 'zod';
import { wholeNumber } from '../../../core/shapes.ts';
import { counted, finePercent } from '../../../core/wording.ts';
import type { Balance } from '../../../lab/workbench/results.ts';
import { Button } from '../../kit/button.tsx';
import { NumberField, Toggle } from '../../kit/fields.tsx';
import { attempt, Notice, notify } from '../../kit/notices.tsx';
import { navigate } from '../../shell/router.ts';
import { addressSetting, namesSetting } from '../address-settings.ts';
import { labAddress } from '../addresses.ts';
import { locksOf, saveOverDrafts } from '../editor/drafts.ts';
import { entryNamed, isOwn, namesOf } from '../entries.ts';
import { Digest } from '../parts/digest.tsx';
import { Heading } from '../parts/heading.tsx';
import { NamePicker } from '../parts/name-picker.tsx';
import { RulesButton } from '../parts/rules-fields.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { useLabOnRequest } from '../work/use-lab.ts';
import {
  type Measure,
  type ScreenProps,
  setWorkspace,
  usualMeasure,
  type Workspace,
  yardstickOf,
} from '../workspace.ts';

const MOST_MARGIN = 25;

export function BalanceScreen({ workspace }: ScreenProps): JSX.Element {
  const { ruleset, usable, terms } = workspace;
  // Tuning aims at the scores that the armory shows. An encounter's would take too long.
  const byEncounter = workspace.measure.kind === 'encounter';
  const measure = byEncounter ? usualMeasure(ruleset, usable.length) : workspace.measure;
  const yardstick = yardstickOf(ruleset, measure, namesOf(usable));
  const opponents = (yardstick.kind === 'duels' && yardstick.opponents) || [];
  const isRoundRobin = opponents.length === 0;
  const field = measure.kind === 'starters' ? 'the starter weapons' : 'the opponents you picked';
  const [names, setNames] = namesSetting('weapons', namesOf(usable));
  const [spareStarters, setSpareStarters] = addressSetting(
    'spare',
    z.boolean(),
    usable.some(isOwn),
  );
  const [margin, setMargin] = addressSetting('margin', wholeNumber(1, MOST_MARGIN), 5);
  const free = usable.filter(
    (each) => names.includes(each.name) && (isOwn(each) || !spareStarters),
  );
  // The rest are locked, not left out, so that each weapon meets the opponents that it has in the armory.
  const locks = usable.flatMap((weapon) =>
    free.includes(weapon)
      ? locksOf(ruleset, weapon).map((cell) => `${weapon.name}.${cell}`)
      : weapon.name,
  );
  const job = useLabOnRequest('balance', {
    terms,
    opponents,
    locks,
    tolerance: margin / 100,
  });
  return (
    <>
      <Heading
        title="Tune the whole armory"
        lead={`Small changes that make every weapon a fair match for ${isRoundRobin ? 'the others' : field}. Cells that you locked stay as they are.`}
      />
      {byEncounter && (
        <Notice>
          A whole armory is tuned by duels, since an encounter takes too long. Once you apply the
          changes, the armory is measured by those duels too.
        </Notice>
      )}
      <section class="card stack" aria-label="What to tune">
        <NamePicker
          label="Weapons to tune"
          names={namesOf(usable)}
          value={names}
          onChange={setNames}
        />
        <Toggle
          label="Leave the starter weapons as they are"
          hint="They still count as opponents."
          value={spareStarters}
          onChange={setSpareStarters}
        />
        <div class="controls">
          <NumberField
            label="Points either side of 50%"
            min={1}
            max={MOST_MARGIN}
            value={margin}
            onChange={setMargin}
          />
          <RulesButton workspace={workspace} />
          <Button kind="primary" icon={Scale} disabled={free.length === 0} onClick={job.start}>
            Tune them
          </Button>
        </div>
        <JobStatus job={job} doing="Tuning" />
      </section>
      {job.output && <Changes workspace={workspace} measure={measure} balance={job.output} />}
    </>
  );
}

function Changes({
  workspace,
  measure,
  balance,
}: {
  workspace: Workspace;
  /** What the weapons were tuned by. */
  measure: Measure;
  balance: Balance;
}): JSX.Element {
  const { ruleset, entries, bands } = workspace;
  const isFair = balance.reached && balance.stillUnfair.length === 0;
  const changed = balance.reports.filter(({ points }) => points > 0);
  const apply = (): void => {
    const stored = saveOverDrafts(ruleset, changed, 'Tuned with the whole armory', bands);
    if (measure !== workspace.measure) setWorkspace(ruleset, { measure });
    if (stored)
      notify(`Changed ${counted(changed.length, 'weapon')}. Each keeps its earlier version.`);
    navigate(labAddress(ruleset, 'armory'));
  };
  return (
    <section class="card stack">
      <div class="row apart">
        <h2>What would change</h2>
        <Button kind="primary" disabled={changed.length === 0} onClick={() => attempt(apply)}>
          Apply to {counted(changed.length, 'weapon')}
        </Button>
      </div>
      <Notice tone={isFair ? 'info' : 'warning'}>{balance.message}</Notice>
      <ul class="table-list changes">
        {balance.reports.map(({ name, table, before, score }) => (
          <li key={name}>
            <h3>{name}</h3>
            <Digest ruleset={ruleset} table={table} against={entryNamed(entries, name)?.table} />
            <p class="small">
              from {finePercent(before)} to <strong>{finePercent(score)}</strong>
            </p>
          </li>
        ))}
      </ul>
      <p class="hint">{balance.assumes}</p>
    </section>
  );
}
