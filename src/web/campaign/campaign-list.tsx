import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../core/lists.ts';
import { capitalized, counted } from '../../core/wording.ts';
import { rulesets } from '../../rulesets/index.ts';
import { Keeping } from '../backup/keeping.tsx';
import { newId } from '../browser/ids.ts';
import { Segments } from '../kit/fields.tsx';
import { NameButton } from '../kit/name-dialog.tsx';
import { StorageNotices } from '../kit/storage-notices.tsx';
import { BookField } from '../rulebook/book-field.tsx';
import { chooseBook, openBook } from '../rulebook/books.ts';
import { navigate, route, useTitle } from '../shell/router.ts';
import { addressOf } from './changes.ts';
import { campaignUnder } from './rulebook.tsx';
import { allCampaigns, campaignStore } from './saved-campaigns.ts';

export function CampaignList(): JSX.Element {
  const asked = route.value.query.get('ruleset');
  const [ruleset, setRuleset] = useState(
    (rulesets.find(({ id }) => id === asked) ?? at(rulesets, 0)).id,
  );
  useTitle('Campaigns');
  const create = async (name: string): Promise<void> => {
    const id = newId();
    await campaignStore.put(id, campaignUnder(openBook(ruleset), { id, name }));
    navigate(addressOf({ id }));
  };
  return (
    <div class="page narrow">
      <h1>Campaigns</h1>
      <p class="muted">
        A party that lasts from fight to fight, and encounters prepared ahead with their odds.
      </p>
      <ul class="sheet-cards">
        {allCampaigns().map((campaign) => (
          <li key={campaign.id}>
            <a class="sheet-card" href={addressOf(campaign)}>
              <div>
                <strong>{campaign.name}</strong>{' '}
                <span class="hint">
                  {capitalized(campaign.ruleset)} · {counted(campaign.party.length, 'character')} ·{' '}
                  {counted(campaign.history.length, 'fight')}
                  {campaign.copy && ' · on the server'}
                </span>
              </div>
            </a>
          </li>
        ))}
      </ul>
      <StorageNotices of={[campaignStore]} />
      <div class="row">
        <NameButton
          kind="primary"
          icon={Plus}
          label="Start a campaign"
          title="A new campaign"
          onSave={create}
        >
          <Segments
            label="Ruleset"
            choices={rulesets.map(({ id }) => ({ value: id, label: capitalized(id) }))}
            value={ruleset}
            onChange={setRuleset}
          />
          <BookField book={openBook(ruleset)} onChange={chooseBook} />
        </NameButton>
      </div>
      {campaignStore.items.value.size > 0 && <Keeping />}
    </div>
  );
}
