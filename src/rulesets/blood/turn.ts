/** A turn: an attack with its roll and its reading, a move, a wait, an action or a change of weapons. */
import { reachesFoes } from '../../combat/abilities/vocabulary.ts';
import { aim, attackerOf, declareAttack, strike, targetOf } from '../../combat/blow.ts';
import type { Move, Question, Request, Throw } from '../../combat/fight.ts';
import { attacksLeft, countAttacks, takeInHand } from '../../combat/holdings.ts';
import { action } from '../../combat/offers.ts';
import { canStrike, type Range } from '../../combat/ranks.ts';
import { ask, offerFoes, roll } from '../../combat/requests.ts';
import { canLooseMore } from '../../combat/shots.ts';
import { reveal } from '../../combat/status.ts';
import { reading } from '../../combat/step.ts';
import { endTurn } from '../../combat/turns.ts';
import { diceTotal } from '../../core/dice.ts';
import { at } from '../../core/lists.ts';
import { listed } from '../../core/wording.ts';
import { spoilShots } from './blows.ts';
import type { Blood, Fight, Fighter } from './game.ts';
import { type Arms, armsHolding, delayOf } from './gear.ts';
import { diceOfBlow, isMonster, shoots } from './loadout.ts';
import { countDown, isOrderSettled, rollForOrder } from './order.ts';
import { assignmentOf } from './readings.ts';
import { isRanged } from './weapons.ts';

export const armsOf = (fighter: Fighter): Arms =>
  fighter.held === 0 ? fighter.gear.first : armsHolding(fighter.gear, fighter.grip.held);

const [MELEE, REACH, SHOT]: readonly [Range, Range, Range] = [
  {},
  { reach: true },
  { ranged: true },
];

/** The blow that a monster repeats, or else its next one that has a target; -1 if there is none. */
function nextBlow(fight: Fight, monster: Fighter): number {
  const { loadout, rolls } = monster.gear.first;
  const isAgain = fight.again > 0;
  if (!isAgain && !fight.roster.isRanked) return rolls.length > 0 ? monster.struck : -1;
  const first = isAgain ? (monster.struck + rolls.length - 1) % rolls.length : monster.struck;
  for (let blow = first; blow < (isAgain ? first + 1 : rolls.length); blow++) {
    if (canStrike(fight, monster, loadout.attacks?.[blow] ?? MELEE)) return blow;
  }
  return -1;
}

/** The place among its `rolls` of a fighter's next attack; -1 if it has nothing to attack with. */
export function nextRoll(fight: Fight, fighter: Fighter): number {
  const { held, loadout } = armsOf(fighter);
  if (held.length === 0) return nextBlow(fight, fighter);
  let loaded = 0;
  for (let hand = 0; hand < held.length; hand++) {
    const { table } = at(loadout.weapons, hand);
    const canUse =
      !fight.roster.isRanked || canStrike(fight, fighter, isRanged(table) ? SHOT : table);
    if (canUse && attacksLeft(fight, fighter, at(held, hand)) > 0) loaded |= 1 << hand;
  }
  return loaded - 1;
}

/** Whom the attack of `nextRoll` can be aimed at. That has seen to whether the fighter can make it. */
function rangeOf(fighter: Fighter, next: number): Range {
  const { loadout } = armsOf(fighter);
  return (isMonster(loadout) ? loadout.attacks?.[next]?.ranged : shoots(loadout)) ? SHOT : REACH;
}

/** An attack that has been declared goes on, even if the game master has since moved its maker. */
function rollDeclared(fight: Fight, fighter: Fighter): number {
  const next = nextRoll(fight, fighter);
  return next >= 0 ? next : armsOf(fighter).held.length === 0 ? fighter.struck : 0;
}

/** A simple monster's roll is its Attack. */
export function monsterStrikes(fight: Fight, faces: readonly number[]): void {
  const { blow } = fight;
  const monster = attackerOf(fight);
  const { loadout, rolls } = monster.gear.first;
  const hand = rollDeclared(fight, monster);
  if (faces.length > 0) fight.tell?.({ kind: 'roll', fighter: monster.name, faces });
  blow.hand = hand;
  blow.strength = Math.max(0, diceTotal(diceOfBlow(loadout, hand), faces));
  blow.type = loadout.attacks?.[hand]?.type;
  blow.ranged = loadout.attacks?.[hand]?.ranged === true;
  blow.face = faces.length === 1 ? at(faces, 0) : 0;
  strike(fight);
  if (fight.again > 0) fight.again--;
  monster.struck = (hand + 1) % rolls.length;
  if (hand + 1 === rolls.length) endTurn(fight);
}

export const assign: Move<Blood> = reading<Blood>({
  pick: (_fight, fighter, _self, way) => assignmentOf(armsOf(fighter).loadout, way),
  then(fight, fighter, _self, way) {
    const { blow } = fight;
    const { held, loadout } = armsOf(fighter);
    const { hand, attack, defense, aim: given, attackFace, otherFace } = assignmentOf(loadout, way);
    blow.hand = hand;
    blow.strength = attack;
    blow.type = at(loadout.weapons, hand).table.type;
    blow.ranged = given !== null;
    blow.face = attackFace;
    blow.doubles = attackFace === otherFace;
    countAttacks(fight, fighter, at(held, hand), 1);
    if (fight.again > 0) fight.again--;
    if (given === null) {
      fighter.defense = defense;
      fight.tell?.({ kind: 'guard', fighter: fighter.name, defense });
    }
    const delay = given === null ? 0 : delayOf(given);
    if (delay > 0) aim(fight, 'loose', delay);
    else strike(fight);
    endTurn(fight);
  },
});

const ATTACK_ROLL: Throw<Blood> = {
  purpose: 'attack',
  then: monsterStrikes,
  words: (fight) => `to attack ${targetOf(fight).name}`,
  reading: {
    kind: 'assign',
    moves: [assign],
    words: (fight, { name }) =>
      `${name} has rolled ${listed((fight.faces ?? []).map(String))} against ${targetOf(fight).name}. Which die is the Attack?`,
  },
};

export const attack: Move<Blood> = {
  offer(fight, fighter, options) {
    const next = nextRoll(fight, fighter);
    if (next >= 0)
      offerFoes(fight, fighter, options, 0, fight.roster.isRanked ? rangeOf(fighter, next) : SHOT);
  },
  pick: (_fight, _fighter, { name }) => ({ kind: 'attack', target: name }),
  then(fight, fighter, named) {
    const { loadout } = armsOf(fighter);
    const blow = isMonster(loadout) ? rollDeclared(fight, fighter) : 0;
    const target = declareAttack(fight, fighter, named, rangeOf(fighter, blow) === SHOT);
    fight.marker = fighter;
    const name = fight.tell && loadout.attacks?.[blow]?.name;
    fight.tell?.({
      kind: 'attack',
      fighter: fighter.name,
      target: target.name,
      ...(name && { with: name }),
    });
    if (isMonster(loadout) && diceOfBlow(loadout, blow).sides.length === 0)
      monsterStrikes(fight, []);
  },
};

/** A change of rank counts as one too. */
export function move(fight: Fight, fighter: Fighter): void {
  endTurn(fight);
  spoilShots(fight, 'moved', fighter);
}

const moveOrWait = (kind: 'move' | 'wait'): Move<Blood> => ({
  offer: (_fight, _fighter, options) => options.add(),
  pick: () => ({ kind }),
  then(fight, fighter) {
    fight.tell?.({ kind, fighter: fighter.name });
    (kind === 'move' ? move : endTurn)(fight, fighter);
  },
});

/** Acting against a foe reveals a hidden fighter. */
const act = action<Blood>((fight, fighter, rule) => {
  endTurn(fight);
  if (!rule.written.then.some(reachesFoes)) return;
  reveal(fight, fighter);
  fight.marker = fighter;
});

/** Equal for loadouts of the same weapons with the same ammunition, which make one choice. */
function likeness(fight: Fight, fighter: Fighter, { held }: Arms): number {
  const { weapons } = fighter.profile;
  const [first = -1, second = -1] = held.map((place) =>
    weapons.findIndex(
      ({ name }, other) =>
        name === at(weapons, place).name &&
        attacksLeft(fight, fighter, other) === attacksLeft(fight, fighter, place),
    ),
  );
  return Math.min(first, second) + (weapons.length + 1) * Math.max(first, second);
}

const equip: Move<Blood> = {
  offer(fight, fighter, options) {
    const { choices } = fighter.gear;
    if (choices.length === 0) return;
    const offered = [likeness(fight, fighter, armsOf(fighter))];
    choices.forEach((arms, place) => {
      const alike = likeness(fight, fighter, arms);
      if (!offered.includes(alike)) options.add(null, place);
      offered.push(alike);
    });
  },
  pick(_fight, { gear }, _self, place) {
    const { held, loadout } = at(gear.choices, place);
    const weapons = loadout.weapons.map(({ name }) => name).join(' and ');
    return { kind: 'equip', first: at(held, 0), second: held[1] ?? null, weapons };
  },
  then(fight, fighter, _self, place) {
    const { held, loadout } = at(fighter.gear.choices, place);
    endTurn(fight);
    takeInHand(fighter, held);
    fight.tell?.({
      kind: 'weapons-set',
      fighter: fighter.name,
      weapons: loadout.weapons.map(({ name }) => name),
    });
  },
};

const TURN: Question<Blood> = {
  kind: 'turn',
  moves: [attack, moveOrWait('move'), moveOrWait('wait'), act, equip],
};
/** A monster that has begun its attacks only names their targets. */
const NEXT_BLOW: Question<Blood> = {
  kind: 'turn',
  opensTurn: false,
  moves: [attack],
  words: (_fight, { name }) => `Whom does ${name} attack next?`,
};

/** Gives up the further attacks that `again` gave. A monster goes on with its other blows. */
function stop(fight: Fight, fighter: Fighter): undefined {
  if (fight.again === 0) fighter.struck = 0;
  fight.again = 0;
  if (fighter.struck === 0) endTurn(fight);
}

const AGAIN: Question<Blood> = {
  kind: 'again',
  moves: [
    attack,
    {
      offer: (_fight, _fighter, options) => options.add(),
      pick: () => ({ kind: 'stop' }),
      then: stop,
    },
  ],
  words: (_fight, { name }) => `Whom does ${name} attack again?`,
};

export function next(fight: Fight): Request | undefined {
  if (!isOrderSettled(fight)) return rollForOrder(fight);
  const { actor } = fight;
  if (actor === null) {
    countDown(fight);
    return undefined;
  }
  if (fight.blow.stage === 'declared')
    return roll(actor, ATTACK_ROLL, at(armsOf(actor).rolls, rollDeclared(fight, actor)));
  if (fight.again === 0 && actor.struck === 0) return ask(actor, TURN);
  if (nextRoll(fight, actor) < 0 || !canLooseMore(actor)) return stop(fight, actor);
  return ask(actor, fight.again > 0 ? AGAIN : NEXT_BLOW);
}
