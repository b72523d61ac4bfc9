import { Download, History } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PastFight } from '../../campaign/campaign.ts';
import { secureRandom } from '../../core/random.ts';
import { capitalized, counted, listed } from '../../core/wording.ts';
import { readRecord } from '../../match/record.ts';
import { rulesets } from '../../rulesets/index.ts';
import { download, fileStem } from '../browser/files.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { attempt } from '../kit/notices.tsx';
import { navigate } from '../shell/router.ts';
import { keep } from '../table/local/start.ts';
import type { CampaignProps } from './changes.ts';

const FIGHTS_A_PAGE = 30;

const inBrief = ({ at, outcome, rounds, down }: PastFight): string =>
  [
    new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' }),
    `${capitalized(outcome)} in ${counted(rounds, 'round')}`,
    ...(down.length > 0 ? [`${listed(down)} fell`] : []),
  ].join(' · ');

/** A copy is opened, so that playing on from some step leaves the history as it was. */
function stepThrough({ record }: PastFight): void {
  navigate(`#/fight/${keep(readRecord(record, rulesets, secureRandom(crypto)))}/replay`);
}

export function HistoryScreen({ campaign: { history } }: CampaignProps): JSX.Element {
  const [shown, setShown] = useState(FIGHTS_A_PAGE);
  if (history.length === 0) return <p>No fights yet. Each is kept here once it is over.</p>;
  return (
    <section class="stack campaign-column" aria-label="History">
      <ul class="sheet-cards">
        {history
          .slice(-shown)
          .toReversed()
          .map((fight, place) => (
            <li key={place} class="sheet-card">
              <div>
                <strong>{fight.encounter}</strong> <span class="hint">{inBrief(fight)}</span>
              </div>
              <IconButton
                icon={History}
                label={`Step through ${fight.encounter}`}
                onClick={() => attempt(() => stepThrough(fight))}
              />
              <IconButton
                icon={Download}
                label={`Save the record of ${fight.encounter}`}
                onClick={() => download(`${fileStem(fight.encounter)}.record.json`, fight.record)}
              />
            </li>
          ))}
      </ul>
      {history.length > shown && (
        <Button onClick={() => setShown(shown + FIGHTS_A_PAGE)}>Earlier fights</Button>
      )}
    </section>
  );
}
