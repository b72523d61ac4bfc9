import { at, range, sum } from '../src/core/lists.ts';
import { chanceOfMargin } from '../src/rulesets/stamina/margin.ts';
import type { StaminaWeapon } from '../src/rulesets/stamina/weapons.ts';
import { solveMatrixGame } from '../src/solve/matrix-game.ts';

const [HP, RESERVE, BASE, ATTACK_BONUS, ACTIVE_BONUS, DIE] = [14, 10, 4, 4, 2, 12];
const BANDS = [1, 4, 7, 10];

/**
 * The baseline: a duel with one weapon each and every default, by memoized recursion and value
 * iteration. Each value is the score of the fighter `who`, whose HP and stamina come first.
 */
export function plainStaminaScore(weapons: readonly [StaminaWeapon, StaminaWeapon]): number {
  type Hold = (who: number, own: number, foes: number) => number;
  const solved = new Map<number, { score: number; hold: Hold }>();

  function rung(firstHp: number, secondHp: number): { score: number; hold: Hold } {
    const key = firstHp * (HP + 1) + secondHp;
    const known = solved.get(key);
    if (known) return known;
    for (let guess = 0.5; ; ) {
      const next = round(firstHp, secondHp, guess);
      if (Math.abs(next.score - guess) < 1e-8) {
        solved.set(key, next);
        return next;
      }
      guess = next.score;
    }
  }

  function round(firstHp: number, secondHp: number, lull: number): { score: number; hold: Hold } {
    const attacks = new Map<number, number>();
    const hold: Hold = (who, own, foes) => {
      const foeCedes = who === 0 ? lull : 1 - lull;
      const cede = Math.min(foeCedes, 1 - attack(1 - who, foes, own));
      return Math.max(attack(who, own, foes), cede);
    };

    function blow(who: number, edge: number, own: number, foes: number): number {
      const orMore = (margin: number): number => chanceOfMargin(margin, edge, DIE);
      const hits = at(weapons, who).damage.map((damage, band) => {
        const [first, second] =
          who === 0 ? [firstHp, secondHp - damage] : [firstHp - damage, secondHp];
        const score = first > 0 && second > 0 ? rung(first, second).hold(who, own, foes) : 1;
        return score * (orMore(at(BANDS, band)) - orMore(BANDS[band + 1] ?? Infinity));
      });
      const miss = (orMore(0) - orMore(1)) * hold(who, own, foes);
      return sum(hits) + miss + (1 - orMore(0)) * (1 - hold(1 - who, foes, own));
    }

    function attack(who: number, stamina: number, foes: number): number {
      const { cost, accuracy } = at(weapons, who);
      const own = stamina - cost;
      if (own < 0) return -Infinity;
      const key = (who * 100 + own) * 100 + foes;
      const known = attacks.get(key);
      if (known !== undefined) return known;
      const game = (spends: number[], bonus: number): number =>
        solveMatrixGame(
          range(0, own).map((extra) =>
            spends.map((spend) =>
              blow(who, ATTACK_BONUS + accuracy + extra - bonus - spend, own - extra, foes - spend),
            ),
          ),
        ).value;
      const score = Math.min(game([0], 0), foes > 0 ? game(range(1, foes), ACTIVE_BONUS) : 1);
      attacks.set(key, score);
      return score;
    }

    const bids = range(-BASE, BASE).map((first) =>
      range(-BASE, BASE).map((second) => {
        const opens = attack(0, RESERVE - first, RESERVE - second);
        const waits = 1 - attack(1, RESERVE - second, RESERVE - first);
        return first > second ? opens : first < second ? waits : (opens + waits) / 2;
      }),
    );
    return { score: solveMatrixGame(bids).value, hold };
  }

  return rung(HP, HP).score;
}
