/** A campaign keeps its own copy of its rulebook's rules, and is offered the newer ones. */

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Campaign, newCampaign, parsePlan } from '../../campaign/campaign.ts';
import { newerThan, type Update } from '../../content/newer-rules.ts';
import { parseOptions, type Values } from '../../core/described.ts';
import { InputError } from '../../core/errors.ts';
import { builtIn } from '../../rulesets/index.ts';
import { Button } from '../kit/button.tsx';
import { attempt } from '../kit/notices.tsx';
import { type Book, chooseBook } from '../rulebook/books.ts';
import { begunUnder, type Ids, originalOf } from '../rulebook/contents.ts';
import { NewerNotice } from '../rulebook/newer-notice.tsx';
import { bookOf, type CampaignProps, changeCampaign, linked } from './changes.ts';

type Played = Pick<
  Campaign,
  'options' | 'houseRules' | 'weapons' | 'abilities' | 'party' | 'encounters'
>;

const idsOf = (campaign: Campaign): Ids | undefined =>
  campaign.rulebook?.id === bookOf(campaign).id ? campaign.rulebook.ids : undefined;

/** Null if the campaign's own definitions cannot be read, since nothing can then be compared. */
function updateOf(campaign: Campaign, seen: Values | undefined): Update<Played> | null {
  const { options, houseRules, weapons, abilities, party, encounters } = campaign;
  const played = { options, houseRules, weapons, abilities, party, encounters };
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

/** The campaign with its rulebook as it is now noted, so that only later changes are offered. */
export const havingSeen = (campaign: Campaign): Campaign => ({
  ...campaign,
  rulebook: {
    id: bookOf(campaign).id,
    seen: { ...updateOf(campaign, undefined)?.seen },
    ids: idsOf(campaign),
  },
});

/** A campaign with nobody in it yet, under a rulebook's rules. */
export function campaignUnder(book: Book, about: Pick<Campaign, 'id' | 'name'>): Campaign {
  const { ruleset, options, houseRules, weapons, abilities } = begunUnder(book, []);
  parseOptions(builtIn(book.ruleset), options);
  const plan = parsePlan({
    ruleset,
    options,
    houseRules,
    weapons,
    abilities,
    party: [],
    encounters: [],
  });
  const campaign = { ...newCampaign({ ...plan, ...about }), rulebook: { id: book.id, seen: {} } };
  return linked(havingSeen(campaign));
}

/** What is new since the game master last answered; or with `all`, every difference. */
export function RulebookOffer({ campaign, all }: CampaignProps & { all: boolean }): JSX.Element {
  const book = bookOf(campaign);
  const seenIn = ({ rulebook }: Campaign): Values | undefined => (all ? undefined : rulebook?.seen);
  // Its fighters are picked from its own rulebook.
  useEffect(() => chooseBook(book), [book.id]);
  const answer = (change: (now: Campaign) => Campaign): Promise<boolean> =>
    attempt(() => changeCampaign(campaign, (now) => havingSeen(change(now))));
  // Everything then goes by its present name, so the ids are noted afresh.
  const taking = (now: Campaign): Campaign => ({
    ...now,
    ...updateOf(now, seenIn(now))?.copy,
    rulebook: { id: book.id, seen: {} },
  });
  // A fight's result is read back under the names that it began with.
  const changes = campaign.current ? [] : (updateOf(campaign, seenIn(campaign))?.changes ?? []);
  return (
    <NewerNotice book={book} changes={changes}>
      <Button onClick={() => answer(taking)}>Use the rulebook’s</Button>
      {!all && (
        <Button kind="quiet" onClick={() => answer((now) => now)}>
          Keep the campaign’s
        </Button>
      )}
    </NewerNotice>
  );
}
