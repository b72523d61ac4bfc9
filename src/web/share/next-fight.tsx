import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { foldName } from '../../core/names.ts';
import type { View } from '../../core/ruleset.ts';
import { readText } from '../browser/files.ts';
import { type Draft, draftOf, storedDraft } from '../builder/draft.ts';
import { readyFights } from '../home/ready-fights.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Segments, SelectField } from '../kit/fields.tsx';
import { FileButton } from '../kit/file-button.tsx';
import { attempt } from '../kit/notices.tsx';
import { rulesOf } from '../table/skins.ts';
import type { RemoteSession } from './remote-session.ts';

const RECOVERY = [
  { value: 'wounded', label: 'Keeps its wounds' },
  { value: 'rested', label: 'Rests' },
] as const;

interface Foes {
  readonly label: string;
  /** A scenario with no party, or the text of a file. Without it, the same foes come again. */
  readonly scenario?: Draft | string;
}

/** The foes of the builder's draft and of each ready fight, unless one has a name from the party. */
function foesOnOffer(fight: View, showHidden: boolean): Foes[] {
  const ruleset = rulesOf(fight);
  if (ruleset === undefined) return [];
  const first = fight.fighters.find(({ hidden }) => !hidden);
  const party = fight.fighters.filter(({ side }) => side === first?.side);
  const taken = new Set(party.map(({ name }) => foldName(name)));
  const draft = storedDraft(ruleset).read();
  const sources = [
    ...(draft.status === 'read' ? [{ title: 'From the builder', draft: draft.value }] : []),
    ...readyFights
      .filter((ready) => ready.ruleset === ruleset.id)
      .map(({ title, scenario }) => ({
        title,
        draft: draftOf(ruleset, ruleset.schema.parse(scenario)),
      })),
  ];
  return sources.flatMap(({ title, draft: { fighters: all, ...rest } }) => {
    const fighters = all.filter(({ side }) => side !== all[0]?.side);
    if (fighters.length === 0 || fighters.some(({ name }) => taken.has(foldName(name)))) return [];
    const names = fighters
      .filter(({ hidden }) => showHidden || !hidden)
      .map(({ name, count = 1 }) => (count > 1 ? `${count} × ${name}` : name));
    return { label: `${title}: ${names.join(', ')}`, scenario: { ...rest, fighters } };
  });
}

export function NextFightDialog(props: {
  session: RemoteSession;
  onClose: () => void;
}): JSX.Element {
  const { session, onClose } = props;
  const { fight, fightNumber } = session.table.value;
  const [offers, setOffers] = useState<readonly Foes[]>(() => [
    { label: 'The same again' },
    ...foesOnOffer(fight, session.showHidden?.value ?? false),
  ]);
  const [chosen, setChosen] = useState('0');
  const [recovery, setRecovery] = useState<(typeof RECOVERY)[number]['value']>('wounded');
  const offerFile = async (file: File): Promise<void> => {
    setOffers([...offers, { label: file.name, scenario: await readText(file) }]);
    setChosen(`${offers.length}`);
  };
  const start = async (): Promise<void> => {
    const scenario = offers[Number(chosen)]?.scenario;
    await session.send('fights', { fightNumber, scenario, keepWounds: recovery === 'wounded' });
    onClose();
  };
  return (
    <Dialog title="The next fight" onClose={onClose}>
      <Segments
        label="The party"
        hint={
          recovery === 'wounded'
            ? 'Everyone keeps their seat. Anyone who is down gets up with 1 HP.'
            : 'Everyone keeps their seat, and is back at full HP.'
        }
        choices={RECOVERY}
        value={recovery}
        onChange={setRecovery}
      />
      <SelectField
        label="The foes"
        hint={
          rulesOf(fight)
            ? 'To make your own, build a fight from the first page and come back: its foes are listed here.'
            : 'For others, open a scenario.'
        }
        choices={offers.map(({ label }, index) => ({ value: `${index}`, label }))}
        value={chosen}
        onChange={setChosen}
      />
      <div class="dialog-actions">
        <FileButton accept=".yaml,.yml,.json" onFile={offerFile}>
          Open a scenario
        </FileButton>
        <Button kind="primary" onClick={() => attempt(start)}>
          Start the fight
        </Button>
      </div>
    </Dialog>
  );
}
