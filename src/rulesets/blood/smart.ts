import { isRuleAsk, plainAnswer } from '../../abilities/picks.ts';
import { fighterNamed } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import type { Bot } from '../../core/ruleset.ts';
import { ordersFavour, type Targeting } from '../targeting.ts';
import { damageDealt, wholeDefense } from './blows.ts';
import type { BloodGame } from './game.ts';
import type { Assignment } from './loadout.ts';
import { DEFAULT_HP } from './schema.ts';
import type { BloodPick } from './state.ts';
import { chanceToDeal, chanceToOutrun, harm, likelyHarm, type Threat, threatOf } from './threat.ts';
import type { BloodView, SeenBloodFighter as Fighter } from './view.ts';

// These two weights are fitted to the starter weapons, against the solver's best reply.
/** What a point of harm averted is worth, beside a point of harm done. */
const CAUTION = 0.8;
/** How many times more a move must avert than an attack would do. */
const RELUCTANCE = 1.5;

/** Settles ties toward more Attack, more Defense and better Aim. */
const NUDGE = 0.001;
/** Felling the last foe ends the fight, which outweighs all else. */
const VICTORY = 1e5;
/** However many foes there are, a fighter reckons on no more attacks than this in a round. */
const MOST_ATTACKS = 3;

/** Looks one exchange ahead, and weighs the harm that it does against the harm that it averts. */
export const smart = (targeting: Targeting): Bot<BloodGame> => ({
  fixed: true,
  choose(view, ask) {
    const { fighter, options } = ask;
    if (options.length === 1) return 0;
    if (isRuleAsk(ask)) return plainAnswer(view, ask);
    const self = fighterNamed(view.fighters, fighter);
    return view.turn?.stage === 'assign'
      ? chooseWay(sizeUp(view, self, fighterNamed(view.fighters, view.turn.target)), options)
      : chooseTurn(view, self, targeting, options);
  },
});

/** HP that the game master hides is taken to be the usual. */
const hpOf = (fighter: Fighter): number => fighter.hp ?? DEFAULT_HP;

/** Attacks the foe whose fall would soonest remove the most danger, unless it had better move. */
function chooseTurn(
  view: BloodView,
  self: Fighter,
  targeting: Targeting,
  options: readonly BloodPick[],
): number {
  const own = threatOf(self.loadout);
  let best = -1;
  let highest = -Infinity;
  let gain = 0;
  for (let index = 0; index < options.length; index++) {
    const pick = at(options, index);
    if (pick.kind !== 'attack') continue;
    const target = fighterNamed(view.fighters, pick.target);
    const hp = hpOf(target);
    const likely = likelyHarm(own, wholeDefense(target), hp);
    const appeal =
      ordersFavour(targeting, self.lastAttacker, target) +
      ((1 + threatOf(target.loadout).meanAttack) * (likely + NUDGE)) / harm(hp, hp);
    if (appeal <= highest) continue;
    best = index;
    highest = appeal;
    gain = likely;
  }
  const dodges =
    view.options.shotSpoiledBy.includes('moved') &&
    harm(shotDamage(view, self, own.guard), hpOf(self)) > RELUCTANCE * gain;
  // With no attack to make, an action or another weapon is better than standing by.
  if (best < 0) best = options.findIndex(({ kind }) => kind === 'action' || kind === 'equip');
  const move = best < 0 || dodges ? options.findIndex(({ kind }) => kind === 'move') : -1;
  return move < 0 ? best : move;
}

/** What the shots now aimed at a fighter would take from it, if it had this Defense. */
function shotDamage({ shots }: BloodView, { name, baseDefense }: Fighter, defense: number): number {
  let damage = 0;
  for (const { target, attack } of shots) {
    if (target === name) damage += damageDealt(attack, { defense, baseDefense });
  }
  return damage;
}

/** What a fighter has in mind as it reads its dice. */
interface Outlook {
  readonly view: BloodView;
  readonly self: Fighter;
  readonly target: Fighter;
  readonly foes: number;
  readonly fiercest: Threat;
  /** Its share of the foes' attacks before its next turn. */
  readonly attacks: number;
}

function sizeUp(view: BloodView, self: Fighter, target: Fighter): Outlook {
  let friends = 0;
  let foes = 0;
  let fiercest = threatOf(target.loadout);
  for (const other of view.fighters) {
    if (other.down || other.fled) continue;
    if (other.side === self.side) {
      friends++;
      continue;
    }
    foes++;
    const threat = threatOf(other.loadout);
    if (threat.meanAttack > fiercest.meanAttack) fiercest = threat;
  }
  return { view, self, target, foes, fiercest, attacks: Math.min(MOST_ATTACKS, foes / friends) };
}

function chooseWay(outlook: Outlook, options: readonly BloodPick[]): number {
  let best = 0;
  let highest = -Infinity;
  for (let index = 0; index < options.length; index++) {
    const way = at(options, index);
    if (way.kind !== 'assign') continue;
    const boldness = 2 * way.attack + way.defense + (way.aim ?? 0);
    const worth = harmDone(outlook, way) - CAUTION * harmTaken(outlook, way) + NUDGE * boldness;
    if (worth <= highest) continue;
    best = index;
    highest = worth;
  }
  return best;
}

function harmTaken({ view, self, fiercest, attacks }: Outlook, { defense }: Assignment): number {
  const hp = hpOf(self);
  const shot = shotDamage(view, self, defense);
  if (shot >= hp) return harm(shot, hp);
  return (
    shot +
    attacks *
      likelyHarm(fiercest, wholeDefense({ defense, baseDefense: self.baseDefense }), hp - shot)
  );
}

function harmDone(outlook: Outlook, { attack, aim }: Assignment): number {
  const { view, self, target } = outlook;
  if (aim === null || aim === 0) return harmNow(outlook, attack, Infinity);
  const count = (self.initiative ?? 0) + aim;
  for (const shot of view.shots) {
    const isFirst = shot.target === self.name && shot.count >= count;
    const damage = damageDealt(shot.attack, { defense: 0, baseDefense: self.baseDefense });
    if (isFirst && damage >= stoppingDamage(view, self)) return 0;
  }
  const lag = (target.initiative ?? 0) - count;
  return lag >= 0 && view.toAct.includes(target.name)
    ? harmLater(outlook, attack, lag)
    : harmNow(outlook, attack, count);
}

/** The damage that loses a fighter its shot in flight. */
const stoppingDamage = ({ options }: BloodView, fighter: Fighter): number =>
  options.shotSpoiledBy.includes('hurt') ? 1 : hpOf(fighter);

/** By an attack that lands at `count`, before the target's next turn. */
function harmNow({ view, target, foes }: Outlook, attack: number, count: number): number {
  const damage = damageDealt(attack, target);
  if (damage >= hpOf(target) && foes === 1) return VICTORY;
  let worth = harm(damage, hpOf(target));
  for (const shot of view.shots) {
    const isLater = shot.shooter === target.name && shot.count < count;
    if (isLater && damage >= stoppingDamage(view, target)) worth += shot.attack;
  }
  return worth;
}

/** By a shot that lands `lag` counts after the target's turn, in which it may stop the shot. */
function harmLater({ view, self, target, foes }: Outlook, attack: number, lag: number): number {
  const theirs = threatOf(target.loadout);
  const outrun = chanceToOutrun(theirs, lag);
  const stopped = outrun * chanceToDeal(theirs, stoppingDamage(view, self), self.baseDefense);
  const damage = damageDealt(attack, { defense: theirs.guard, baseDefense: target.baseDefense });
  const averted = damage >= stoppingDamage(view, target) ? (1 - outrun) * theirs.meanAttack : 0;
  const worth = (1 - stopped / foes) * harm(damage, hpOf(target)) + averted;
  // The target can move out of the way instead, at the cost of its own attack.
  return view.options.shotSpoiledBy.includes('moved') ? Math.min(worth, theirs.meanAttack) : worth;
}
