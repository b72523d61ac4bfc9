import './lab.css';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { RULESET_IDS } from '../../content/tables/armory.ts';
import { descriptionFor } from '../../rulesets/index.ts';
import { BackupReminder } from '../backup/reminder.tsx';
import { preference } from '../browser/preference.ts';
import { DeadEnd } from '../kit/dead-end.tsx';
import { Segments } from '../kit/fields.tsx';
import { StorageNotices } from '../kit/storage-notices.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { BookField } from '../rulebook/book-field.tsx';
import { bookStore, chooseBook, openBook } from '../rulebook/books.ts';
import { encounterStore } from '../rulebook/encounters.ts';
import { abilityStore, attributeStore, weaponStore } from '../rulebook/entries.ts';
import { navigate, type PageProps } from '../shell/router.ts';
import { AbilitiesScreen } from './abilities/abilities-screen.tsx';
import { AbilityScreen } from './abilities/ability-screen.tsx';
import { labAddress, type Screen } from './addresses.ts';
import { ArmoryScreen } from './armory/armory-screen.tsx';
import { BalanceScreen } from './armory/balance-screen.tsx';
import { ImportScreen } from './armory/import-screen.tsx';
import { NewWeaponScreen } from './armory/new-weapon-screen.tsx';
import { ClassScreen } from './characters/class-screen.tsx';
import { DuelScreen } from './duels/duel-screen.tsx';
import { MatrixScreen } from './duels/matrix-screen.tsx';
import { VariantsScreen } from './duels/variants-screen.tsx';
import { WeaponScreen } from './editor/weapon-screen.tsx';
import { EncountersScreen } from './encounters/encounters-screen.tsx';
import { SweepScreen } from './encounters/sweep-screen.tsx';
import { FindingScreen } from './report/finding-screen.tsx';
import { ReportScreen } from './report/report-screen.tsx';
import { RulebookScreen } from './rulebook-screen.tsx';
import { type ScreenProps, workspaceOf } from './workspace.ts';

/** A screen with no tab of its own lies `under` another, or else under the armory's. */
const SCREENS: readonly {
  id: Screen;
  Body: ComponentType<ScreenProps>;
  tab?: string;
  under?: Screen;
}[] = [
  { id: 'report', Body: ReportScreen, tab: 'Report' },
  { id: 'armory', Body: ArmoryScreen, tab: 'Armory' },
  { id: 'abilities', Body: AbilitiesScreen, tab: 'Abilities' },
  { id: 'matrix', Body: MatrixScreen, tab: 'Matrix' },
  { id: 'duel', Body: DuelScreen, tab: 'Duel' },
  { id: 'variants', Body: VariantsScreen, tab: 'Variants' },
  { id: 'sweep', Body: SweepScreen, tab: 'Sweep' },
  { id: 'encounters', Body: EncountersScreen, tab: 'Encounters' },
  { id: 'rulebook', Body: RulebookScreen, tab: 'Rulebook' },
  { id: 'finding', Body: FindingScreen, under: 'report' },
  { id: 'weapon', Body: WeaponScreen },
  { id: 'ability', Body: AbilityScreen, under: 'abilities' },
  { id: 'class', Body: ClassScreen, under: 'rulebook' },
  { id: 'new', Body: NewWeaponScreen },
  { id: 'import', Body: ImportScreen },
  { id: 'balance', Body: BalanceScreen },
];

const lastRuleset = preference('lab-ruleset', RULESET_IDS);

/** `#/lab/RULESET/SCREEN` */
export function LabPage({ route }: PageProps): JSX.Element {
  const [rulesetId = lastRuleset.peek(), screenId = 'report'] = route.path;
  const ruleset = RULESET_IDS.find((id) => id === rulesetId);
  const screen = SCREENS.find(({ id }) => id === screenId);
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (ruleset) lastRuleset.value = ruleset;
  }, [ruleset]);
  useEffect(() => {
    scrollTo(0, 0);
    // The link that led here is gone, and the keyboard would start again from the top.
    if (document.activeElement === document.body) body.current?.focus({ preventScroll: true });
  }, [screenId]);
  if (!ruleset || !screen) {
    return <DeadEnd title="No such page">The Lab has no page at this address.</DeadEnd>;
  }
  const book = openBook(ruleset);
  const section = screen.tab ? screen.id : (screen.under ?? 'armory');
  return (
    <div class="page lab" data-ruleset={ruleset}>
      <div class="row lab-head">
        <Segments
          label="Ruleset"
          hideLabel
          value={ruleset}
          choices={RULESET_IDS.map((value) => ({ value, label: descriptionFor(value).title }))}
          onChange={(other) =>
            navigate(
              labAddress(other, screen.id === 'weapon' || screen.under ? section : screen.id),
            )
          }
        />
        <BookField book={book} onChange={chooseBook} />
        <Tabs
          label="The Lab"
          current={labAddress(ruleset, section)}
          tabs={SCREENS.flatMap(({ id, tab }) =>
            tab ? { href: labAddress(ruleset, id), label: tab } : [],
          )}
        />
      </div>
      <StorageNotices of={[bookStore, weaponStore, abilityStore, attributeStore, encounterStore]} />
      <BackupReminder />
      <div class="stack lab-screen" ref={body} tabIndex={-1}>
        <screen.Body key={book.id} workspace={workspaceOf(book)} query={route.query} />
      </div>
    </div>
  );
}
