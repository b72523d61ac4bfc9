import { at, range } from '../src/core/lists.ts';
import { FACES, type MeleeWeapon } from '../src/rulesets/blood/weapons.ts';

const SETTLED = 1e-11;

/**
 * The baseline: one melee weapon each and nothing else, by value iteration in each pair of HP
 * values. Returns the score of the first fighter, who acts first.
 */
export function plainBloodScore(weapons: readonly [MeleeWeapon, MeleeWeapon], hp: number): number {
  const defenses = range(0, Math.max(...weapons.flatMap(({ defense }) => defense)));
  const faces = range(0, FACES - 1);
  const scores = new Map<number, number>();
  const keyOf = (who: number, own: number, foes: number, defense: number): number =>
    ((own * (hp + 1) + foes) * defenses.length + defense) * 2 + who;

  /** Updates the score of the fighter who is to act, and returns by how much it changed. */
  function update(who: number, own: number, foes: number, guard: number): number {
    const { attack, defense } = at(weapons, who);
    const after = (attackFace: number, defenseFace: number): number => {
      const left = foes - Math.max(0, at(attack, attackFace) - guard);
      if (left <= 0) return 1;
      return 1 - (scores.get(keyOf(1 - who, left, own, at(defense, defenseFace))) ?? 0.5);
    };
    let score = 0;
    for (const one of faces) {
      for (const other of faces) score += Math.max(after(one, other), after(other, one));
    }
    score /= FACES ** 2;
    const key = keyOf(who, own, foes, guard);
    const change = Math.abs(score - (scores.get(key) ?? 0.5));
    scores.set(key, score);
    return change;
  }

  for (const first of range(1, hp)) {
    for (const second of range(1, hp)) {
      for (let change = 1; change > SETTLED; ) {
        change = 0;
        for (const guard of defenses) {
          change += update(0, first, second, guard) + update(1, second, first, guard);
        }
      }
    }
  }
  return scores.get(keyOf(0, hp, hp, 0)) ?? 0.5;
}
