import type { JSX } from 'preact';
import { starterWeapons } from '../../../rulesets/stamina/weapons.ts';
import { Die } from '../../kit/die.tsx';
import { WeaponTable } from '../../kit/weapon-card.tsx';

export const StaminaGuide = (): JSX.Element => (
  <>
    <ol>
      <li>
        <b>Bid in secret.</b> Spend stamina to raise your initiative, or lower it to recover some.
        The highest holds the initiative, and only the holder acts.
      </li>
      <li>
        <b>The holder attacks</b>, and pays the weapon’s cost. The target picks a basic defense,
        which is free, or an active one.
      </li>
      <li>
        <b>Both commit stamina in secret</b>, then each rolls a d12 and adds it, with their bonuses.
      </li>
      <li>
        <b>The margin picks the damage.</b> A defender who beats the attack takes the initiative.
      </li>
    </ol>
    <figure class="card stack">
      <figcaption>
        An Arming Sword rolls <Die sides={12} face={8} tone="attack" /> + 4 against{' '}
        <Die sides={12} face={7} tone="defense" />. A margin of 5 deals 5.
      </figcaption>
      {starterWeapons['Arming Sword'] && (
        <WeaponTable
          ruleset="stamina"
          name="Arming Sword, for example"
          weapon={starterWeapons['Arming Sword']}
          lit={[2]}
        />
      )}
    </figure>
    <p>
      <b>The holder may cede</b>, and must when it can afford no attack. Once everyone has ceded
      there is a lull: stamina comes back, and all bid again.
    </p>
    <p>At 0 HP a fighter is down. The last side standing wins.</p>
  </>
);
