/** The registry of guides, and the dialog that shows one. */
import './how-to-play.css';
import type { JSX } from 'preact';
import { descriptionFor } from '../../rulesets/index.ts';
import { Dialog } from '../kit/dialog.tsx';
import { BloodGuide } from './blood/guide.tsx';
import { StaminaGuide } from './stamina/guide.tsx';

const GUIDES = new Map([
  ['blood', BloodGuide],
  ['stamina', StaminaGuide],
]);

export function HowToPlay(props: { ruleset: string; onClose: () => void }): JSX.Element {
  const Guide = GUIDES.get(props.ruleset);
  return (
    <Dialog title={`How to play ${descriptionFor(props.ruleset).title}`} onClose={props.onClose}>
      <div class="guide stack" data-ruleset={props.ruleset}>
        {Guide && <Guide />}
        <p>
          <b>In a fight with ranks</b>, melee goes from front to front. From the back, it takes a
          ranged attack, an action or a weapon with reach. A doorway lets only so many stand in
          front.
        </p>
      </div>
    </Dialog>
  );
}
