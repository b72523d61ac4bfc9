import { dropBlow } from '../../combat/blow.ts';
import type { GameEdit } from '../../combat/declaration.ts';
import { loseShots } from '../../combat/shots.ts';
import { isDecided } from '../../combat/status.ts';
import { dropWork, endTurn, mendTurn } from '../../combat/turns.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { oneOrList } from '../../core/shapes.ts';
import { listed } from '../../core/wording.ts';
import { spoilShots } from './blows.ts';
import type { Blood, Fight, Fighter } from './game.ts';
import { giveInitiative } from './order.ts';
import { damage, initiative } from './sheet.ts';

export const edits: Readonly<Record<string, GameEdit<Blood>>> = {
  /** The fighter takes a new place in the order, and neither gains nor loses this round's turn. */
  initiative: {
    value: initiative,
    make(fight, fighter, value: number) {
      fight.tell?.({ kind: 'initiative-set', fighter: fighter.name, initiative: value });
      if (fighter.initiative === value) return undefined;
      giveInitiative(fight, fighter, value);
      fight.order.remove(fighter);
      // A fighter who rolls for initiative rolls afresh in each fight.
      return fighter.sheet.initiative === undefined ? undefined : { initiative: value };
    },
  },
  moved: {
    help: 'Says that it has moved, which may spoil shots at it.',
    make(fight, fighter) {
      fight.tell?.({ kind: 'moved', fighter: fighter.name });
      spoilShots(fight, 'moved', fighter);
      return undefined;
    },
  },
  /** Each attack keeps the name, type and abilities of the one in its place. */
  damage: {
    value: oneOrList(damage, LIMITS.attacks, 'attacks in a turn'),
    help: 'Sets the dice of each blow of a simple monster.',
    make(fight, monster, value: string | string[]) {
      const { name: fighter, sheet, profile } = monster;
      const blows = [value].flat();
      if (profile.inHand > 0)
        throw new InputError(`${fighter} fights with weapons. Change those instead.`);
      if (blows.length === 0) throw new InputError(`${fighter} needs at least one attack.`);
      fight.tell?.({ kind: 'figure-set', fighter, figure: 'damage', value: listed(blows) });
      if (fight.actor === monster && monster.struck >= blows.length) stopAttacks(fight, monster);
      if (sheet.damage !== undefined && blows.length === 1) return { damage: blows[0] };
      return {
        damage: undefined,
        attacks: blows.map((dice, place) => ({ ...sheet.attacks?.[place], dice })),
      };
    },
  },
};

function stopAttacks(fight: Fight, monster: Fighter): void {
  if (fight.blow.stage === 'declared') dropBlow(fight);
  monster.struck = 0;
  endTurn(fight);
}

export function edited(fight: Fight, kind: string, fighter: Fighter | undefined): void {
  if (kind === 'weapons' && fighter === fight.actor) {
    // Dice already rolled for the old weapons are rolled again for the new.
    if (fight.blow.stage !== 'declared' && fighter.struck > 0) endTurn(fight);
    fighter.struck = 0;
    fight.faces = null;
  }
  if (kind === 'remove') {
    loseShots(fight, fight.fighters, (shooter, target) =>
      shooter === fighter ? 'shooter-gone' : target === fighter ? 'target-gone' : undefined,
    );
  }
  mendTurn(fight);
  if (fight.over && isDecided(fight)) dropWork(fight);
}
