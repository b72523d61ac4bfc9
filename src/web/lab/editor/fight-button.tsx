import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { percent } from '../../../core/wording.ts';
import { fightOn } from '../../../lab/workbench/baseline.ts';
import type { WeaponReport } from '../../../lab/workbench/results.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Segments, SelectField } from '../../kit/fields.tsx';
import { attempt } from '../../kit/notices.tsx';
import { startFight } from '../../table/local/start.ts';
import type { ArmoryEntry } from '../entries.ts';
import type { Workspace } from '../workspace.ts';

interface FightButtonProps {
  readonly workspace: Workspace;
  readonly weapon: ArmoryEntry;
  readonly report: WeaponReport | undefined;
  readonly disabled: boolean;
}

/** Takes the table in the grid, saved or not, into a duel at the Table. */
export function FightButton({
  workspace,
  weapon,
  report,
  disabled,
}: FightButtonProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const [chosen, setChosen] = useState<string>();
  const [player, setPlayer] = useState<'bot' | 'friend'>('bot');
  const singles = report?.matchups.filter(({ pair }) => !pair) ?? [];
  const [closest] = singles.toSorted((a, b) => Math.abs(a.score - 0.5) - Math.abs(b.score - 0.5));
  const opponent = chosen ?? closest?.opponent ?? weapon.name;
  const choices = workspace.usable.map(({ name }) => {
    const score = singles.find((matchup) => matchup.opponent === name)?.score;
    return {
      value: name,
      label: score === undefined ? name : `${name} (you score ${percent(score)})`,
    };
  });
  const start = (): unknown =>
    startFight(
      fightOn(workspace.terms, [
        { name: 'Challenger', weapons: [weapon.name] },
        { name: 'Rival', weapons: [opponent], bot: player === 'bot' ? 'best' : undefined },
      ]),
    );
  return (
    <>
      <Button kind="primary" icon={Swords} disabled={disabled} onClick={() => setOpen(true)}>
        Fight with it
      </Button>
      {open && (
        <Dialog title={`Fight with ${weapon.name}`} onClose={() => setOpen(false)}>
          <SelectField
            label="The rival’s weapon"
            value={opponent}
            choices={choices}
            onChange={setChosen}
          />
          <Segments
            label="The rival is played by"
            value={player}
            choices={[
              { value: 'bot', label: 'A bot at its best' },
              { value: 'friend', label: 'A friend' },
            ]}
            onChange={setPlayer}
          />
          <div class="dialog-actions">
            <Button kind="primary" onClick={() => attempt(start)}>
              Start the fight
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
