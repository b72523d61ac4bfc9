/** What a fighter stands to deal and to take before its next turn, in points of damage. */
import { forecast } from '../../abilities/preview.ts';
import { strike } from '../../abilities/schedule.ts';
import { type Changes, NO_CHANGES } from '../../abilities/state.ts';
import { damageDealt, wholeDefense } from './blows.ts';
import { type Assignment, shoots } from './loadout.ts';
import { DEFAULT_HP } from './schema.ts';
import { chanceToDeal, chanceToOutrun, harm, likelyHarm, type Threat, threatOf } from './threat.ts';
import type { BloodView, SeenBloodFighter as Fighter } from './view.ts';

/** What a point of harm averted is worth, beside a point of harm done. Fitted to the starter weapons. */
export const CAUTION = 0.8;
/** Felling the last foe ends the fight, which outweighs all else. */
export const VICTORY = 1e5;
/** However many foes there are, a fighter reckons on no more attacks than this in a round. */
const MOST_ATTACKS = 3;

/** HP that the game master hides is taken to be the usual. */
export const hpOf = (fighter: Fighter): number => fighter.hp ?? DEFAULT_HP;

/** What rules are sure to do to a fighter's blow if it hits, whatever the dice show. */
export function usualChanges(view: BloodView, attacker: Fighter, target: Fighter): Changes {
  if (view.abilities === undefined) return NO_CHANGES;
  const { loadout, name, hidden } = attacker;
  const { hand: weapon } = threatOf(loadout);
  const type = (loadout.attacks?.[weapon] ?? loadout.weapons[weapon]?.table)?.type;
  const facts = { type, ranged: shoots(loadout), hidden };
  const attack = { attacker: name, target: target.name, weapon, base: 0, facts };
  return forecast(
    view,
    () => ({ hits: true }),
    (abilities) => strike(abilities, attack),
  ).changes;
}

/** What the shots now aimed at a fighter would take from it, if it had this Defense. */
export function shotDamage(
  { shots }: BloodView,
  { name, baseDefense }: Fighter,
  defense: number,
): number {
  let damage = 0;
  for (const { target, attack } of shots) {
    if (target === name) damage += damageDealt(attack, { defense, baseDefense });
  }
  return damage;
}

/** What a fighter has in mind as it reads its dice. */
export interface Outlook {
  readonly view: BloodView;
  readonly self: Fighter;
  readonly target: Fighter;
  readonly foes: number;
  readonly fiercest: Threat;
  /** What rules do to that foe's blows. */
  readonly changes: Changes;
  /** Its share of the foes' attacks before its next turn. */
  readonly attacks: number;
}

export function sizeUp(view: BloodView, self: Fighter, target: Fighter): Outlook {
  let friends = 0;
  let foes = 0;
  let foe = target;
  let fiercest = threatOf(target.loadout);
  for (const other of view.fighters) {
    if (other.down || other.fled) continue;
    if (other.side === self.side) {
      friends++;
      continue;
    }
    foes++;
    const threat = threatOf(other.loadout);
    if (threat.meanAttack <= fiercest.meanAttack) continue;
    foe = other;
    fiercest = threat;
  }
  const attacks = Math.min(MOST_ATTACKS, foes / friends);
  return { view, self, target, foes, fiercest, changes: usualChanges(view, foe, self), attacks };
}

export function harmTaken(
  { view, self, fiercest, changes, attacks }: Outlook,
  defense: number,
  hp: number,
): number {
  const shot = shotDamage(view, self, defense);
  if (shot >= hp) return harm(shot, hp);
  return (
    shot +
    attacks *
      likelyHarm(
        fiercest,
        wholeDefense({ defense, baseDefense: self.baseDefense }),
        hp - shot,
        changes,
      )
  );
}

export function harmDone(outlook: Outlook, { attack, aim }: Assignment): number {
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
