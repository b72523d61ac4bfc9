import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import { CheckDialog } from '../gm/check-dialog.tsx';
import type { DecisionProps } from '../skin.ts';

/** A potion, a lever, a retreat: the turn is given up, with a note and perhaps a check. */
export function OtherDeed(
  props: Omit<DecisionProps, 'fight'> & { readonly options: readonly number[] },
): JSX.Element {
  const { session, request, choose, options } = props;
  const [open, setOpen] = useState(false);
  const endings = options.map((option) => ({
    label: request.options[option]?.label ?? '',
    take: (note: string | undefined) => choose(option, note),
  }));
  return (
    <>
      <Button aria-label="Other action" onClick={() => setOpen(true)}>
        Other…
      </Button>
      {open && (
        <CheckDialog
          session={session}
          deed={{ fighter: request.fighter, endings }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
