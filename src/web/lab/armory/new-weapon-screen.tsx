import { Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Banded } from '../../../content/bands.ts';
import { LIMITS } from '../../../core/limits.ts';
import { at } from '../../../core/lists.ts';
import { freeName } from '../../../core/names.ts';
import { inventJob } from '../../../lab/jobs/tune.ts';
import { Button } from '../../kit/button.tsx';
import { SelectField, TextField } from '../../kit/fields.tsx';
import { attempt } from '../../kit/notices.tsx';
import { weaponShelf } from '../../rulebook/shelves.ts';
import { navigate } from '../../shell/router.ts';
import { textSetting } from '../address-settings.ts';
import { weaponAddress } from '../addresses.ts';
import { entryNamed, namesOf } from '../entries.ts';
import { Digest } from '../parts/digest.tsx';
import { Heading } from '../parts/heading.tsx';
import { MeasureBar } from '../parts/measure-bar.tsx';
import { Proposals } from '../parts/proposals.tsx';
import { JobCard } from '../work/job-card.tsx';
import type { ScreenProps } from '../workspace.ts';

export function NewWeaponScreen({ workspace }: ScreenProps): JSX.Element {
  const { book, ruleset, bands, entries, terms, yardstick } = workspace;
  const standIn = freeName('New weapon', (other) => weaponShelf.has(book, other));
  const [name, setName] = textSetting('name');
  const [modelName, setModelName] = textSetting('copy');
  const model = entryNamed(entries, modelName) ?? at(entries, 0);
  const create = (weapon: Banded, note: string): Promise<boolean> =>
    attempt(() => {
      const checked = weaponShelf.checkName(book, name.trim() || standIn);
      void weaponShelf.save(book, [[checked, weapon]], note);
      navigate(weaponAddress(ruleset, checked), { replace: true });
    });

  return (
    <>
      <Heading
        title="New weapon"
        lead="Say how it should feel and get fair numbers for it, or start from a copy."
      />
      <div class="controls">
        <TextField
          label="Name"
          placeholder={standIn}
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={setName}
        />
      </div>
      <MeasureBar workspace={workspace} />
      <div class="abreast">
        <JobCard
          job={inventJob}
          subject={{ terms, yardstick, weapon: standIn }}
          title="From a description"
          button={{ label: 'Find fair tables', icon: Sparkles, kind: 'primary' }}
          offer={(tuning, { description }) => (
            <Proposals
              ruleset={ruleset}
              tuning={tuning}
              verb="Keep"
              onPick={(table) => create({ table, bands }, `Made from “${description}”`)}
            />
          )}
        />
        <section class="card stack">
          <h2>From a copy</h2>
          <SelectField
            label="Weapon to copy"
            value={model.name}
            choices={namesOf(entries)}
            onChange={setModelName}
          />
          <Digest ruleset={ruleset} table={model.table} />
          <Button onClick={() => create(model, `Copied from ${model.name}`)}>Copy and edit</Button>
        </section>
      </div>
    </>
  );
}
