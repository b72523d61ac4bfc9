import type { GameEdit } from '../../combat/declaration.ts';
import { isDecided, revealLastOfSides } from '../../combat/status.ts';
import { isQueued, stepLater } from '../../combat/tasks.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { wholeNumber } from '../../core/shapes.ts';
import { cancelIfBroken, resumeExchange } from './exchange.ts';
import type { Fight, Fighter, Stamina } from './game.ts';
import { passOn, seat, seatNewcomers } from './initiative.ts';

export const edits: Readonly<Record<string, GameEdit<Stamina>>> = {
  stamina: {
    value: wholeNumber(0, LIMITS.stamina),
    make(fight, fighter, stamina: number) {
      fighter.stamina = stamina;
      fight.tell?.({ kind: 'stamina-set', fighter: fighter.name, stamina });
      return undefined;
    },
  },
  initiative: {
    value: wholeNumber(0, LIMITS.initiative),
    make(fight, { name: fighter }, initiative: number) {
      fight.tell?.({ kind: 'initiative-set', fighter, initiative });
      return { initiative };
    },
  },
};

/** Those who have come into play get a place, and an exchange that cannot go on is called off. */
export function mend(fight: Fight): void {
  if (fight.order.length > 0) seatNewcomers(fight);
  if (!isDecided(fight)) cancelIfBroken(fight);
}

export function edited(fight: Fight, kind: string, fighter: Fighter | undefined): void {
  // The totals would then disagree with the rules that have already fired on them.
  if (kind.endsWith('Bonus') && fight.blow.stage === 'struck') {
    throw new InputError('A blow is being settled. Change a bonus once it has landed.');
  }
  const order = fight.order.all();
  if (fighter && (kind === 'hide' || kind === 'remove')) {
    // It gives up its place, and can only come back as a newcomer.
    seat(
      fight,
      order.filter((other) => other !== fighter),
    );
    fight.ceded.remove(fighter);
    fighter.bid = null;
    fighter.pendingBid = null;
  }
  revealLastOfSides(fight);
  mend(fight);
  if (fight.over || isDecided(fight)) return;
  const { stage, actor } = fight;
  if (stage === 'hold' && actor && !actor.isInPlay) {
    // A holder who is gone cedes, from the place that it had.
    const ahead = order.slice(0, order.indexOf(actor) + 1);
    passOn(fight, ahead.findLast((other) => fight.order.has(other))?.follower ?? null);
  } else if (stage === 'defense' || stage === 'commit') {
    if (fight.queue.length === 0) resumeExchange(fight);
    // Players see the queue, so it must not grow with each edit of a hidden fighter.
    else if (!isQueued(fight, 'exchange')) stepLater(fight, 'exchange');
  }
}
