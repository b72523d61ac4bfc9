import type { Campaign, Character } from '../../campaign/campaign.ts';
import { errandFor } from '../../campaign/errands.ts';
import type { NewStep } from '../../campaign/steps.ts';
import { hasOutcome, type Wish } from '../../campaign/wishes.ts';
import { workedOut } from '../../campaign/working-out.ts';
import { InputError } from '../../core/errors.ts';
import { secureRandom } from '../../core/random.ts';
import { same } from '../../core/same.ts';
import { builtIn } from '../../rulesets/index.ts';
import { notify } from '../kit/notices.tsx';
import { type Book, openBook } from '../rulebook/books.ts';
import { idsIn } from '../rulebook/contents.ts';
import { campaignStore, type OpenCampaign, opened, updateSaved } from './saved-campaigns.ts';
import { sendErrand, sendStep } from './sharing.ts';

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

/** Does something for a character between fights, and says what came of it. A table rolls its own dice. */
export async function runErrand(
  { id, ruleset }: Campaign,
  character: Character,
  wish: Wish,
): Promise<void> {
  const request = { character: character.id, wish };
  const { copy, table } = opened(campaignStore.get(id));
  if (copy && table !== null) {
    await sendErrand(table, request);
    await updateSaved(id, (now) => ({ rulebook: linkOf(now) }));
  } else {
    await changeHere(id, (now) => errandFor(builtIn(ruleset), now, request, secureRandom(crypto)));
  }
  const { errands } = opened(campaignStore.get(id));
  const done = errands?.findLast(({ changes }) => changes[0]?.id === character.id);
  if (done && hasOutcome(wish)) notify(done.told.join(' '));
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
  return changeHere(id, change);
}

function changeHere(id: string, change: (now: OpenCampaign) => NewStep): Promise<boolean> {
  return updateSaved(id, (now) => {
    if (now.copy) throw new InputError('Another tab has just shared this campaign. Try again.');
    const step = workedOut(builtIn(now.ruleset), now, change(now));
    const log = now.log.with(step, Date.now());
    return { log, rulebook: linkOf({ ...now, ...log.campaign }) };
  });
}
