import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Plan } from '../../campaign/campaign.ts';
import { parseOptions } from '../../core/described.ts';
import { builtIn } from '../../rulesets/index.ts';
import type { Draft } from '../builder/draft.ts';
import { causeOf } from '../builder/form-errors.ts';
import { HouseRules } from '../builder/house-rules.tsx';
import { RuleOptions } from '../builder/rule-options.tsx';
import { Button } from '../kit/button.tsx';
import { NameDialog } from '../kit/name-dialog.tsx';
import { attempt, Notice } from '../kit/notices.tsx';
import { DeleteButton } from '../lab/parts/delete-button.tsx';
import { BookField } from '../rulebook/book-field.tsx';
import { navigate } from '../shell/router.ts';
import { bookOf, type CampaignProps, changeCampaign } from './changes.ts';
import { follow, noteSeen } from './rulebook.tsx';
import { campaignStore } from './saved-campaigns.ts';
import { abilitiesOf, checkOptions } from './sheet-editor.tsx';

export function RulesScreen({ campaign }: CampaignProps): JSX.Element {
  const { ruleset, weapons, houseRules } = campaign;
  const [naming, setNaming] = useState(false);
  // Options that are half typed stay here, and are stored only once the rules accept them.
  const [typed, setTyped] = useState<Draft['options'] | null>(null);
  const options = typed ?? campaign.options;
  const [problem, setProblem] = useState<string | null>(null);
  const setRules = (
    rules: Partial<Pick<Plan, 'options' | 'houseRules' | 'abilities'>>,
  ): Promise<unknown> =>
    Promise.all([noteSeen(campaign), changeCampaign(campaign, () => ({ kind: 'set', ...rules }))]);
  const changeOptions = async (changed: Draft['options']): Promise<void> => {
    setTyped(changed);
    try {
      const checked = parseOptions(builtIn(ruleset), changed);
      checkOptions(campaign, checked);
      setProblem(null);
      await setRules({ options: checked });
      setTyped((now) => (now === changed ? null : now));
    } catch (error) {
      setProblem(causeOf(error));
    }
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
        <RuleOptions ruleset={ruleset} options={options} onChange={changeOptions} />
        {problem && <Notice tone="warning">{problem}</Notice>}
        <HouseRules draft={draft} onChange={change} />
      </div>
      <div class="row apart">
        <Button onClick={() => setNaming(true)}>Rename the campaign</Button>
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
      {naming && (
        <NameDialog
          title="Rename"
          name={campaign.name}
          onSave={(name) => changeCampaign(campaign, () => ({ kind: 'set', name }))}
          onClose={() => setNaming(false)}
        />
      )}
    </section>
  );
}
