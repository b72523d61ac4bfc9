import './blood.css';
import { isRuleAsk } from '../../../combat/abilities/picks.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import { LIMITS } from '../../../core/limits.ts';
import { capitalized } from '../../../core/wording.ts';
import type { BloodGame } from '../../../rulesets/blood/game.ts';
import { isMonster, isPooled } from '../../../rulesets/blood/loadout.ts';
import { RuleChoice } from '../dock/rule-choice.tsx';
import type { Skin } from '../skin.ts';
import { AgainChoice } from './again-choice.tsx';
import { armsInBrief, carriedBy, damageOf } from './arms.ts';
import { AssignDice } from './assign-dice.tsx';
import { BloodStage, stakeOf } from './stage.tsx';
import { BloodTrack, Shield } from './track.tsx';
import { TurnChoice } from './turn-choice.tsx';

export const bloodSkin: Skin<BloodGame> = {
  Track: BloodTrack,
  Stage: BloodStage,
  Stats: Shield,
  Decision(props) {
    if (isRuleAsk(props.request)) return <RuleChoice {...props} stake={stakeOf(props.fight)} />;
    if (props.request.kind === 'again') return <AgainChoice {...props} />;
    return props.request.kind === 'assign' ? <AssignDice {...props} /> : <TurnChoice {...props} />;
  },
  question({ kind, options }) {
    if (kind === 'assign') return 'Assign the dice';
    if (kind === 'again') return 'Attack again?';
    const offers = (wanted: string): boolean => options.some(({ pick }) => pick.kind === wanted);
    if (offers('action')) return offers('attack') ? 'Attack or act' : 'Act or wait';
    return offers('attack') ? 'Pick a target' : 'Nobody to attack';
  },
  marks: [{ kind: 'moved', label: 'Mark as moved' }],
  active: ({ fight }) => fight.marker,
  hasTurnLeft: ({ round, toAct }, fighter) => round === 0 || toAct.includes(fighter),
  during: (fight, fighter) => ({ ...fight, turn: null, marker: fighter }),
  sheet(fighter) {
    const { initiative, loadout, baseDefense } = fighter;
    const carried = carriedBy(fighter).join(', ');
    return {
      figures: [
        { kind: 'baseDefense', label: 'Base Defense', value: baseDefense, most: LIMITS.hp },
        { kind: 'initiative', label: 'Initiative', value: initiative, most: LIMITS.initiative },
      ],
      weapons: loadout.weapons,
      carried: fighter.kit?.weapons.map(({ name }) => name),
      damage: isMonster(loadout) ? damageOf(loadout) : undefined,
      arms: armsInBrief(fighter),
      traits: `base Defense ${baseDefense}${carried && ` · carries ${carried}`}`,
    };
  },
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
