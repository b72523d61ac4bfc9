/** The parts of a fighter's sheet that are only read. */
import type { JSX } from 'preact';
import { belongingsInWords, numbersInWords } from '../../../core/character-words.ts';
import type { SeenFighter, View } from '../../../core/ruleset.ts';
import { AbilityList } from '../../kit/ability.tsx';
import { Notice } from '../../kit/notices.tsx';
import { WeaponCard } from '../../kit/weapon-card.tsx';
import { heldBy, titleOfAbility } from '../abilities.ts';
import type { FighterSheet } from '../skin.ts';

interface ParticularsProps {
  readonly fight: View;
  readonly fighter: SeenFighter;
  readonly sheet: FighterSheet;
}

export function Particulars({ fight, fighter, sheet }: ParticularsProps): JSX.Element {
  const facts = [
    ...numbersInWords(fighter.class),
    sheet.arms,
    sheet.traits,
    ...numbersInWords(fighter.stats),
    ...belongingsInWords(fighter),
  ];
  return (
    <>
      <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
      <AbilityList
        abilities={heldBy(fight, fighter.name).map((held) => ({
          title: titleOfAbility(held),
          rules: held.rules,
        }))}
      />
      {fighter.notes && <Notice>{fighter.notes}</Notice>}
    </>
  );
}

export const Weapons = ({
  ruleset,
  sheet,
}: {
  ruleset: string;
  sheet: FighterSheet;
}): JSX.Element => (
  <div class="columns">
    {sheet.weapons.map(({ name, table }, hand) => (
      <WeaponCard key={hand} ruleset={ruleset} name={name} weapon={table} bands={sheet.bands} />
    ))}
  </div>
);
