import type { JSX } from 'preact';
import * as z from 'zod';
import { NAME_KINDS } from '../../../content/references.ts';
import { parseNewScenario } from '../../../content/scenario.ts';
import { InputError, unlessRefused } from '../../../core/errors.ts';
import { at } from '../../../core/lists.ts';
import { rulesets } from '../../../rulesets/index.ts';
import type { Book } from '../../rulebook/books.ts';
import { SHELVES } from '../../rulebook/shelves.ts';
import { addressSetting, namesSetting, textSetting } from '../address-settings.ts';
import { abilityAddress, classAddress, labAddress, weaponAddress } from '../addresses.ts';
import { DuelStudy } from '../duels/duel-study.tsx';
import { LineUp } from '../encounters/line-up.tsx';
import { SimulationCards } from '../encounters/simulation-cards.tsx';
import { namesOf } from '../entries.ts';
import { Heading } from '../parts/heading.tsx';
import type { ScreenProps } from '../workspace.ts';
import { PlayButton } from './play-button.tsx';

const EDITORS = { weapons: weaponAddress, abilities: abilityAddress, attributes: classAddress };

/** Leads to the editor of a class, an ability or a weapon, if the rulebook has one of that name. */
function EditorLink({ book, name }: { book: Book; name: string }): JSX.Element | null {
  const kind = NAME_KINDS.find((each) => SHELVES[each].has(book, name));
  return kind === undefined ? null : (
    <a class="button" href={EDITORS[kind](book.ruleset, name)}>
      Open {name}
    </a>
  );
}

/** How the fight behind a finding goes. The address holds the whole fight, so it needs no report. */
export function FindingScreen({ workspace }: ScreenProps): JSX.Element {
  const [title] = textSetting('title', 'A fight from the report');
  const [about] = namesSetting('about');
  const [fight] = addressSetting('fight', z.looseObject({}), {});
  const setup = unlessRefused(() => parseNewScenario(fight, rulesets));
  const back = (
    <a class="button" href={labAddress(workspace.ruleset, 'report')}>
      Back to the report
    </a>
  );
  if (setup instanceof InputError) {
    return (
      <Heading
        title="No such fight"
        lead="This address holds no fight. It may have been cut short."
      >
        {back}
      </Heading>
    );
  }
  const names = namesOf(setup.scenario.fighters);
  return (
    <>
      <Heading
        title={title}
        lead="The fight that shows it, under the rules that the report checked."
      >
        <PlayButton title={title} fight={fight} />
        {about.map((name) => (
          <EditorLink key={name} book={workspace.book} name={name} />
        ))}
        {back}
      </Heading>
      {names.length === 2 ? (
        <DuelStudy workspace={workspace} scenario={fight} name={at(names, 0)} foe={at(names, 1)}>
          <LineUp scenario={fight} />
        </DuelStudy>
      ) : (
        <>
          <section class="card" aria-label="Who fights">
            <LineUp scenario={fight} />
          </section>
          <SimulationCards scenario={fight} />
        </>
      )}
    </>
  );
}
