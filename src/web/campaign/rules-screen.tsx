import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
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
import type { Book } from '../rulebook/books.ts';
import { navigate } from '../shell/router.ts';
import { bookOf, type CampaignProps, changeCampaign } from './changes.ts';
import { havingSeen } from './rulebook.tsx';
import { campaignStore } from './saved-campaigns.ts';
import { abilitiesOf, checkOptions } from './sheet-editor.tsx';

export function RulesScreen({ campaign }: CampaignProps): JSX.Element {
  const { ruleset, weapons, houseRules } = campaign;
  const [naming, setNaming] = useState(false);
  // Options that are half typed stay here, and are stored only once the rules accept them.
  const [typed, setTyped] = useState<Draft['options'] | null>(null);
  const options = typed ?? campaign.options;
  const [problem, setProblem] = useState<string | null>(null);
  const changeOptions = async (changed: Draft['options']): Promise<void> => {
    try {
      const checked = parseOptions(builtIn(ruleset), changed);
      checkOptions(campaign, checked);
      setProblem(null);
      setTyped(null);
      await changeCampaign(campaign, (now) => ({ ...havingSeen(now), options: checked }));
    } catch (error) {
      setTyped(changed);
      setProblem(causeOf(error));
    }
  };
  const abilities = abilitiesOf(campaign);
  const draft: Draft = { ruleset, options, weapons, houseRules, abilities, fighters: [] };
  const change = ({ houseRules = [], abilities = {} }: Draft): Promise<boolean> =>
    attempt(() =>
      changeCampaign(campaign, (now) => ({ ...havingSeen(now), houseRules, abilities })),
    );
  const follow = ({ id }: Book): Promise<boolean> =>
    changeCampaign(campaign, () => ({ rulebook: { id, seen: {} } }));
  const discard = (): void => {
    campaignStore.remove(campaign.id);
    navigate('#/campaign', { replace: true });
  };
  return (
    <section class="stack" aria-label="Rules">
      <BookField book={bookOf(campaign)} onChange={follow} />
      <div class="card stack">
        <RuleOptions ruleset={ruleset} options={options} onChange={changeOptions} />
        {problem && <Notice tone="warning">{problem}</Notice>}
        <HouseRules draft={draft} onChange={change} />
      </div>
      <div class="row apart">
        <Button onClick={() => setNaming(true)}>Rename the campaign</Button>
        <DeleteButton
          what={campaign.name}
          loss="Its party, its encounters and its history go for good."
          onDelete={discard}
        />
      </div>
      {naming && (
        <NameDialog
          title="Rename"
          name={campaign.name}
          onSave={(name) => changeCampaign(campaign, () => ({ name }))}
          onClose={() => setNaming(false)}
        />
      )}
    </section>
  );
}
