/** Where a campaign meets the Table. Its code is fetched only for a fight that may be part of one. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Venue } from '../../campaign/campaign.ts';
import type { TableView } from '../../protocol/table-view.ts';
import type { TableSession } from '../table/session.ts';
import { rulesOf } from '../table/skins.ts';
import type { CampaignParts } from './in-fight.tsx';

function useLate<Module>(wanted: boolean, load: () => Promise<Module>): Module | undefined {
  const [loaded, setLoaded] = useState<{ module: Module }>();
  useEffect(() => {
    if (wanted) load().then((module) => setLoaded({ module }), console.error);
  }, [wanted]);
  return loaded?.module;
}

export function useCampaign(session: TableSession, venue: Venue): CampaignParts | null {
  const { role, view } = session.snapshot.value;
  // Every character of a campaign has an id.
  const mayBe = role === 'gm' && view.fight.fighters.some(({ id }) => id !== undefined);
  const module = useLate(mayBe, () => import('./in-fight.tsx'));
  return module?.partsFor(session, venue) ?? null;
}

export function SheetsSlot({ view: { sheets, fight } }: { view: TableView }): JSX.Element | null {
  const module = useLate(sheets !== undefined, () => import('./sheet-card.tsx'));
  const ruleset = rulesOf(fight);
  return module && sheets && ruleset ? (
    <module.OwnSheets ruleset={ruleset} sheets={sheets} />
  ) : null;
}
