import { Download, History } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PastFight } from '../../campaign/campaign.ts';
import { secureRandom } from '../../core/random.ts';
import { capitalized, counted, listed } from '../../core/wording.ts';
import { readRecord } from '../../match/record.ts';
import { rulesets } from '../../rulesets/index.ts';
import { download, fileStem } from '../browser/files.ts';
import { newId } from '../browser/ids.ts';
import { IconButton } from '../kit/button.tsx';
import { usePaged } from '../kit/paging.tsx';
import { navigate } from '../shell/router.ts';
import { LocalSession } from '../table/local/local-session.ts';
import { fightStore, SavedFight } from '../table/local/saved-fights.ts';
import { Replay } from '../table/replay.tsx';
import { addressOf, type CampaignProps } from './changes.ts';

const FIGHTS_A_PAGE = 30;

function inBrief({ at, outcome, rounds, down, dead = [], routed = [] }: PastFight): string {
  const isCutShort = outcome === 'left' || outcome === 'retreated';
  const ofSome = (names: readonly string[], verb: string): string[] =>
    names.length > 0 ? [`${listed(names)} ${verb}`] : [];
  const risen = down.filter((name) => !dead.includes(name));
  return [
    new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' }),
    `${capitalized(outcome)} ${isCutShort ? 'after' : 'in'} ${counted(rounds, 'round')}`,
    ...ofSome(routed, 'retreated').map(capitalized),
    ...ofSome(risen, 'fell'),
    ...ofSome(dead, 'died'),
  ].join(' · ');
}

/** Nothing is saved unless it is rewound, and then that is a fight of its own, apart from the history. */
export function PastReplay({ record, back }: { record: string; back: string }): JSX.Element {
  const [session] = useState(
    () =>
      new LocalSession(new SavedFight(newId()), readRecord(record, rulesets, secureRandom(crypto))),
  );
  const close = (): void =>
    navigate(fightStore.get(session.fightId) ? `#/fight/${session.fightId}` : back, {
      replace: true,
    });
  return <Replay session={session} from="first" leave="Back to the history" onClose={close} />;
}

export function HistoryScreen({ campaign }: CampaignProps): JSX.Element {
  const { history } = campaign;
  const [shown, more] = usePaged(history.toReversed(), FIGHTS_A_PAGE);
  if (history.length === 0) return <p>No fights yet. Each is kept here once it is over.</p>;
  return (
    <section class="stack campaign-column" aria-label="History">
      <ul class="sheet-cards">
        {shown.map((fight, place) => (
          <li key={place} class="sheet-card">
            <div>
              <strong>{fight.encounter}</strong> <span class="hint">{inBrief(fight)}</span>
            </div>
            <IconButton
              icon={History}
              label={`Step through ${fight.encounter}`}
              onClick={() => navigate(addressOf(campaign, 'history', `${history.length - place}`))}
            />
            <IconButton
              icon={Download}
              label={`Save the record of ${fight.encounter}`}
              onClick={() =>
                download(`${fileStem(fight.encounter)}.record.json`, fight.record ?? '')
              }
            />
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}
