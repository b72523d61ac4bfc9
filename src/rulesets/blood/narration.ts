import type { AbilityPick } from '../../combat/abilities/picks.ts';
import { hpLeft } from '../../combat/events.ts';
import type { BloodEvent, BloodPick } from './game.ts';

export function narrate(event: BloodEvent): string | undefined {
  switch (event.kind) {
    case 'initiative':
      return `${event.fighter} rolls ${event.initiative} for initiative.`;
    case 'move':
      return `${event.fighter} moves.`;
    case 'wait':
      return `${event.fighter} waits.`;
    case 'moved':
      return `${event.fighter} is marked as moved.`;
    case 'guard':
      return event.defense === 0
        ? `${event.fighter} is left open.`
        : `${event.fighter} takes Defense ${event.defense}.`;
    case 'blow': {
      const blow = `${event.fighter}'s ${event.ranged ? 'shot' : 'blow'}`;
      const sum = `Attack ${event.attack} against Defense ${event.defense}`;
      return event.damage === 0
        ? `${blow} does not hurt ${event.target}: ${sum}.`
        : `${blow} deals ${event.damage} to ${event.target}${hpLeft(event.hp)}${event.defense !== 0 ? `: ${sum}` : ''}.`;
    }
    default:
      return undefined;
  }
}

export function label(pick: Exclude<BloodPick, AbilityPick>): string {
  switch (pick.kind) {
    case 'attack':
      return `Attack ${pick.target}`;
    case 'move':
      return 'Move';
    case 'wait':
      return 'Wait';
    case 'stop':
      return 'No more attacks';
    case 'assign': {
      const other = pick.aim === null ? `Defense ${pick.defense}` : `Aim ${pick.aim}`;
      return `Attack ${pick.attack}, ${other} (dice ${pick.attackFace} and ${pick.otherFace})`;
    }
    case 'equip':
      return `Change to ${pick.weapons}`;
  }
}
