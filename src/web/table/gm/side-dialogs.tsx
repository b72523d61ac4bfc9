/** The game master's edits that concern whole sides. Each takes one tap, and closes its dialog. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.ts';
import type { Edit } from '../../../core/ruleset.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { NumberField } from '../../kit/fields.tsx';
import { Form } from '../../kit/forms.tsx';
import { attempt } from '../../kit/notices.tsx';
import { sidesOf } from '../board/sides.ts';
import { frontageOf } from '../ranks.ts';
import type { TableSession } from '../session.ts';

/** A doorway, or a narrow passage. */
const USUAL_FRONTAGE = 2;

interface SideDialogProps {
  readonly session: TableSession;
  readonly onClose: () => void;
}

async function make({ session, onClose }: SideDialogProps, edit: Edit): Promise<void> {
  if (await attempt(() => session.edit(edit))) onClose();
}

export function EndDialog(props: SideDialogProps): JSX.Element {
  const sides = [...sidesOf(props.session.snapshot.value.view.fight.fighters).keys()];
  return (
    <Dialog title="End the fight" onClose={props.onClose}>
      {sides.map((side) => (
        <Button key={side} onClick={() => make(props, { kind: 'end', winner: side })}>
          Victory for {side}
        </Button>
      ))}
      <Button onClick={() => make(props, { kind: 'end', winner: null })}>A draw</Button>
    </Dialog>
  );
}

export function RetreatDialog(props: SideDialogProps): JSX.Element {
  const { fighters } = props.session.snapshot.value.view.fight;
  const sides = [...sidesOf(fighters.filter(({ down, fled }) => !down && !fled)).keys()];
  return (
    <Dialog title="Retreat" onClose={props.onClose}>
      <p class="hint">All of a side who stand leave the fight at once. The fallen stay behind.</p>
      {sides.map((side) => (
        <Button key={side} onClick={() => make(props, { kind: 'retreat', side })}>
          Retreat {side}
        </Button>
      ))}
    </Dialog>
  );
}

export function FrontageDialog(props: SideDialogProps): JSX.Element {
  const now = frontageOf(props.session.snapshot.value.view.fight);
  const [frontage, setFrontage] = useState(now ?? USUAL_FRONTAGE);
  return (
    <Dialog title="Frontage" onClose={props.onClose}>
      <Form
        class="stack"
        onSubmit={() =>
          frontage === now ? props.onClose() : make(props, { kind: 'frontage', frontage })
        }
      >
        <NumberField
          label="Places in front"
          hint="On each side. The rest wait in the back rank, and step up as places open."
          min={1}
          max={LIMITS.fighters}
          value={frontage}
          onChange={setFrontage}
        />
        <div class="dialog-actions">
          {now !== undefined && (
            <Button onClick={() => make(props, { kind: 'frontage', frontage: null })}>
              No limit
            </Button>
          )}
          <Button kind="primary" type="submit">
            Set the frontage
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
