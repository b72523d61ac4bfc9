import './menu.css';
import {
  BookOpen,
  Dices,
  DoorOpen,
  Download,
  Flag,
  Footprints,
  History,
  UserPlus,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { isScene } from '../../../combat/views.ts';
import { CoachSwitch } from '../../coach/slots.tsx';
import { HowToPlay } from '../../guide/how-to-play.tsx';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Segments, Toggle } from '../../kit/fields.tsx';
import { HideHpToggle } from '../hide-hp-toggle.tsx';
import { rulesOf } from '../local-rules.ts';
import { pace } from '../preferences.ts';
import { saveRecord } from '../save-record.ts';
import type { TableSession } from '../session.ts';
import { AddDialog } from './add-dialog.tsx';
import { CheckDialog } from './check-dialog.tsx';
import { QuickTools } from './quick-tools.tsx';
import { EndDialog, FrontageDialog, RetreatDialog } from './side-dialogs.tsx';

export type MenuPage =
  'menu' | 'tools' | 'check' | 'add' | 'frontage' | 'retreat' | 'end' | 'rules';

interface MenuProps {
  readonly session: TableSession;
  readonly page: MenuPage;
  readonly onPage: (page: MenuPage | null) => void;
  readonly onStepThrough: () => void;
}

const PACES = [
  { value: 'steady', label: 'Steady' },
  { value: 'quick', label: 'Quick' },
  { value: 'instant', label: 'Instant' },
] as const;

export function Menu(props: MenuProps): JSX.Element | null {
  const { session } = props;
  const ruleset = rulesOf(session.snapshot.value.view.fight);
  const close = (): void => props.onPage(null);
  switch (props.page) {
    case 'menu':
      return <Choices {...props} />;
    case 'tools':
      return <QuickTools session={session} onClose={close} />;
    case 'check':
      return <CheckDialog session={session} onClose={close} />;
    case 'add':
      return ruleset ? <AddDialog session={session} ruleset={ruleset} onClose={close} /> : null;
    case 'frontage':
      return <FrontageDialog session={session} onClose={close} />;
    case 'retreat':
      return <RetreatDialog session={session} onClose={close} />;
    case 'end':
      return <EndDialog session={session} onClose={close} />;
    case 'rules':
      return <HowToPlay ruleset={session.snapshot.value.view.fight.ruleset} onClose={close} />;
  }
}

function Choices({ session, onPage, onStepThrough }: MenuProps): JSX.Element {
  const { role, view } = session.snapshot.value;
  const { showHidden } = session;
  const hasRules = rulesOf(view.fight) !== undefined;
  return (
    <Dialog title="Menu" onClose={() => onPage(null)}>
      <div class="menu">
        {role !== 'spectator' && (
          <Button icon={Dices} onClick={() => onPage('check')}>
            Roll a check
          </Button>
        )}
        {role === 'gm' && (
          <>
            {hasRules && (
              <Button icon={UserPlus} onClick={() => onPage('add')}>
                Add fighters
              </Button>
            )}
            {isScene(view.fight) && view.result === null && (
              <>
                <Button icon={DoorOpen} onClick={() => onPage('frontage')}>
                  Frontage
                </Button>
                <Button icon={Footprints} onClick={() => onPage('retreat')}>
                  Retreat
                </Button>
              </>
            )}
            <Button icon={Flag} disabled={view.result !== null} onClick={() => onPage('end')}>
              End the fight
            </Button>
            {hasRules && (
              <Button icon={History} onClick={onStepThrough}>
                Step through
              </Button>
            )}
            <Button icon={Download} onClick={() => saveRecord(session)}>
              Save the record
            </Button>
          </>
        )}
        {hasRules && (
          <Button icon={BookOpen} onClick={() => onPage('rules')}>
            How to play
          </Button>
        )}
      </div>
      {role === 'gm' && <p class="hint">Tap a fighter’s card to change it, or hand it to a bot.</p>}
      {role !== 'spectator' && (
        <Segments
          label="Pace of bots and dice"
          value={pace.value}
          choices={PACES}
          onChange={(value) => {
            pace.value = value;
          }}
        />
      )}
      {hasRules && <CoachSwitch />}
      {session.oneScreen && <HideHpToggle />}
      {showHidden && (
        <Toggle
          label="Show hidden fighters"
          hint="If there are any, with notes and any HP that you hide. For the game master’s eyes."
          value={showHidden.value}
          onChange={(value) => {
            showHidden.value = value;
          }}
        />
      )}
    </Dialog>
  );
}
