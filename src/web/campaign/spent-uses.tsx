import type { JSX } from 'preact';
import type { Character } from '../../campaign/campaign.ts';
import { packOf } from '../../campaign/pack.ts';
import { namesAt } from '../../campaign/party.ts';
import { numbersIn, valueIn } from '../../core/described.ts';
import { builtIn } from '../../rulesets/index.ts';
import { abilitiesFor, armoryFor } from '../builder/offered.ts';
import { NumberField } from '../kit/fields.tsx';
import type { CampaignProps } from './changes.ts';
import { abilitiesOf } from './sheet-editor.tsx';
import { numbersAt } from './sheet-words.ts';

/** A field for each pool, each rule and each weapon of a character's that can run out. */
export function SpentUses(
  props: CampaignProps & { character: Character; onChange: (keys: Partial<Character>) => void },
): JSX.Element {
  const { campaign, character } = props;
  const abilities = abilitiesFor(campaign.ruleset, abilitiesOf(campaign));
  const armory = armoryFor(builtIn(campaign.ruleset), campaign.weapons, campaign.options);
  const weapons = ['weapons', 'carries'].flatMap((key) => namesAt(character, key));
  const held = [
    ...campaign.houseRules,
    ...['abilities', 'conditions'].flatMap((key) => namesAt(character, key)),
  ];

  /** `limitsOf` gives the uses of each of an ability's rules, or of each copy of a weapon. */
  const fieldsFor = (
    key: string,
    names: string[],
    limitsOf: (name: string) => unknown[],
  ): JSX.Element[] => {
    const spent: object = Object(character[key]);
    return [...new Set([...names, ...Object.keys(spent)])].flatMap((name) => {
      const limits = limitsOf(name);
      const used = limits.map((_, place) => numbersIn(spent, name)[place] ?? 0);
      const set = (counts: number[]): void => {
        const all = Object.entries({ ...spent, [name]: counts });
        const some = all.filter(([other]) => other !== name || counts.some((count) => count > 0));
        props.onChange({ [key]: some.length > 0 ? Object.fromEntries(some) : undefined });
      };
      const limited = [...limits.keys()].filter((place) => limits[place] !== undefined);
      return limited.map((place) => (
        <NumberField
          key={`${key} ${name} ${place}`}
          label={`${name}${limited.length > 1 ? ` (${place + 1})` : ''}: used`}
          hint={`Of ${limits[place]}.`}
          min={0}
          max={Number(limits[place])}
          value={used[place] ?? 0}
          onChange={(count) => set(used.with(place, count))}
        />
      ));
    });
  };
  const { pools = [] } = packOf(builtIn(campaign.ruleset), campaign, character.id) ?? {};
  const left = numbersAt(character, 'pools');
  return (
    <>
      {pools.map(({ name, now, max }) => (
        <NumberField
          key={name}
          label={`${name}: left`}
          hint={`Of ${max}.`}
          min={0}
          max={max}
          value={Math.min(max, left[name] ?? now)}
          onChange={(value) => props.onChange({ pools: { ...left, [name]: value } })}
        />
      ))}
      {fieldsFor('spent', held, (name) => abilities[name]?.map(({ uses }) => uses) ?? [])}
      {fieldsFor('spentAttacks', weapons, (name) =>
        weapons.flatMap((one) => (one === name ? [valueIn(armory.get(name), 'uses')] : [])),
      )}
    </>
  );
}
