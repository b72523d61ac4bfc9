import { Pencil, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseNewScenario, parseScenario } from '../../../content/scenario.ts';
import { InputError, unlessRefused } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { at } from '../../../core/lists.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { readText } from '../../browser/files.ts';
import { openBuilder } from '../../builder/open.ts';
import type { Opening } from '../../builder/opening.ts';
import { EncounterOpening } from '../../builder/opening-fields.tsx';
import { Button } from '../../kit/button.tsx';
import { SelectField, Toggle } from '../../kit/fields.tsx';
import { FileButton } from '../../kit/file-button.tsx';
import { attempt, Notice } from '../../kit/notices.tsx';
import {
  deleteEncounter,
  type Encounter,
  fightIn,
  parseEncounter,
  saveEncounter,
} from '../../rulebook/encounters.ts';
import { navigate } from '../../shell/router.ts';
import { encounterAddress } from '../addresses.ts';
import { namesOf } from '../entries.ts';
import { DeleteButton } from '../parts/delete-button.tsx';
import { FightItButton } from '../parts/fight-buttons.tsx';
import { Heading } from '../parts/heading.tsx';
import { RulesButton } from '../parts/rules-fields.tsx';
import { ShareLink } from '../parts/share-link.tsx';
import type { ScreenProps } from '../workspace.ts';
import { encounterNamed, encountersOf } from './catalogue.ts';
import { HeadcountCard } from './headcount-card.tsx';
import { LineUp } from './line-up.tsx';
import { SaveEncounterDialog } from './save-encounter.tsx';
import { SimulationCards } from './simulation-cards.tsx';

async function readEncounter(file: File): Promise<Encounter> {
  const { readDocument } = await import('../../../content/document.ts');
  const name = file.name.replace(/(?<=.)\.\w+$/, '').slice(0, LIMITS.nameLength);
  return readDocument(await readText(file), file.name, (scenario) => {
    parseNewScenario(scenario, rulesets);
    return parseEncounter({ name, scenario });
  });
}

export function EncountersScreen({ workspace, query }: ScreenProps): JSX.Element {
  const { book, ruleset } = workspace;
  const [opened, setOpened] = useState<Encounter | null>(null);
  const encounters = encountersOf(book);
  const encounter = encounterNamed(book, query.get('name') ?? '') ?? at(encounters, 0);
  const { name, followsRules } = encounter;
  const scenario = fightIn(workspace, encounter);
  const setup = unlessRefused(() => parseScenario(scenario, rulesets));
  const isSaved = followsRules !== undefined;
  // A ready one is saved as it stands, under its own name, once it is changed.
  const open = (opening: Opening): Promise<boolean> =>
    saveEncounter(book, {
      ...encounter,
      scenario: { ...(isSaved ? encounter.scenario : scenario), ...opening },
    });
  const hasOwnFrontage = encounter.scenario.frontage !== undefined;
  return (
    <>
      <Heading
        title="Encounters"
        lead="Let bots play a fight thousands of times, and see how hard it is and how dull."
      >
        <a class="button" href={`#/new/${ruleset}`}>
          <Plus size={18} aria-hidden /> Build one
        </a>
        <FileButton
          accept=".yaml,.yml,.json"
          onFile={async (file) => setOpened(await readEncounter(file))}
        >
          Open a file
        </FileButton>
      </Heading>
      <section class="card stack" aria-label="The encounter">
        <div class="controls">
          <SelectField
            label="Encounter"
            value={name}
            choices={namesOf(encounters)}
            onChange={(name) => navigate(encounterAddress(ruleset, name), { replace: true })}
          />
          <FightItButton scenario={scenario} />
          <Button icon={Pencil} onClick={() => attempt(() => openBuilder(scenario))}>
            Edit
          </Button>
          <ShareLink
            parcel={() => ({ kind: 'encounter', encounter: parseEncounter({ name, scenario }) })}
          />
          {isSaved && (
            <DeleteButton
              what={name}
              loss="Fights that were started from it stay."
              onDelete={() => deleteEncounter(book, encounter)}
            />
          )}
        </div>
        {setup instanceof InputError ? (
          <Notice tone="error">{setup.message}</Notice>
        ) : (
          <>
            <LineUp scenario={scenario} />
            <EncounterOpening
              key={name}
              opening={{
                surprised: setup.scenario.surprised,
                frontage: hasOwnFrontage ? setup.scenario.frontage : undefined,
              }}
              fighters={setup.scenario.fighters}
              usualFrontage={followsRules === false ? undefined : workspace.contents.frontage}
              onChange={open}
            />
          </>
        )}
        <div class="controls">
          {isSaved && (
            <Toggle
              label="Play it by the rulebook’s rules"
              hint="Otherwise it keeps the options and house rules that it was saved with."
              value={followsRules}
              onChange={(follows) => saveEncounter(book, { ...encounter, followsRules: follows })}
            />
          )}
          {followsRules !== false && <RulesButton workspace={workspace} />}
        </div>
      </section>
      {!(setup instanceof InputError) && (
        <>
          <SimulationCards key={`simulation ${name}`} scenario={scenario} />
          <HeadcountCard key={`headcount ${name}`} scenario={scenario} />
        </>
      )}
      {opened && (
        <SaveEncounterDialog
          encounter={opened}
          onSaved={(saved) => navigate(encounterAddress(saved.ruleset, saved.name))}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}
