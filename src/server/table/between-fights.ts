import type { Campaign, Character, Errand } from '../../campaign/campaign.ts';
import { type Pack, packOf } from '../../campaign/pack.ts';
import type { Viewer } from '../../core/ruleset.ts';
import type { TableView } from '../../protocol/table-view.ts';
import type { Table } from './table.ts';

/** By id. A view is built for each push, and a campaign never changes in place. */
const packs = new WeakMap<Campaign, Map<string, Pack | null>>();

function packAt({ match, log: { campaign } }: Table, id: string): Pack | null {
  const known = packs.get(campaign) ?? new Map<string, Pack | null>();
  packs.set(campaign, known);
  if (!known.has(id)) known.set(id, packOf(match.ruleset, campaign, id));
  return known.get(id) ?? null;
}

/** What a view gains between fights, for the game master or the player of some characters. */
export function seenBetweenFights(
  table: Table,
  { isGm, viewer }: { isGm: boolean; viewer: Viewer },
  own: readonly Character[],
): Pick<TableView, 'packs' | 'errands'> {
  const { errands: all = [] } = table.log.campaign;
  const isOwn = ({ id }: Pick<Character, 'id'>): boolean => own.some((one) => one.id === id);
  const isKnown = ({ changes, hidden }: Errand): boolean =>
    changes.slice(0, hidden ? 1 : undefined).some(isOwn);
  const errands = isGm
    ? all.flatMap(({ told, hidden }, place) =>
        hidden && viewer.role !== 'gm' ? [] : { told, place },
      )
    : all.filter(isKnown).map(({ told }) => ({ told }));
  const living = own.filter(({ status }) => status !== 'dead');
  return {
    ...(living.length > 0 && { packs: living.flatMap(({ id }) => packAt(table, id) ?? []) }),
    ...(errands.length > 0 && { errands }),
  };
}
