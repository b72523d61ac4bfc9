import './blood.css';
import { isRuleAsk } from '../../../abilities/picks.ts';
import { makeDice } from '../../../core/dice.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import { LIMITS } from '../../../core/limits.ts';
import { capitalized } from '../../../core/wording.ts';
import type { BloodGame } from '../../../rulesets/blood/game.ts';
import { isMonster, isPooled } from '../../../rulesets/blood/loadout.ts';
import { PlainChoices } from '../dock/plain-choices.tsx';
import type { Skin } from '../skin.ts';
import { AssignDice } from './assign-dice.tsx';
import { BloodStage } from './stage.tsx';
import { BloodTrack, Shield } from './track.tsx';
import { TurnChoice } from './turn-choice.tsx';

export const bloodSkin: Skin<BloodGame> = {
  Track: BloodTrack,
  Stage: BloodStage,
  Stats: Shield,
  Decision(props) {
    if (isRuleAsk(props.request)) return <PlainChoices {...props} />;
    return props.request.kind === 'assign' ? <AssignDice {...props} /> : <TurnChoice {...props} />;
  },
  question: ({ kind }) => (kind === 'assign' ? 'Assign the dice' : 'Pick a target'),
  marks: [{ kind: 'moved', label: 'Mark as moved' }],
  active: ({ fight }) => fight.marker,
  sheet: ({ initiative, loadout, baseDefense }) => ({
    figures: [
      { kind: 'initiative', label: 'Initiative', value: initiative, most: LIMITS.initiative },
    ],
    weapons: loadout.weapons,
    arms: isMonster(loadout)
      ? `Deals ${(loadout.attacks ?? [loadout]).map(({ dice }) => makeDice(dice)).join(', ') || 'no blows'}`
      : loadout.weapons.map(({ name }) => name).join(' + '),
    traits: `base Defense ${baseDefense}`,
  }),
  diceHint({ fighter, purpose, dice }, fight) {
    const { loadout } = fighterNamed(fight.fighters, fighter);
    const [first, second] = loadout.weapons;
    if (purpose !== 'attack' || !first || !second) return undefined;
    if (isPooled(loadout))
      return `The middle ${dice.length === 3 ? 'die is' : 'dice are'} dropped.`;
    const each = ['two', 'three', 'four'][dice.length / 2 - 2];
    return capitalized(`${each} for the ${first.name}, then ${each} for the ${second.name}.`);
  },
};
