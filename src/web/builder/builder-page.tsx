import { InputError, unlessRefused } from '../../core/errors.ts';
import './builder.css';
import { Download, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { at } from '../../core/lists.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { descriptionFor, rulesets } from '../../rulesets/index.ts';
import { download, fileStem } from '../browser/files.ts';
import { Button } from '../kit/button.tsx';
import { attempt, Notice } from '../kit/notices.tsx';
import { StorageNotices } from '../kit/storage-notices.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { type PageProps, useTitle } from '../shell/router.ts';
import { titleOf } from '../table/captions.ts';
import { HideHpToggle } from '../table/hide-hp-toggle.tsx';
import { startFight } from '../table/local/start.ts';
import { RealDiceToggle } from '../table/real-dice-toggle.tsx';
import { type Draft, draftStore, fileOf } from './draft.ts';
import { EarlierDrafts } from './earlier-drafts.tsx';
import { causeOf } from './form-errors.ts';
import { HouseRules } from './house-rules.tsx';
import { LateOutlook, RulebookUpdate } from './lab-additions.tsx';
import { timesOpened } from './open.ts';
import { OpenFileButton } from './open-file-button.tsx';
import type { Opening } from './opening.ts';
import { AmbushNotice, isSet, OpeningFields } from './opening-fields.tsx';
import { RuleOptions } from './rule-options.tsx';
import { loadDraft } from './saved-drafts.ts';
import { Sides } from './sides.tsx';

/** `#/new/RULESET`. Each ruleset keeps a draft of its own. */
export function BuilderPage({ route }: PageProps): JSX.Element {
  const ruleset = rulesets.find(({ id }) => id === route.path[0]) ?? at(rulesets, 0);
  useTitle('Build a fight');
  return (
    <div class="page builder" data-ruleset={ruleset.id}>
      <div class="row apart">
        <h1>Build a fight</h1>
        <OpenFileButton />
      </div>
      <Tabs
        label="Ruleset"
        current={`#/new/${ruleset.id}`}
        tabs={rulesets.map(({ id }) => ({ href: `#/new/${id}`, label: descriptionFor(id).title }))}
      />
      <Builder key={`${ruleset.id} ${timesOpened.value}`} ruleset={ruleset} />
    </div>
  );
}

function Builder({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const draft = loadDraft(ruleset);
  const change = (changed: Draft): void => void draftStore.put(ruleset.id, changed);
  const options = useRef<HTMLFormElement>(null);
  /** A number that is out of range has not reached the draft, so it must be mended first. */
  const ifValid = (work: () => unknown) => () => options.current?.reportValidity() && attempt(work);
  const problem = useMemo(() => {
    const checked = unlessRefused(() => ruleset.schema.parse(draft));
    return checked instanceof InputError ? causeOf(checked, draft.fighters) : null;
  }, [ruleset, draft]);
  const save = async (): Promise<void> => {
    const { writeScenario } = await import('../../content/scenario-file.ts');
    download(
      `${fileStem(titleOf(draft.fighters))}.yaml`,
      writeScenario(fileOf(draft)),
      'application/yaml',
    );
  };
  const opening = {
    opening: draft,
    fighters: draft.fighters,
    onChange: (changed: Opening) => change({ ...draft, ...changed }),
  };
  return (
    <>
      <EarlierDrafts ruleset={ruleset} />
      <RulebookUpdate draft={draft} onChange={change} />
      <Sides ruleset={ruleset} draft={draft} onChange={change} />
      <AmbushNotice {...opening} />
      {problem === null && <LateOutlook draft={draft} />}
      <form ref={options} class="card stack" onSubmit={(event) => event.preventDefault()}>
        <h2>Options</h2>
        <RuleOptions
          ruleset={ruleset.id}
          options={draft.options}
          onChange={(options) => change({ ...draft, options })}
          more={{ inUse: isSet(draft), fields: <OpeningFields {...opening} /> }}
        />
        <HouseRules draft={draft} onChange={change} />
        <RealDiceToggle label="We roll real dice" hint="You can switch at any roll." />
        <HideHpToggle />
      </form>
      <StorageNotices of={[draftStore]} />
      <div class="row page-actions">
        {problem && <Notice tone="warning">{problem}</Notice>}
        <Button icon={Download} disabled={problem !== null} onClick={ifValid(save)}>
          Save a file
        </Button>
        <Button
          kind="primary"
          icon={Swords}
          disabled={problem !== null}
          onClick={ifValid(() => startFight(draft))}
        >
          Start the fight
        </Button>
      </div>
    </>
  );
}
