import type { AbilityPick } from '../../combat/abilities/picks.ts';
import { hpLeft } from '../../combat/events.ts';
import type { StaminaEvent, StaminaPick } from './game.ts';

export function narrate(event: StaminaEvent): string | undefined {
  switch (event.kind) {
    case 'bid': {
      const { amount } = event;
      const did = amount > 0 ? `spends ${amount}` : amount < 0 ? `recovers ${-amount}` : 'stands';
      return `${event.fighter} ${did}: initiative ${event.result}.`;
    }
    case 'holds':
      return `${event.fighter} takes the initiative.`;
    case 'cede':
      return `${event.fighter} ${event.exhausted ? 'is spent, and cedes' : 'cedes'}.`;
    case 'lull':
      return event.breathless ? 'A lull.' : 'A lull. Everyone catches their breath.';
    case 'attack':
      return `${event.fighter} attacks ${event.target} with ${event.weapon}, for ${event.cost} stamina.`;
    case 'defend':
      return `${event.fighter} puts up ${event.active ? 'an active' : 'a basic'} defense.`;
    case 'commit': {
      const spend = event.spend > 0 ? `; ${event.target} spends ${event.spend}` : '';
      return `${event.fighter} adds ${event.extra || 'nothing'}${spend}.`;
    }
    case 'blow': {
      const { attack, defense, fighter, target } = event;
      const sum = `${attack.total} (rolled ${attack.face}) against ${defense.total} (rolled ${defense.face})`;
      if (event.margin < 0) return `${sum}: ${target} turns the attack.`;
      if (event.band === null) return `${sum}: ${fighter} just misses.`;
      return `${sum}: ${fighter} hits by ${event.margin} and deals ${event.damage} to ${target}${hpLeft(event.hp)}.`;
    }
    case 'stamina-set':
      return `${event.fighter} now has ${event.stamina} stamina.`;
    default:
      return undefined;
  }
}

export function label(pick: Exclude<StaminaPick, AbilityPick>): string {
  switch (pick.kind) {
    case 'bid':
      if (pick.amount === 0) return 'Keep base initiative';
      return pick.amount > 0 ? `Spend ${pick.amount}` : `Recover ${-pick.amount}`;
    case 'attack':
      return `Attack ${pick.target} with ${pick.weapon}`;
    case 'cede':
      return pick.to === null ? 'Cede' : `Cede to ${pick.to}`;
    case 'defend':
      return pick.ability ?? (pick.active ? 'Active defense' : 'Basic defense');
    case 'extra':
      return pick.amount === 0 ? 'Add nothing' : `Add ${pick.amount}`;
    case 'spend':
      return `Spend ${pick.amount}`;
  }
}
