import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Outline, parseOutline, sidesIn } from '../../campaign/meeting.ts';
import { without } from '../../campaign/party.ts';
import { matchName } from '../../core/names.ts';
import type { View } from '../../core/ruleset.ts';
import { readText } from '../browser/files.ts';
import { type Draft, draftOf, draftStore } from '../builder/draft.ts';
import { useFates } from '../campaign/fates.tsx';
import { REST_HINTS } from '../campaign/rest-hints.ts';
import { readyFights } from '../home/ready-fights.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Segments, SelectField, Toggle } from '../kit/fields.tsx';
import { FileButton } from '../kit/file-button.tsx';
import { attempt } from '../kit/notices.tsx';
import { rulesOf } from '../table/local-rules.ts';
import { isConcealed } from '../table/viewers.ts';
import type { RemoteSession } from './remote-session.ts';

const RESTS = [
  {
    value: 'none',
    label: 'Goes on',
    hint: 'Wounds, spent uses and lasting conditions carry over.',
  },
  { value: 'partial', label: 'Partial rest', hint: REST_HINTS.partial },
  { value: 'full', label: 'Full rest', hint: REST_HINTS.full },
] as const;

const RULE_KEYS = ['options', 'houseRules'];

interface Foes {
  readonly label: string;
  /** Without it, the same foes come again. */
  readonly scenario?: Draft | Outline;
  /** A file as it was written, so that an error can name its line. */
  readonly text?: string;
  /** A file's sides, and which of them is the party, if any. */
  readonly sides?: readonly string[];
  readonly party?: string | undefined;
}

/** The foes of the builder's draft and of each ready fight, but for those that need their own rulebook. */
function foesOnOffer(fight: View, ownSide: string | undefined, showHidden: boolean): Foes[] {
  const ruleset = rulesOf(fight);
  if (ruleset === undefined) return [];
  const draft = draftStore.read(ruleset.id);
  const sources = [
    ...(draft.status === 'read' ? [{ title: 'From the builder', draft: draft.value }] : []),
    ...readyFights
      .filter((ready) => ready.ruleset === ruleset.id && ready.rulebook === undefined)
      .map(({ title, scenario }) => ({
        title,
        draft: draftOf(ruleset, ruleset.schema.parse(scenario)),
      })),
  ];
  return sources.flatMap(({ title, draft: { fighters: all, party = all[0]?.side, ...rest } }) => {
    const fighters = all.filter(({ side }) => side !== party);
    if (fighters.length === 0) return [];
    const names = fighters
      .filter(({ hidden }) => showHidden || !hidden)
      .map(({ name, count = 1 }) => (count > 1 ? `${count} × ${name}` : name));
    const surprised = rest.surprised === party && { surprised: ownSide };
    return {
      label: `${title}: ${names.join(', ')}`,
      scenario: { ...rest, ...surprised, fighters },
    };
  });
}

/** Unless a file names its party, one is suggested: its first side, if that has a fighter from here. */
async function foesIn(file: File, { fighters }: View, showHidden: boolean): Promise<Foes> {
  const text = await readText(file);
  const { readDocument } = await import('../../content/document.ts');
  const outline = readDocument(text, file.name, parseOutline);
  const inSight = outline.fighters.filter(({ hidden }) => showHidden || !hidden);
  const sides = sidesIn({ ...outline, fighters: inSight });
  const friends = fighters.filter(({ side }) => side === fighters[0]?.side).map(({ name }) => name);
  const known = outline.fighters.some(
    ({ name, side = name }) => side === sides[0] && matchName(name, friends),
  );
  const party =
    matchName(outline.party ?? '', sides) ?? (known && sidesIn(outline).length > 1 ? sides[0] : '');
  return { label: file.name, scenario: outline, text, sides, party };
}

/** A scenario that says nothing of options and house rules is played by the table's. */
function scenarioOf({ scenario, text }: Foes, fight: View, ownRules: boolean): unknown {
  if (scenario === undefined) return undefined;
  if (ownRules) return { options: {}, ...(rulesOf(fight) && { houseRules: [] }), ...scenario };
  const hasRules = RULE_KEYS.some((key) => key in scenario) && scenario.ruleset === fight.ruleset;
  return hasRules ? without(scenario, RULE_KEYS) : (text ?? scenario);
}

export function NextFightDialog(props: {
  session: RemoteSession;
  onClose: () => void;
}): JSX.Element {
  const { session, onClose } = props;
  const { fight, revision, result, campaign } = session.table.value;
  // Another device may start the next fight, or reopen this one, while this is open.
  const [fightNumber] = useState(session.table.value.fightNumber);
  const isOvertaken =
    fightNumber !== session.table.value.fightNumber ||
    (result === null && campaign.stage === 'fight');
  useEffect(() => void (isOvertaken && onClose()), [isOvertaken]);
  const [ownRules, setOwnRules] = useState(false);
  const showHidden = !isConcealed(session);
  const [offers, setOffers] = useState<readonly Foes[]>(() => [
    { label: 'The same again' },
    ...foesOnOffer(fight, campaign.side, showHidden),
  ]);
  const [chosen, setChosen] = useState('0');
  const [rest, setRest] = useState<(typeof RESTS)[number]['value']>('none');
  // Outside a campaign, the next fight is most often a rematch.
  const suggestsUp = campaign.name === '' || result?.winner === campaign.side;
  const { questions, dead } = useFates(campaign.fallen ?? [], suggestsUp);
  const offer = offers[Number(chosen)];
  const offerFile = async (file: File): Promise<void> => {
    setOffers([...offers, await foesIn(file, fight, showHidden)]);
    setChosen(`${offers.length}`);
  };
  const start = async (dead: string[]): Promise<void> => {
    const carry = { rest: rest === 'none' ? undefined : rest, party: offer?.party || undefined };
    const scenario = offer && scenarioOf(offer, fight, ownRules);
    const stored = offer?.text === undefined;
    await session.send('fights', { fightNumber, revision, scenario, stored, carry, dead });
    onClose();
  };
  return (
    <Dialog title="The next fight" onClose={onClose}>
      <Segments
        label="The party"
        hint={`${RESTS.find(({ value }) => value === rest)?.hint} Everyone keeps their seat.`}
        choices={RESTS}
        value={rest}
        onChange={setRest}
      />
      {questions}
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
      {offer?.scenario && (
        <Toggle
          label="Take their options and house rules too"
          hint="Otherwise the table keeps its own."
          value={ownRules}
          onChange={setOwnRules}
        />
      )}
      {offer?.sides && (
        <SelectField
          label="The file’s name for the party"
          hint="Its fighters join the party. One with a member’s name is that member’s new sheet."
          choices={['', ...offer.sides].map((value) => ({ value, label: value || 'It has none' }))}
          value={offer.party ?? ''}
          onChange={(party) => setOffers(offers.with(Number(chosen), { ...offer, party }))}
        />
      )}
      <div class="dialog-actions">
        <FileButton accept=".yaml,.yml,.json" onFile={offerFile}>
          Open a scenario
        </FileButton>
        <Button kind="primary" disabled={!dead} onClick={() => dead && attempt(() => start(dead))}>
          Start the fight
        </Button>
      </div>
    </Dialog>
  );
}
