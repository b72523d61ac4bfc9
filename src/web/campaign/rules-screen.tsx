import type { JSX } from 'preact';
import type { Plan } from '../../campaign/campaign.ts';
import type { Draft } from '../builder/draft.ts';
import { HouseRules } from '../builder/house-rules.tsx';
import { CheckedOptions } from '../builder/rule-options.tsx';
import { NameButton } from '../kit/name-dialog.tsx';
import { attempt } from '../kit/notices.tsx';
import { DeleteButton } from '../lab/parts/delete-button.tsx';
import { BookField } from '../rulebook/book-field.tsx';
import { navigate } from '../shell/router.ts';
import { bookOf, type CampaignProps, changeCampaign } from './changes.ts';
import { follow, noteSeen } from './rulebook.tsx';
import { campaignStore } from './saved-campaigns.ts';
import { abilitiesOf, checkOptions } from './sheet-editor.tsx';

export function RulesScreen({ campaign }: CampaignProps): JSX.Element {
  const { ruleset, options, weapons, houseRules } = campaign;
  const setRules = (
    rules: Partial<Pick<Plan, 'options' | 'houseRules' | 'abilities'>>,
  ): Promise<unknown> =>
    Promise.all([noteSeen(campaign), changeCampaign(campaign, () => ({ kind: 'set', ...rules }))]);
  const changeOptions = (checked: Draft['options']): Promise<unknown> => {
    checkOptions(campaign, checked);
    return setRules({ options: checked });
  };
  const abilities = abilitiesOf(campaign);
  const draft: Draft = { ruleset, options, weapons, houseRules, abilities, fighters: [] };
  const change = ({ houseRules = [], abilities = {} }: Draft): Promise<boolean> =>
    attempt(() => setRules({ houseRules, abilities }));
  const discard = (): void => {
    campaignStore.remove(campaign.id);
    navigate('#/campaign', { replace: true });
  };
  return (
    <section class="stack" aria-label="Rules">
      <BookField book={bookOf(campaign)} onChange={(book) => follow(campaign, book)} />
      <div class="card stack">
        <CheckedOptions ruleset={ruleset} options={options} onChange={changeOptions} />
        <HouseRules draft={draft} onChange={change} />
      </div>
      <div class="row apart">
        <NameButton
          label="Rename the campaign"
          title="Rename"
          name={campaign.name}
          onSave={(name) => changeCampaign(campaign, () => ({ kind: 'set', name }))}
        />
        <DeleteButton
          what={campaign.name}
          loss={
            campaign.copy
              ? 'Only this browser’s copy goes. To delete it from the server, delete its table on the first page.'
              : 'Its party, its encounters and its history go for good.'
          }
          onDelete={discard}
        />
      </div>
    </section>
  );
}
