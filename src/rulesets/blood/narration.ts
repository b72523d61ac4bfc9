import { hpLeft } from '../../abilities/events.ts';
import { labelAbilityPick } from '../../abilities/picks.ts';
import { narrateShared } from '../shared-events.ts';
import type { BloodEvent, BloodPick, ShotLoss } from './state.ts';

const SHOT_LOSSES: Readonly<Record<ShotLoss, string>> = {
  hurt: 'is spoiled by the wound',
  moved: 'is spoiled: the target moved',
  'shooter-gone': 'is lost with its shooter',
  'target-gone': 'finds nobody to hit',
};

export function narrate(event: BloodEvent): string {
  switch (event.kind) {
    case 'initiative':
      return `${event.fighter} rolls ${event.initiative} for initiative.`;
    case 'move':
      return `${event.fighter} moves.`;
    case 'wait':
      return `${event.fighter} waits.`;
    case 'moved':
      return `${event.fighter} is marked as moved.`;
    case 'attack':
      return `${event.fighter} attacks ${event.target}${event.with === undefined ? '' : ` with ${event.with}`}.`;
    case 'roll':
      return `${event.fighter} rolls ${event.faces.join(', ')}.`;
    case 'guard':
      return event.defense === 0
        ? `${event.fighter} is left open.`
        : `${event.fighter} takes Defense ${event.defense}.`;
    case 'shot':
      return `${event.fighter} aims Attack ${event.attack} at ${event.target}, to land at count ${event.count}.`;
    case 'shot-lost':
      return `${event.fighter}'s shot at ${event.target} ${SHOT_LOSSES[event.cause]}.`;
    case 'blow': {
      const blow = `${event.fighter}'s ${event.ranged ? 'shot' : 'blow'}`;
      const sum = `Attack ${event.attack} against Defense ${event.defense}`;
      return event.damage === 0
        ? `${blow} does not hurt ${event.target}: ${sum}.`
        : `${blow} deals ${event.damage} to ${event.target}${hpLeft(event.hp)}${event.defense !== 0 ? `: ${sum}` : ''}.`;
    }
    default:
      return narrateShared(event);
  }
}

export function label(pick: BloodPick): string {
  switch (pick.kind) {
    case 'attack':
      return `Attack ${pick.target}`;
    case 'move':
      return 'Move';
    case 'wait':
      return 'Wait';
    case 'assign': {
      const other = pick.aim === null ? `Defense ${pick.defense}` : `Aim ${pick.aim}`;
      return `Attack ${pick.attack}, ${other} (dice ${pick.attackFace} and ${pick.otherFace})`;
    }
    case 'equip':
      return `Change to ${pick.weapons}`;
    default:
      return labelAbilityPick(pick);
  }
}
