import { CAMPAIGN_VERSION, type Campaign } from '../../campaign/campaign.ts';
import { InputError } from '../../core/errors.ts';
import { secureRandom } from '../../core/random.ts';
import { type Book, openBook } from '../rulebook/books.ts';
import { idsIn } from '../rulebook/contents.ts';
import { campaignStore } from './saved-campaigns.ts';

export interface CampaignProps {
  readonly campaign: Campaign;
}

export const newId = (): string =>
  Date.now().toString(36) +
  secureRandom(crypto)
    .below(36 ** 6)
    .toString(36);

export const addressOf = ({ id }: Campaign, ...path: string[]): string =>
  `#/campaign/${[id, ...path].map(encodeURIComponent).join('/')}`;

/** The ruleset's first, for a campaign that names none or one that is gone. */
export const bookOf = ({ ruleset, rulebook }: Campaign): Book =>
  openBook(ruleset, rulebook?.id ?? ruleset);

/** Notes the ids of whatever the campaign has just taken from its rulebook. */
export function linked(campaign: Campaign): Campaign {
  const book = bookOf(campaign);
  const { id = book.id, seen = {}, ids } = campaign.rulebook ?? {};
  const rulebook = { id, seen, ids: id === book.id ? idsIn(book, campaign, ids) : ids };
  return { ...campaign, version: CAMPAIGN_VERSION, rulebook };
}

/** `change` gets the campaign as it is stored now. False if the browser would not store the result. */
export const changeCampaign = (
  { id }: Campaign,
  change: (campaign: Campaign) => Partial<Campaign>,
): Promise<boolean> =>
  campaignStore.update(id, (before) => {
    if (before === undefined) throw new InputError('This campaign has been deleted.');
    return linked({ ...before, ...change(before) });
  });
