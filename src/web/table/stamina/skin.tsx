import './stamina.css';
import { isRuleAsk } from '../../../abilities/picks.ts';
import { LIMITS } from '../../../core/limits.ts';
import { signed } from '../../../core/wording.ts';
import type { StaminaGame } from '../../../rulesets/stamina/game.ts';
import { PlainChoices } from '../dock/plain-choices.tsx';
import type { Skin } from '../skin.ts';
import { AmountSlider } from './amount-slider.tsx';
import { ActionChoice, DefenseChoice } from './open-choices.tsx';
import { Pips } from './pips.tsx';
import { StaminaStage } from './stage.tsx';
import { holderOf, StaminaTrack } from './track.tsx';

const QUESTIONS = new Map([
  ['bid', 'Bid in secret'],
  ['action', 'Attack or cede'],
  ['defense', 'Pick a defense'],
  ['extra', 'Add to the attack'],
  ['spend', 'Spend on defense'],
]);

export const staminaSkin: Skin<StaminaGame> = {
  Track: StaminaTrack,
  Stage: StaminaStage,
  Stats: ({ fighter }) => <Pips stamina={fighter.stamina} reserve={fighter.build.reserve} />,
  Decision(props) {
    if (isRuleAsk(props.request)) return <PlainChoices {...props} />;
    if (props.request.kind === 'action') return <ActionChoice {...props} />;
    if (props.request.kind === 'defense') return <DefenseChoice {...props} />;
    return <AmountSlider {...props} />;
  },
  question: ({ kind }) => QUESTIONS.get(kind),
  active: ({ fight }) => holderOf(fight),
  sheet: ({ stamina, build }, { options }) => ({
    figures: [
      {
        kind: 'stamina',
        label: 'Stamina',
        value: stamina,
        most: Math.max(LIMITS.stamina, stamina),
      },
      { kind: 'initiative', label: 'Initiative', value: build.initiative, most: LIMITS.initiative },
    ],
    weapons: build.attacks,
    bands: options.bands,
    arms: build.attacks.map(({ name }) => name).join(', '),
    traits: [
      `attack ${signed(build.attackBonus)}`,
      `defense ${signed(build.defenseBonus)}`,
      ...Object.entries(build.resist).map(([type, less]) => `resists ${type} ${less}`),
    ].join(' · '),
  }),
};
