import { Monitor, Pencil, Plus, Smartphone, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Encounter } from '../../campaign/campaign.ts';
import { foesInBrief } from '../../campaign/encounters.ts';
import { openingInBrief } from '../builder/opening.ts';
import { Button } from '../kit/button.tsx';
import { DialogButton } from '../kit/dialog-button.tsx';
import { NameButton } from '../kit/name-dialog.tsx';
import { attempt } from '../kit/notices.tsx';
import { ServerFailure, useServer } from '../share/no-server.tsx';
import { navigate } from '../shell/router.ts';
import { HideHpToggle } from '../table/hide-hp-toggle.tsx';
import { addressOf, type CampaignProps, changeCampaign } from './changes.ts';
import { startAtTable, startOnScreen } from './fights.ts';
import { Odds, useForecasts } from './odds.tsx';

export function EncountersSection({ campaign }: CampaignProps): JSX.Element {
  const { encounters } = campaign;
  const forecasts = useForecasts(
    campaign,
    encounters.map(({ name }) => [{ encounter: name }]),
  );
  const add = async (name: string): Promise<void> => {
    await changeCampaign(campaign, () => ({ kind: 'encounter', encounter: { name, foes: [] } }));
    navigate(addressOf(campaign, 'encounter', name));
  };
  return (
    <section class="stack" aria-label="Encounters">
      <h2>Encounters</h2>
      {encounters.map((encounter, place) => (
        <article key={encounter.name} class="card stack" aria-label={encounter.name}>
          <div class="encounter-head">
            <div>
              <h3>{encounter.name}</h3>
              <p class="hint">
                {[foesInBrief(encounter), ...openingInBrief(encounter)].filter(Boolean).join(' · ')}
              </p>
            </div>
            <a
              class="button icon quiet"
              aria-label={`Edit ${encounter.name}`}
              href={addressOf(campaign, 'encounter', encounter.name)}
            >
              <Pencil size={20} aria-hidden />
            </a>
            <DialogButton
              kind="primary"
              icon={Swords}
              disabled={campaign.current !== null}
              label="Start"
              title={`Start ${encounter.name}`}
            >
              <Venues campaign={campaign} encounter={encounter} />
            </DialogButton>
          </div>
          <Odds forecast={forecasts[place]} />
        </article>
      ))}
      <div class="row">
        <NameButton icon={Plus} label="Prepare an encounter" title="A new encounter" onSave={add} />
      </div>
    </section>
  );
}

function Venues({ campaign, encounter }: CampaignProps & { encounter: Encounter }): JSX.Element {
  const server = useServer();
  const [busy, setBusy] = useState(false);
  const start = (how: typeof startOnScreen) => async (): Promise<void> => {
    setBusy(true);
    if (!(await attempt(() => how(campaign, encounter)))) setBusy(false);
  };
  return (
    <>
      <Button icon={Monitor} disabled={busy} onClick={start(startOnScreen)}>
        On this screen
      </Button>
      {campaign.copy && <p class="hint">That takes the campaign home, until you share it again.</p>}
      {server?.state === 'missing' ? (
        <p class="hint">To play on phones you need a Quillon server, and none answers here.</p>
      ) : (
        <Button icon={Smartphone} disabled={busy} onClick={start(startAtTable)}>
          On everyone’s phone
        </Button>
      )}
      {campaign.table === null && <HideHpToggle />}
      <ServerFailure server={server} />
      {server?.state === 'well' && (
        <p class="hint">
          {!campaign.copy && 'On phones, the campaign moves to the server. '}
          {campaign.table !== null && 'Players who have joined before still have their seats.'}
        </p>
      )}
    </>
  );
}
