/** The fields that every game has. */
import { data, fighter, fighters, flag, forShow, secret, whole, word, worth } from './fields.ts';

/** The bits of a fighter's `status`. One that is in play has none. */
export const DOWN = 1;
export const FLED = 2;
export const HIDDEN = 4;

export const FIGHTER_FIELDS = {
  /** Rules ask through `hp` or `hasAtMost`, so that the solver learns what they ask. */
  hpLeft: whole(),
  /** In the key only where a word of an ability reads it. */
  maxHp: whole(),
  status: whole(),
  isActing: worth(1, flag()),
  /** The weapons in hand, a bit for each; 0 while they are those of its profile. */
  held: whole(),
  /** How many conditions it has. */
  conditions: whole(),
  /** One who is out of play waits, unless it is of the back rank. Without ranks, all are in front. */
  rank: word('front', 'back', 'waiting'),
  /** For bots that retaliate. */
  lastAttacker: forShow(fighter()),
};

/** Offsets among a fighter's cells, for a bot's inner loops. HP is the first. */
export const MAX_HP = Object.keys(FIGHTER_FIELDS).indexOf('maxHp');
export const STATUS = Object.keys(FIGHTER_FIELDS).indexOf('status');

/** What rules add to a blow. Each is a sum, but `atLeast` is the highest. */
export const CHANGE_FIELDS = {
  attack: whole(),
  pierce: whole(),
  atLeast: whole(),
  defense: whole(),
  damage: whole(),
};

/** Of the attack in progress, and of each shot in flight. */
export const BLOW_FIELDS = {
  /** Once `struck` its rules are gone through, and once `spent` only their effects are left. */
  stage: word('none', 'declared', 'struck', 'aimed', 'spent'),
  attacker: fighter(),
  target: fighter(),
  /** Which of the weapons in the attacker's hands gives the Attack. */
  hand: whole(),
  /** What the dice give before any rule, in the game's own terms. */
  strength: whole(),
  ...CHANGE_FIELDS,
  // These are facts for tests to read. One that no rule in play tests is left out of the key.
  type: data<string>(),
  ranged: flag(),
  /** Whether the attacker was hidden when it declared the attack. */
  hidden: flag(),
  /** Of the die read as Attack; 0 if there is no one die. */
  face: whole(),
  doubles: flag(),
  margin: whole(),
  /** For a shot: how long it takes. */
  delay: whole(),
  /** For a shot: the higher, the sooner it lands. */
  due: secret(whole()),
  /** For a shot: when it lands, as people count. */
  count: forShow(whole()),
};

export const BLOW_CELLS = Object.keys(BLOW_FIELDS).length;

export const FIGHT_FIELDS = {
  /** 0 until the first round begins. */
  round: forShow(whole()),
  /** The rounds begun since anybody had a choice. */
  idleRounds: secret(forShow(whole())),
  over: flag(),
  /** How many conditions in the fight last until a turn. */
  awaitingTurns: whole(),
  /** Whose turn it is. */
  actor: fighter(),
  /** The maker of each shot in flight, in the order that the shots will land. */
  shooters: fighters(),
  /** The attacks that the actor has made since its turn began, with any that is in progress. */
  chain: whole(),
  /** Who has declared a defense of its own in this exchange, and that ability's name. */
  defender: fighter(),
  declared: data<string>(),
  /** The further attacks that `again` has given the actor: those still to come, and all in this turn. */
  again: whole(),
  repeats: whole(),
  /** The side that loses its turns, until the first round ends. */
  surprised: data<string>(),
};
