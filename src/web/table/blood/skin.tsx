import './blood.css';
import { makeDice } from '../../../core/dice.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import type { BloodGame } from '../../../rulesets/blood/game.ts';
import { isMonster } from '../../../rulesets/blood/loadout.ts';
import type { Skin } from '../skin.ts';
import { AssignDice } from './assign-dice.tsx';
import { BloodStage } from './stage.tsx';
import { BloodTrack, Shield } from './track.tsx';
import { TurnChoice } from './turn-choice.tsx';

export const bloodSkin: Skin<BloodGame> = {
  Track: BloodTrack,
  Stage: BloodStage,
  Stats: Shield,
  Decision: (props) =>
    props.request.kind === 'assign' ? <AssignDice {...props} /> : <TurnChoice {...props} />,
  active: (fight) => fight.marker,
  sheet: ({ initiative, loadout, baseDefense }) => ({
    initiative,
    weapons: loadout.weapons,
    arms: isMonster(loadout)
      ? `Deals ${makeDice(loadout.dice)}`
      : loadout.weapons.map(({ name }) => name).join(' + '),
    traits: `base Defense ${baseDefense}`,
  }),
  diceHint({ fighter, purpose, dice }, fight) {
    const [first, second] = fighterNamed(fight.fighters, fighter).loadout.weapons;
    if (purpose !== 'attack' || !first || !second) return undefined;
    return dice.length === 3
      ? 'The middle die is dropped.'
      : `Two for the ${first.name}, then two for the ${second.name}.`;
  },
};
