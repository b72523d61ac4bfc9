import './how-to-play.css';
import type { JSX } from 'preact';
import { capitalized } from '../../core/wording.ts';
import { starterWeapons as bloodWeapons } from '../../rulesets/blood/weapons.ts';
import { starterWeapons as staminaWeapons } from '../../rulesets/stamina/weapons.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Die } from '../kit/die.tsx';
import { BloodTable, StaminaTable } from '../kit/weapon-card.tsx';

export const HowToPlay = ({
  ruleset,
  onClose,
}: {
  ruleset: string;
  onClose: () => void;
}): JSX.Element => (
  <Dialog title={`How to play ${capitalized(ruleset)}`} onClose={onClose}>
    <div class="guide stack" data-ruleset={ruleset}>
      {ruleset === 'blood' ? <Blood /> : <Stamina />}
    </div>
  </Dialog>
);

const Blood = (): JSX.Element => (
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
      {bloodWeapons.Shortsword && (
        <BloodTable
          name="Shortsword, for example"
          weapon={bloodWeapons.Shortsword}
          attackFace={6}
          otherFace={3}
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

const Stamina = (): JSX.Element => (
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
      {staminaWeapons['Arming Sword'] && (
        <StaminaTable
          name="Arming Sword, for example"
          weapon={staminaWeapons['Arming Sword']}
          band={1}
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
