import { Scale } from 'lucide-preact';
import type { JSX } from 'preact';
import * as z from 'zod';
import { counted, finePercent, listed } from '../../../core/wording.ts';
import { balanceJob } from '../../../lab/jobs/tune.ts';
import type { Balance } from '../../../lab/workbench/results.ts';
import { Button } from '../../kit/button.tsx';
import { Toggle } from '../../kit/fields.tsx';
import { attempt, Notice, notify } from '../../kit/notices.tsx';
import type { Measure } from '../../rulebook/books.ts';
import { changeSettings } from '../../rulebook/entries.ts';
import { weaponShelf } from '../../rulebook/shelves.ts';
import { navigate } from '../../shell/router.ts';
import { addressSetting, namesSetting } from '../address-settings.ts';
import { labAddress } from '../addresses.ts';
import { locksOf } from '../editor/typing.ts';
import { entryNamed, isOwn, namesOf } from '../entries.ts';
import { Digest } from '../parts/digest.tsx';
import { Heading } from '../parts/heading.tsx';
import { NamePicker } from '../parts/name-picker.tsx';
import { RulesButton } from '../parts/rules-fields.tsx';
import { JobCard } from '../work/job-card.tsx';
import {
  type ScreenProps,
  usualMeasure,
  type Workspace,
  weaponsNamed,
  workspaceOf,
  yardstickOf,
} from '../workspace.ts';

export function BalanceScreen({ workspace: saved }: ScreenProps): JSX.Element {
  const { book, ruleset } = saved;
  const [given, setNames] = namesSetting('weapons', namesOf(saved.usable));
  const [spareStarters, setSpareStarters] = addressSetting(
    'spare',
    z.boolean(),
    saved.usable.some(isOwn),
  );
  const picked = weaponsNamed(saved, given);
  const free = namesOf(picked.filter((weapon) => isOwn(weapon) || !spareStarters));
  // A weapon is tuned as its editor shows it, since that is where its cells were locked.
  const drafts = free.flatMap((name) => {
    const draft = weaponShelf.draft(book, name);
    return draft ? [[name, draft] as const] : [];
  });
  const drafted = drafts.map(([name]) => name);
  const workspace = workspaceOf(book, { weapons: Object.fromEntries(drafts) });
  const { usable, terms } = workspace;
  // Tuning aims at the scores that the armory shows. An encounter's would take too long.
  const byEncounter = workspace.measure.kind === 'encounter';
  const measure = byEncounter ? usualMeasure(ruleset, usable.length) : workspace.measure;
  const yardstick = yardstickOf(workspace, measure);
  const opponents = (yardstick.kind === 'duels' && yardstick.opponents) || [];
  const isRoundRobin = opponents.length === 0;
  const field = measure.kind === 'starters' ? 'the starter weapons' : 'the opponents you picked';
  // The rest are locked, not left out, so that each weapon meets the opponents that it has in the armory.
  const locks = usable.flatMap((weapon) =>
    free.includes(weapon.name)
      ? locksOf(book, weapon).map((cell) => `${weapon.name}.${cell}`)
      : weapon.name,
  );
  return (
    <>
      <Heading
        title="Tune the whole armory"
        lead={`Small changes that make every weapon a fair match for ${isRoundRobin ? 'the others' : field}. Cells that you locked stay as they are.`}
      >
        <RulesButton workspace={workspace} />
      </Heading>
      {byEncounter && (
        <Notice>
          A whole armory is tuned by duels, since an encounter takes too long. Once you apply the
          changes, the armory is measured by those duels too.
        </Notice>
      )}
      {drafted.length > 0 && (
        <Notice>
          Your unsaved changes to {listed(drafted)} count, and are saved when you apply.
        </Notice>
      )}
      <JobCard
        job={balanceJob}
        subject={{ terms, opponents, locks }}
        title="What to tune"
        button={{ label: 'Tune them', icon: Scale, kind: 'primary', disabled: free.length === 0 }}
        offer={(balance) => <Changes {...{ workspace, measure, drafted, balance }} />}
      >
        <NamePicker
          label="Weapons to tune"
          names={namesOf(usable)}
          value={namesOf(picked)}
          onChange={setNames}
        />
        <Toggle
          label="Leave the starter weapons as they are"
          hint="They still count as opponents."
          value={spareStarters}
          onChange={setSpareStarters}
        />
      </JobCard>
    </>
  );
}

function Changes({
  workspace,
  measure,
  drafted,
  balance,
}: {
  workspace: Workspace;
  /** What the weapons were tuned by. */
  measure: Measure;
  drafted: readonly string[];
  balance: Balance;
}): JSX.Element {
  const { book, ruleset, entries, bands } = workspace;
  const isFair = balance.reached && balance.stillUnfair.length === 0;
  const changed = balance.reports.filter(
    ({ name, points }) => points > 0 || drafted.includes(name),
  );
  const apply = async (): Promise<void> => {
    const tables = changed.map(({ name, table }) => [name, { table, bands }] as const);
    const stored = await weaponShelf.save(book, tables, 'Tuned with the whole armory');
    if (measure !== workspace.measure) void changeSettings(book, { measure });
    if (stored)
      notify(`Changed ${counted(changed.length, 'weapon')}. Each keeps its earlier version.`);
    navigate(labAddress(ruleset, 'armory'));
  };
  return (
    <div class="stack armory-changes">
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
    </div>
  );
}
