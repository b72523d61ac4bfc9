import { Scale } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, finePercent } from '../../../core/wording.ts';
import type { Balance } from '../../../lab/workbench/results.ts';
import { Button } from '../../kit/button.tsx';
import { NumberField, Toggle } from '../../kit/fields.tsx';
import { attempt, Notice, notify } from '../../kit/notices.tsx';
import { navigate } from '../../shell/router.ts';
import { labAddress } from '../addresses.ts';
import { type Bench, MOST_IN_A_ROUND_ROBIN, type ScreenProps } from '../bench.ts';
import { locksOf, saveOverDrafts } from '../editor/drafts.ts';
import { Digest } from '../parts/digest.tsx';
import { Heading } from '../parts/heading.tsx';
import { NamePicker } from '../parts/name-picker.tsx';
import { RulesButton } from '../parts/rules-fields.tsx';
import { isOwn, namesOf, stocked } from '../stock.ts';
import { JobStatus } from '../work/job-status.tsx';
import { useLabOnRequest } from '../work/use-lab.ts';

export function BalanceScreen({ bench }: ScreenProps): JSX.Element {
  const { ruleset, usable, terms, measure, yardstick } = bench;
  // Tuning aims at the scores that the armory shows. An encounter's would take too long.
  const opponents = (yardstick.kind === 'duels' && yardstick.opponents) || [];
  const isRoundRobin = opponents.length === 0;
  const field = measure.kind === 'starters' ? 'the starter weapons' : 'the opponents you picked';
  const most = measure.kind === 'encounter' ? MOST_IN_A_ROUND_ROBIN[ruleset] : usable.length;
  const [names, setNames] = useState(namesOf(usable).slice(0, most));
  const [spareStarters, setSpareStarters] = useState(usable.some(isOwn));
  const [margin, setMargin] = useState(5);
  const picked = usable.filter(({ name }) => names.includes(name));
  const locks = picked.flatMap((weapon) =>
    spareStarters && !isOwn(weapon)
      ? weapon.name
      : locksOf(ruleset, weapon).map((cell) => `${weapon.name}.${cell}`),
  );
  const job = useLabOnRequest('balance', {
    terms,
    weapons: namesOf(picked),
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
      <section class="card stack" aria-label="What to tune">
        <NamePicker
          label={isRoundRobin ? 'Weapons to set against each other' : 'Weapons to tune'}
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
            max={25}
            value={margin}
            onChange={setMargin}
          />
          <RulesButton bench={bench} />
          <Button
            kind="primary"
            icon={Scale}
            disabled={picked.length < (isRoundRobin ? 2 : 1)}
            onClick={job.start}
          >
            Tune them
          </Button>
        </div>
        <JobStatus job={job} doing="Tuning" />
      </section>
      {job.output && <Changes bench={bench} balance={job.output} />}
    </>
  );
}

function Changes({
  bench: { ruleset, stock },
  balance,
}: {
  bench: Bench;
  balance: Balance;
}): JSX.Element {
  const changed = balance.reports.filter(({ points }) => points > 0);
  const apply = (): void => {
    const stored = saveOverDrafts(ruleset, changed, 'Tuned with the whole armory');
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
      <Notice tone={balance.reached ? 'info' : 'warning'}>{balance.message}</Notice>
      <ul class="table-list changes">
        {balance.reports.map(({ name, table, before, score }) => (
          <li key={name}>
            <h3>{name}</h3>
            <Digest table={table} against={stocked(stock, name)?.table} />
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
