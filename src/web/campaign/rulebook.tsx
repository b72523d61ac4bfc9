/** A campaign keeps its own copy of its rulebook's rules, and is offered the newer ones. */

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import {
  type Campaign,
  type CharacterRules,
  characterRulesIn,
  newCampaign,
} from '../../campaign/campaign.ts';
import { CampaignLog } from '../../campaign/log.ts';
import { newerThan, type Update } from '../../content/newer-rules.ts';
import { parseOptions, type Values } from '../../core/described.ts';
import { InputError } from '../../core/errors.ts';
import { builtIn } from '../../rulesets/index.ts';
import { Button } from '../kit/button.tsx';
import { attempt } from '../kit/notices.tsx';
import { type Book, chooseBook } from '../rulebook/books.ts';
import { begunUnder, type Ids, originalOf } from '../rulebook/contents.ts';
import { NewerNotice } from '../rulebook/newer-notice.tsx';
import type { SavedCampaign } from './campaign-format.ts';
import { bookOf, type CampaignProps, changeCampaign, linkOf } from './changes.ts';
import { type OpenCampaign, opened, updateSaved } from './saved-campaigns.ts';

type Played = Pick<
  Campaign,
  'options' | 'houseRules' | 'weapons' | 'abilities' | 'frontage' | 'party' | 'encounters'
> &
  CharacterRules;

type Link = OpenCampaign['rulebook'];

const idsOf = (campaign: OpenCampaign): Ids | undefined =>
  campaign.rulebook?.id === bookOf(campaign).id ? campaign.rulebook.ids : undefined;

/** Null if the campaign's own definitions cannot be read, since nothing can then be compared. */
function updateOf(campaign: OpenCampaign, seen: Values | undefined): Update<Played> | null {
  const { options, houseRules, weapons, abilities, frontage, party, encounters } = campaign;
  const rules = { options, houseRules, weapons, abilities, ...characterRulesIn(campaign) };
  const played = { ...rules, frontage, party, encounters };
  try {
    const update = newerThan(originalOf(bookOf(campaign), idsOf(campaign)), played, {
      seen,
      rules: true,
    });
    // An option that is half typed in the Lab is not offered.
    parseOptions(builtIn(campaign.ruleset), update.copy.options);
    return update;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** A link to the rulebook as it is now, so that only later changes are offered. */
function linkNow(campaign: OpenCampaign): Link {
  const seen = { ...updateOf(campaign, undefined)?.seen };
  return linkOf({ ...campaign, rulebook: { id: bookOf(campaign).id, seen, ids: idsOf(campaign) } });
}

export const noteSeen = ({ id }: Campaign): Promise<boolean> =>
  updateSaved(id, (now) => ({ rulebook: linkNow(now) }));

export const follow = ({ id }: Campaign, book: Book): Promise<boolean> =>
  updateSaved(id, () => ({ rulebook: { id: book.id, seen: {} } }));

/** A campaign with nobody in it yet, under a rulebook's rules. */
export function campaignUnder(book: Book, about: Pick<Campaign, 'id' | 'name'>): SavedCampaign {
  const begun = begunUnder(book, []);
  const { options, houseRules, weapons, abilities, frontage } = begun;
  parseOptions(builtIn(book.ruleset), options);
  const start = newCampaign({
    ...about,
    ruleset: book.ruleset,
    options,
    houseRules,
    weapons,
    abilities,
    frontage,
    ...characterRulesIn(begun),
  });
  const saved = { log: new CampaignLog(start), table: null, copy: false };
  return { ...saved, rulebook: linkNow(opened({ ...saved, rulebook: { id: book.id, seen: {} } })) };
}

/** What is new since the game master last answered; or with `all`, every difference. */
export function RulebookOffer({ campaign, all }: CampaignProps & { all: boolean }): JSX.Element {
  const book = bookOf(campaign);
  const seen = all ? undefined : campaign.rulebook?.seen;
  // Its fighters are picked from its own rulebook.
  useEffect(() => chooseBook(book), [book.id]);
  const take = async (): Promise<void> => {
    await changeCampaign(campaign, (now) => {
      const copy = updateOf(now, seen)?.copy;
      return { kind: 'set', ...(copy && { ...copy, frontage: copy.frontage ?? null }) };
    });
    // Everything now goes by its present name, so the ids are noted afresh.
    await Promise.all([follow(campaign, book), noteSeen(campaign)]);
  };
  // A fight's result is read back under the names that it began with. A campaign that has come from
  // another device was not made from this one's rulebook.
  const isOffered = campaign.current === null && (all || campaign.rulebook !== undefined);
  const changes = (isOffered && updateOf(campaign, seen)?.changes) || [];
  return (
    <NewerNotice book={book} changes={changes}>
      <Button onClick={() => attempt(take)}>Use the rulebook’s</Button>
      {!all && (
        <Button kind="quiet" onClick={() => attempt(() => noteSeen(campaign))}>
          Keep the campaign’s
        </Button>
      )}
    </NewerNotice>
  );
}
