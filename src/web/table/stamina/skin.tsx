import './stamina.css';
import { isRuleAsk } from '../../../combat/abilities/picks.ts';
import { LIMITS } from '../../../core/limits.ts';
import { signed } from '../../../core/wording.ts';
import type { StaminaGame } from '../../../rulesets/stamina/game.ts';
import { withUses } from '../captions.ts';
import { RuleChoice } from '../dock/rule-choice.tsx';
import type { Skin } from '../skin.ts';
import { AmountSlider } from './amount-slider.tsx';
import { attacksLeft } from './attacks-left.ts';
import { ActionChoice, DefenseChoice } from './open-choices.tsx';
import { Pips } from './pips.tsx';
import { StaminaStage, stakeOf } from './stage.tsx';
import { holderOf, StaminaTrack } from './track.tsx';

const QUESTIONS = new Map([
  ['bid', 'Bid in secret'],
  ['action', 'Attack or cede'],
  ['defense', 'Pick a defense'],
  ['extra', 'Add to the attack'],
  ['spend', 'Spend on defense'],
]);

const BONUS = { least: -LIMITS.bonus, most: LIMITS.bonus };

export const staminaSkin: Skin<StaminaGame> = {
  Track: StaminaTrack,
  Stage: StaminaStage,
  Stats: ({ fighter }) => <Pips stamina={fighter.stamina} reserve={fighter.build.reserve} />,
  Decision(props) {
    if (isRuleAsk(props.request)) return <RuleChoice {...props} stake={stakeOf(props.fight)} />;
    if (props.request.kind === 'action') return <ActionChoice {...props} />;
    if (props.request.kind === 'defense') return <DefenseChoice {...props} />;
    return <AmountSlider {...props} />;
  },
  question: ({ kind }) => QUESTIONS.get(kind),
  active: ({ fight }) => holderOf(fight),
  during: (fight, holder) => ({ ...fight, phase: { stage: 'hold', holder, mustAttack: false } }),
  sheet: ({ stamina, build, used }, { options }) => ({
    figures: [
      {
        kind: 'stamina',
        label: 'Stamina',
        value: stamina,
        most: Math.max(LIMITS.stamina, stamina),
      },
      { kind: 'initiative', label: 'Initiative', value: build.initiative, most: LIMITS.initiative },
      { kind: 'attackBonus', label: 'Attack bonus', value: build.attackBonus, ...BONUS },
      { kind: 'defenseBonus', label: 'Defense bonus', value: build.defenseBonus, ...BONUS },
    ],
    weapons: build.attacks,
    bands: options.bands,
    arms: build.attacks
      .map(({ name }, place) => withUses(name, attacksLeft({ build, used }, place)))
      .join(', '),
    traits: [
      `attack ${signed(build.attackBonus)}`,
      `defense ${signed(build.defenseBonus)}`,
      ...Object.entries(build.resist).map(([type, less]) =>
        less < 0 ? `takes ${-less} more from ${type}` : `resists ${type} ${less}`,
      ),
    ].join(' · '),
  }),
};
