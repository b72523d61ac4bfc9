import { Pencil, Plus, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseNewScenario } from '../../../content/scenario.ts';
import { LIMITS } from '../../../core/limits.ts';
import { at } from '../../../core/lists.ts';
import { rulesets } from '../../../rulesets/index.ts';
import {
  deleteEncounter,
  type Encounter,
  parseEncounter,
  savedEncounters,
} from '../../armory/saved-encounters.ts';
import { readText } from '../../browser/files.ts';
import { openBuilder } from '../../builder/open.ts';
import { Button } from '../../kit/button.tsx';
import { SelectField } from '../../kit/fields.tsx';
import { FileButton } from '../../kit/file-button.tsx';
import { attempt } from '../../kit/notices.tsx';
import { navigate } from '../../shell/router.ts';
import { startFight } from '../../table/local/start.ts';
import { encounterAddress } from '../addresses.ts';
import { DeleteButton } from '../parts/delete-button.tsx';
import { Heading } from '../parts/heading.tsx';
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

export function EncountersScreen({ workspace: { ruleset }, query }: ScreenProps): JSX.Element {
  const [opened, setOpened] = useState<Encounter | null>(null);
  const encounters = encountersOf(ruleset);
  const encounter = encounterNamed(ruleset, query.get('name') ?? '') ?? at(encounters, 0);
  const { name, scenario } = encounter;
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
            choices={encounters.map(({ name }) => ({ value: name, label: name }))}
            onChange={(name) => navigate(encounterAddress(ruleset, name), { replace: true })}
          />
          <Button kind="primary" icon={Swords} onClick={() => attempt(() => startFight(scenario))}>
            Fight it
          </Button>
          <Button icon={Pencil} onClick={() => attempt(() => openBuilder(scenario))}>
            Edit
          </Button>
          <ShareLink parcel={() => ({ kind: 'encounter', encounter })} />
          {savedEncounters(ruleset).includes(encounter) && (
            <DeleteButton
              what={name}
              loss="Fights that were started from it stay."
              onDelete={() => deleteEncounter(encounter)}
            />
          )}
        </div>
        <LineUp scenario={scenario} />
      </section>
      <SimulationCards key={`simulation ${name}`} scenario={scenario} />
      <HeadcountCard key={`headcount ${name}`} scenario={scenario} />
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
