import type { JSX } from 'preact';
import { starterWeapons } from '../../../rulesets/blood/weapons.ts';
import { Die } from '../../kit/die.tsx';
import { WeaponTable } from '../../kit/weapon-card.tsx';

export const BloodGuide = (): JSX.Element => (
  <>
    <ol>
      <li>
        <b>Take turns</b>, highest initiative first. Attack, move or wait.
      </li>
      <li>
        <b>Name a target and roll 2d6.</b> There is no roll to hit.
      </li>
      <li>
        <b>Give one die to Attack and one to Defense.</b> Your weapon’s table says what each is
        worth.
      </li>
      <li>
        <b>The target loses your Attack less its Defense.</b> Your own Defense holds until your next
        turn.
      </li>
    </ol>
    <figure class="card stack">
      <figcaption>
        A Shortsword rolls <Die sides={6} face={6} tone="attack" />{' '}
        <Die sides={6} face={3} tone="defense" /> and can deal 4 with Defense 1, or 3 with Defense
        2.
      </figcaption>
      {starterWeapons.Shortsword && (
        <WeaponTable
          ruleset="blood"
          name="Shortsword, for example"
          weapon={starterWeapons.Shortsword}
          lit={[6, 3]}
        />
      )}
    </figure>
    <p>
      <b>Two weapons</b> roll 2d6 each: one weapon gives the Attack, and the other the Defense.
    </p>
    <p>
      <b>A bow</b> has Aim in place of Defense. Aim −2 lands the shot two counts after your own,
      against the Defense that its target has by then.
    </p>
    <p>At 0 HP a fighter is down. The last side standing wins.</p>
  </>
);
