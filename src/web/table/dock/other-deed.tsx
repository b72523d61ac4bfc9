import type { JSX } from 'preact';
import { Opener } from '../../kit/dialog-button.tsx';
import { CheckDialog } from '../gm/check-dialog.tsx';
import type { DecisionProps } from '../skin.ts';

/** A lever, a parley, a leap: the turn is given up, with a note and perhaps a check. */
export function OtherDeed(
  props: Omit<DecisionProps, 'fight'> & { readonly options: readonly number[] },
): JSX.Element {
  const { session, request, choose, options } = props;
  const endings = options.map((option) => ({
    label: request.options[option]?.label ?? '',
    take: (note: string | undefined) => choose(option, { note }),
  }));
  return (
    <Opener aria-label="Other action" label="Other…">
      {(close) => (
        <CheckDialog
          session={session}
          deed={{ fighter: request.fighter, endings }}
          onClose={close}
        />
      )}
    </Opener>
  );
}
