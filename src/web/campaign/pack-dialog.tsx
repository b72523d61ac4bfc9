import { Gift } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Character } from '../../campaign/campaign.ts';
import { packOf } from '../../campaign/pack.ts';
import { LIMITS } from '../../core/limits.ts';
import { matchName } from '../../core/names.ts';
import { builtIn } from '../../rulesets/index.ts';
import { itemsAmong } from '../builder/items.ts';
import { abilitiesFor, armoryFor } from '../builder/offered.ts';
import { AbilityList } from '../kit/ability.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { NumberField, TextField } from '../kit/fields.tsx';
import { Form, useSubmit } from '../kit/forms.tsx';
import { Notice } from '../kit/notices.tsx';
import { type CampaignProps, runErrand } from './changes.ts';
import { PackPanel } from './pack-panel.tsx';
import { abilitiesOf, neededBy } from './sheet-editor.tsx';
import { sheetInBrief } from './sheet-words.ts';

type CharacterProps = CampaignProps & { readonly character: Character };

/** The game master's side of a player's screen between fights, where items are handed out too. */
export function PackDialog(props: CharacterProps & { onClose: () => void }): JSX.Element {
  const { campaign, character } = props;
  const ruleset = builtIn(campaign.ruleset);
  const pack = useMemo(() => packOf(ruleset, campaign, character.id), [campaign.log, character.id]);
  return (
    <Dialog title={`${character.name}’s pack`} onClose={props.onClose}>
      {pack ? (
        <>
          <p class="hint">{sheetInBrief(ruleset, character)}</p>
          <PackPanel
            ruleset={ruleset}
            character={character}
            pack={pack}
            grant={(wish) => runErrand(campaign, character, wish)}
          >
            <HandOut campaign={campaign} character={character} />
          </PackPanel>
        </>
      ) : (
        <Notice tone="warning">The campaign’s rules refuse this sheet. Edit it to see why.</Notice>
      )}
    </Dialog>
  );
}

function HandOut({ campaign, character }: CharacterProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const [count, setCount] = useState(1);
  const abilities = abilitiesFor(campaign.ruleset, abilitiesOf(campaign));
  const weapons = [
    ...armoryFor(builtIn(campaign.ruleset), campaign.weapons, campaign.options).keys(),
  ];
  const usable = itemsAmong(abilities);
  const item = matchName(typed.trim(), [...Object.keys(abilities), ...weapons]) ?? typed.trim();
  const send = async (): Promise<void> => {
    const defines = neededBy(campaign, {
      items: { [item]: count },
      weapons: weapons.filter((name) => name === item),
    });
    await runErrand(campaign, character, { kind: 'receive', item, count, defines });
    // On a slow link, the next item may be half typed by now.
    setTyped((now) => (now === typed ? '' : now));
    setCount((now) => (now === count ? 1 : now));
  };
  const { submit, sending, problem } = useSubmit(`${count} ${item}`, send);
  const given = Object.entries(abilities).filter(([name]) => name === item);
  return (
    <Form class="stack card" onSubmit={submit}>
      <div class="figure-fields">
        <TextField
          label="A new item"
          placeholder={`Such as ${usable[0] ?? 'Rope'}`}
          maxLength={LIMITS.nameLength}
          suggestions={[...usable, ...weapons]}
          value={typed}
          onChange={setTyped}
        />
        <NumberField label="How many" min={1} max={LIMITS.pool} value={count} onChange={setCount} />
      </div>
      <AbilityList abilities={given.map(([title, rules]) => ({ title, rules }))} />
      {problem && <Notice tone="error">{problem}</Notice>}
      <Button type="submit" icon={Gift} disabled={sending || item === ''}>
        Hand it out
      </Button>
    </Form>
  );
}
