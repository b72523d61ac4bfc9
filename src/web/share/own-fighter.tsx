import type { JSX } from 'preact';
import { without } from '../../campaign/party.ts';
import { withLibrary } from '../../content/tables/abilities.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { newFighter, usualDraft, weaponsIn } from '../builder/draft.ts';
import type { DraftFighter } from '../builder/draft-fighter.ts';
import { FighterEditor } from '../builder/fighter-editor.tsx';
import { usualFigures } from '../builder/settled.ts';
import { definedIn } from '../table/abilities.ts';
import { skinOf } from '../table/skins.ts';
import type { RemoteSession } from './remote-session.ts';

/** The form on which a player writes a fighter, and sends it to the game master. */
export function OwnFighter(props: {
  session: RemoteSession;
  ruleset: Ruleset;
  onClose: () => void;
}): JSX.Element {
  const { session, ruleset } = props;
  const { fight } = session.table.value;
  const [anyone] = fight.fighters;
  const figures = usualFigures(ruleset);
  // The form shows figures only for a fighter with no class, and just what it shows is sent.
  const send = (written: DraftFighter): Promise<void> =>
    session.send('submissions', {
      fighter: written.class ? without(written, Object.keys(figures)) : { ...figures, ...written },
    });
  return (
    <FighterEditor
      sheetOnly
      title="Your own fighter"
      action="Send to the game master"
      ruleset={ruleset}
      armory={weaponsIn(session.snapshot.value.weapons)}
      keys={{ classes: session.classes.value }}
      bands={anyone && skinOf(fight).sheet(anyone, fight).bands}
      abilities={withLibrary(ruleset.id, definedIn(session))}
      sides={[]}
      fighter={{ ...newFighter(ruleset, 'party', [], usualDraft(ruleset)), name: '' }}
      onSave={send}
      onClose={props.onClose}
    />
  );
}
