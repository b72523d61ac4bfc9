import type { Campaign } from '../../campaign/campaign.ts';
import type { NewStep } from '../../campaign/steps.ts';
import { InputError } from '../../core/errors.ts';
import { same } from '../../core/same.ts';
import { type Book, openBook } from '../rulebook/books.ts';
import { idsIn } from '../rulebook/contents.ts';
import { campaignStore, type OpenCampaign, opened, updateSaved } from './saved-campaigns.ts';
import { sendStep } from './sharing.ts';

export interface CampaignProps {
  readonly campaign: OpenCampaign;
}

export const addressOf = ({ id }: Pick<Campaign, 'id'>, ...path: string[]): string =>
  `#/campaign/${[id, ...path].map(encodeURIComponent).join('/')}`;

/** The ruleset's first, for a campaign that names none or one that is gone. */
export const bookOf = ({ ruleset, rulebook }: OpenCampaign): Book =>
  openBook(ruleset, rulebook?.id ?? ruleset);

/** Its link to its rulebook, with the ids of whatever it has just taken from there. */
export function linkOf(campaign: OpenCampaign): OpenCampaign['rulebook'] {
  const { rulebook } = campaign;
  const book = bookOf(campaign);
  return rulebook?.id === book.id
    ? { ...rulebook, ids: idsIn(book, campaign, rulebook.ids) }
    : rulebook;
}

/** Keeps a form from writing over what a fight, another tab or another device has changed under it. */
export function checkUnchanged(what: string, seen: unknown, now: unknown): void {
  if (!same(seen, now))
    throw new InputError(`${what} has changed meanwhile. Look at it again first.`);
}

/**
 * Takes a step, wherever the campaign lives. `change` gets the campaign as it stands there. The
 * promise is false if the browser would not store the result.
 */
export async function changeCampaign(
  { id }: Campaign,
  change: (now: OpenCampaign) => NewStep,
): Promise<boolean> {
  const { copy, table } = opened(campaignStore.get(id));
  if (copy && table !== null) {
    await sendStep(id, table, change);
    return updateSaved(id, (now) => ({ rulebook: linkOf(now) }));
  }
  return updateSaved(id, (now) => {
    if (now.copy) throw new InputError('Another tab has just shared this campaign. Try again.');
    const log = now.log.with(change(now), Date.now());
    return { log, rulebook: linkOf({ ...now, ...log.campaign }) };
  });
}
