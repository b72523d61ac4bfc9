/** The ways from the Lab to a fight at the Table. */

import { Swords } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { type Entry, fightOn } from '../../../lab/workbench/baseline.ts';
import type { Terms } from '../../../lab/workbench/jobs.ts';
import { Button } from '../../kit/button.tsx';
import { DialogButton } from '../../kit/dialog-button.tsx';
import { attempt } from '../../kit/notices.tsx';
import { startFight } from '../../table/local/start.ts';
import type { Workspace } from '../workspace.ts';

export const FightItButton = ({ scenario }: { scenario: object }): JSX.Element => (
  <Button kind="primary" icon={Swords} onClick={() => attempt(() => startFight(scenario))}>
    Fight it
  </Button>
);

/** Takes a weapon or an ability, saved or not, into a duel. `children` say or set whom it meets. */
export function FightWithButton(props: {
  workspace: Workspace;
  name: string;
  challenger: Omit<Entry, 'name'>;
  rivalWeapons: readonly string[];
  /** In place of the workspace's. */
  terms?: () => Terms;
  disabled?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const start = (bot?: string): Promise<boolean> => {
    const fighters = [
      { name: 'Challenger', ...props.challenger },
      { name: 'Rival', weapons: props.rivalWeapons, bot },
    ];
    return attempt(() => startFight(fightOn(props.terms?.() ?? props.workspace.terms, fighters)));
  };
  const actions = (): JSX.Element => (
    <>
      <Button onClick={() => start()}>Against a friend</Button>
      <Button kind="primary" onClick={() => start('best')}>
        Against a bot at its best
      </Button>
    </>
  );
  return (
    <DialogButton
      kind="primary"
      icon={Swords}
      disabled={props.disabled}
      label="Fight with it"
      title={`Fight with ${props.name}`}
      actions={actions}
    >
      {props.children}
    </DialogButton>
  );
}
