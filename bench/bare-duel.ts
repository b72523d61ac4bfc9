/**
 * The baseline for simulated duels: Spear against Axe at 10 HP, the Spear first, the higher die to
 * Attack. It is written for this one duel, and counts nothing but the Spear's wins.
 */
export function bareDuels(fights: number): number {
  let bits = 0x2545f491;
  let wins = 0;
  for (let fight = 0; fight < fights; fight++) {
    // Each pass is the turn of fighter 0, the Spear, or of fighter 1, the Axe.
    let hp = 10;
    let foeHp = 10;
    let foeDefense = 0;
    for (let turn = 0; ; turn ^= 1) {
      bits ^= bits << 13;
      bits ^= bits >>> 17;
      bits ^= bits << 5;
      const first = ((bits & 0xffff) * 6) >>> 16;
      const second = ((bits >>> 16) * 6) >>> 16;
      const attack = ATTACK[6 * turn + Math.max(first, second)] ?? 0;
      const left = foeHp - Math.max(0, attack - foeDefense);
      if (left <= 0) {
        wins += 1 - turn;
        break;
      }
      foeDefense = DEFENSE[6 * turn + Math.min(first, second)] ?? 0;
      foeHp = hp;
      hp = left;
    }
  }
  return wins;
}

const ATTACK = Int32Array.of(1, 1, 2, 2, 5, 5, 1, 1, 1, 6, 6, 7);
const DEFENSE = Int32Array.of(1, 1, 2, 3, 3, 4, 0, 0, 1, 1, 1, 2);
