/** Where a campaign meets the Table. Its code is fetched only for a fight that may be part of one. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { attempt } from '../kit/notices.tsx';
import type { RemoteSession } from '../share/remote-session.ts';
import { rulesOf } from '../table/local-rules.ts';
import type { TableSession } from '../table/session.ts';
import type { CampaignParts } from './in-fight.tsx';

function useLate<Module>(wanted: boolean, load: () => Promise<Module>): Module | undefined {
  const [loaded, setLoaded] = useState<{ module: Module }>();
  useEffect(() => {
    if (wanted) load().then((module) => setLoaded({ module }), console.error);
  }, [wanted]);
  return loaded?.module;
}

/** Every character of a campaign has an id. */
const hasCharacters = ({ snapshot }: TableSession): boolean =>
  snapshot.value.view.fight.fighters.some(({ id }) => id !== undefined);

export function useCampaignOnScreen(session: TableSession): CampaignParts | null {
  const module = useLate(hasCharacters(session), () => import('./in-fight.tsx'));
  return module?.partsOnScreen(session) ?? null;
}

/** For a game master, it also keeps this browser's copy of the campaign up to date. */
export function useCampaignAtTable(session: RemoteSession): CampaignParts | null {
  const { campaign, fight } = session.table.value;
  const mayBe = campaign.name !== '' || hasCharacters(session);
  const wanted = campaign.revision !== null && mayBe && rulesOf(fight) !== undefined;
  const module = useLate(wanted, () => import('./in-fight.tsx'));
  useEffect(() => {
    if (module) void attempt(() => module.refreshCopy(session.id));
  }, [module, campaign.revision]);
  return module?.partsAtTable(session) ?? null;
}

/** A player's own sheets, and for the game master what has been done with them. */
export function SheetsSlot({ session }: { session: RemoteSession }): JSX.Element | null {
  const { sheets, errands, fight } = session.table.value;
  const module = useLate((sheets ?? errands) !== undefined, () => import('./own-sheets.tsx'));
  const ruleset = rulesOf(fight);
  return module && ruleset ? <module.OwnSheets ruleset={ruleset} session={session} /> : null;
}
