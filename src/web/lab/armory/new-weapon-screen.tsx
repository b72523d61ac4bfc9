import { Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { LIMITS } from '../../../core/limits.ts';
import { at } from '../../../core/lists.ts';
import { toolsFor } from '../../../lab/workbench/games.ts';
import type { Weapon } from '../../../lab/workbench/jobs.ts';
import { saveWeapons } from '../../armory/saved-weapons.ts';
import { Button } from '../../kit/button.tsx';
import { SelectField, TextField } from '../../kit/fields.tsx';
import { attempt } from '../../kit/notices.tsx';
import { navigate } from '../../shell/router.ts';
import { textSetting } from '../address-settings.ts';
import { weaponAddress } from '../addresses.ts';
import { checkNewName, entryNamed, freeName } from '../entries.ts';
import { Digest } from '../parts/digest.tsx';
import { Heading } from '../parts/heading.tsx';
import { MeasureBar } from '../parts/measure-bar.tsx';
import { Proposals } from '../parts/proposals.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { useLabOnRequest } from '../work/use-lab.ts';
import type { ScreenProps } from '../workspace.ts';

export function NewWeaponScreen({ workspace }: ScreenProps): JSX.Element {
  const { ruleset, entries, terms, yardstick } = workspace;
  const { wishing } = toolsFor(ruleset);
  const standIn = freeName(entries, 'New weapon');
  const [name, setName] = textSetting('name');
  const [description, setDescription] = textSetting('feel');
  const [modelName, setModelName] = textSetting('copy');
  const model = entryNamed(entries, modelName) ?? at(entries, 0);
  const job = useLabOnRequest('invent', { terms, yardstick, weapon: standIn, description });
  const phrases = description.split(',').flatMap((phrase) => phrase.trim() || []);
  const toggle = (phrase: string): void => {
    const others = phrases.filter((other) => other !== phrase);
    setDescription((others.length < phrases.length ? others : [...phrases, phrase]).join(', '));
  };
  const create = (table: Weapon, note: string, bands = workspace.bands): Promise<boolean> =>
    attempt(() => {
      const checked = checkNewName(entries, name.trim() || standIn);
      saveWeapons(ruleset, { [checked]: table }, note, bands);
      navigate(weaponAddress(ruleset, checked), { replace: true });
    });
  const invent = (event: Event): void => {
    event.preventDefault();
    job.start();
  };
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
      <div class="abreast">
        <form class="card stack" onSubmit={invent}>
          <h2>From a description</h2>
          <TextField
            label="How it should feel"
            placeholder={wishing.example}
            required
            value={description}
            onChange={setDescription}
          />
          <div class="phrases">
            {wishing.phrases.map((phrase) => (
              <Button
                key={phrase}
                aria-pressed={phrases.includes(phrase)}
                onClick={() => toggle(phrase)}
              >
                {phrase}
              </Button>
            ))}
          </div>
          <MeasureBar workspace={workspace} />
          <Button kind="primary" type="submit" icon={Sparkles}>
            Find fair tables
          </Button>
          <JobStatus job={job} doing="Trying tables" />
          {job.output && (
            <Proposals
              ruleset={ruleset}
              tuning={job.output}
              verb="Keep"
              onPick={(table) => create(table, `Made from “${description}”`)}
            />
          )}
        </form>
        <section class="card stack">
          <h2>From a copy</h2>
          <SelectField
            label="Weapon to copy"
            value={model.name}
            choices={entries.map(({ name }) => ({ value: name, label: name }))}
            onChange={setModelName}
          />
          <Digest ruleset={ruleset} table={model.table} />
          <Button onClick={() => create(model.table, `Copied from ${model.name}`, model.bands)}>
            Copy and edit
          </Button>
        </section>
      </div>
    </>
  );
}
