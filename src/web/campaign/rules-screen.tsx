import type { JSX } from 'preact';
import { type Campaign, characterRulesIn } from '../../campaign/campaign.ts';
import { defining, type NewStep } from '../../campaign/steps.ts';
import type { Draft } from '../builder/draft.ts';
import { HouseRules } from '../builder/house-rules.tsx';
import { characterKeysFor } from '../builder/offered.ts';
import type { Opening } from '../builder/opening.ts';
import { FrontageField } from '../builder/opening-fields.tsx';
import { CheckedOptions } from '../builder/rule-options.tsx';
import { NameButton } from '../kit/name-dialog.tsx';
import { attempt } from '../kit/notices.tsx';
import { DeleteButton } from '../lab/parts/delete-button.tsx';
import { BookField } from '../rulebook/book-field.tsx';
import { navigate } from '../shell/router.ts';
import { bookOf, type CampaignProps, changeCampaign } from './changes.ts';
import { follow, noteSeen } from './rulebook.tsx';
import { campaignStore } from './saved-campaigns.ts';
import { abilitiesOf, checkOptions, neededBy } from './sheet-editor.tsx';

type Rules = Omit<Extract<NewStep, { kind: 'set' }>, 'kind'>;

export function RulesScreen({ campaign }: CampaignProps): JSX.Element {
  const { ruleset, options, weapons, houseRules } = campaign;
  const setRules = (rulesFor: (now: Campaign) => Rules): Promise<unknown> =>
    Promise.all([
      noteSeen(campaign),
      changeCampaign(campaign, (now) => ({ kind: 'set', ...rulesFor(now) })),
    ]);
  const changeOptions = (checked: Draft['options']): Promise<unknown> => {
    checkOptions(campaign, checked);
    return setRules(() => ({ options: checked }));
  };
  const abilities = abilitiesOf(campaign);
  const keys = characterKeysFor(ruleset, campaign);
  const draft: Draft = { ...keys, ruleset, options, weapons, houseRules, abilities, fighters: [] };
  const change = ({ houseRules = [] }: Draft): Promise<boolean> =>
    attempt(() =>
      setRules((now) => {
        const { weapons, abilities, ...rest } = defining(now, neededBy(now, { houseRules }));
        return { houseRules, weapons, abilities, ...characterRulesIn(rest) };
      }),
    );
  const changeFrontage = ({ frontage }: Opening): Promise<boolean> =>
    attempt(() => setRules(() => ({ frontage: frontage ?? null })));
  const discard = (): void => {
    campaignStore.remove(campaign.id);
    navigate('#/campaign', { replace: true });
  };
  return (
    <section class="stack" aria-label="Rules">
      <BookField book={bookOf(campaign)} onChange={(book) => follow(campaign, book)} />
      <div class="card stack">
        <CheckedOptions
          ruleset={ruleset}
          options={options}
          onChange={changeOptions}
          more={{
            inUse: campaign.frontage !== undefined,
            fields: <FrontageField opening={campaign} onChange={changeFrontage} />,
          }}
        />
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
