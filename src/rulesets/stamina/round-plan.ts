/**
 * The rest of a round between two fighters, as a small game of stamina alone. HP stays as it is:
 * a wound counts as a chance of having won. A worth runs from -1 to 1, and the lull is worth 0.
 */
import { chanceOfMargin } from './margin.ts';
import { roughValue, type Stakes } from './mixes.ts';
import type { Result, TriedAttack, TriedDefense } from './probes.ts';

/** What taking all of a fighter's HP but the last is worth, beside 1 for felling it. */
const WOUNDS = 0.6;
/** More stamina than this is planned with as if it were this much. */
const MOST_PLANNED = 20;

export interface Duelist {
  readonly hp: number;
  readonly reserve: number;
  readonly attacks: readonly TriedAttack[];
}

/** All the results of an exchange that leave the round in the same place. */
interface Branch {
  readonly result: Result;
  /** The chance that the fight goes on from there. */
  chance: number;
}

/** An exchange once its amounts are known. */
interface Prospect {
  /** What its wounds and its conditions are worth. */
  readonly worth: number;
  readonly branches: readonly Branch[];
}

/** What a loss of HP is worth to the other fighter. */
export const shareOf = (lost: number, hp: number): number =>
  lost >= hp ? 1 : (WOUNDS * lost) / (lost < 0 ? hp - lost : hp);

export const planned = (stamina: number): number => Math.min(stamina, MOST_PLANNED);

const PLACES = (MOST_PLANNED + 1) ** 2;
const placeOf = (own: number, theirs: number): number => own * (MOST_PLANNED + 1) + theirs;

/** One fighter's half of a plan. `own` is always its stamina, and `theirs` the other's. */
export class RoundPlan {
  readonly foe: RoundPlan;
  readonly self: Duelist;
  readonly #die: number;
  /** By `placeOf`; NaN until it is worked out. */
  readonly #attacking = new Float32Array(PLACES).fill(Number.NaN);
  readonly #holding = new Float32Array(PLACES).fill(Number.NaN);
  readonly #prospects = new Map<TriedDefense, Prospect[]>();

  constructor(self: Duelist, foe: Duelist | RoundPlan, die: number) {
    this.self = self;
    this.#die = die;
    this.foe = foe instanceof RoundPlan ? foe : new RoundPlan(foe, this, die);
  }

  /** The worth of holding the initiative. */
  holding(own: number, theirs: number): number {
    const place = placeOf(own, theirs);
    if (Number.isNaN(this.#holding[place])) {
      this.#holding[place] = Math.max(this.attacking(own, theirs), this.ceding(own, theirs));
    }
    return this.#holding[place] ?? 0;
  }

  /** The foe attacks, or cedes in turn and brings the lull. */
  ceding(own: number, theirs: number): number {
    return -Math.max(0, this.foe.attacking(theirs, own));
  }

  /** The worth of the best attack; -Infinity if it can afford none. */
  attacking(own: number, theirs: number): number {
    const place = placeOf(own, theirs);
    if (Number.isNaN(this.#attacking[place])) {
      const worths = this.self.attacks.map((attack) => this.making(attack, own, theirs));
      this.#attacking[place] = Math.max(...worths);
    }
    return this.#attacking[place] ?? 0;
  }

  /** The worth of one attack, against the best defense. */
  making(attack: TriedAttack, own: number, theirs: number): number {
    const left = own - planned(attack.cost);
    if (left < 0) return -Infinity;
    let worst = Infinity;
    for (const defense of attack.defenses) {
      if (defense.active && defense.cost >= theirs) continue;
      worst = Math.min(worst, roughValue(this.stakes(defense, left, theirs - defense.cost)));
    }
    return worst;
  }

  /** The worth of each `extra` from 0, against each `spend` from the least. */
  stakes(defense: TriedDefense, own: number, theirs: number): Stakes {
    const least = Number(defense.active);
    const prospects = this.#prospects.get(defense) ?? new Array<Prospect>(2 * MOST_PLANNED + 1);
    this.#prospects.set(defense, prospects);
    const hp = [this.self.hp, this.foe.self.hp] as const;
    return {
      rows: own + 1,
      columns: defense.active ? theirs : 1,
      at: (extra, column) => {
        const spend = least + column;
        const place = MOST_PLANNED + extra - spend;
        prospects[place] ??= prospectOf(defense, extra - spend, this.#die, hp);
        const { worth, branches } = prospects[place];
        let total = worth;
        for (const { result, chance } of branches) {
          // Stamina must fall with every attack, or the plan would have no end.
          const mine = refilled(own - extra, result.gained[0], this.self.reserve, own + theirs);
          const most = own + theirs - mine;
          const other = refilled(theirs - spend, result.gained[1], this.foe.self.reserve, most);
          total +=
            chance * (result.keeps ? this.holding(mine, other) : -this.foe.holding(other, mine));
        }
        return total;
      },
    };
  }
}

const refilled = (stamina: number, gained: number, reserve: number, most: number): number =>
  gained === 0
    ? Math.min(stamina, most)
    : Math.max(0, Math.min(stamina + gained, Math.max(stamina, planned(reserve)), most));

/** A `swing` is the extra less the spend. */
export function prospectOf(
  { tiers }: TriedDefense,
  swing: number,
  die: number,
  [ownHp, foesHp]: readonly [number, number],
): Prospect {
  const branches: Branch[] = [];
  let worth = 0;
  tiers.forEach(({ lead, results }, tier) => {
    const next = tiers[tier + 1]?.lead ?? Infinity;
    const share = chanceOfMargin(lead, swing, die) - chanceOfMargin(next, swing, die);
    if (share === 0) return;
    for (const result of results) {
      const { lost, gained, lasting, keeps } = result;
      const dealt =
        lost[1] >= foesHp ? 1 : shareOf(Math.min(foesHp - 0.5, lost[1] + lasting), foesHp);
      const taken = dealt === 1 ? 0 : shareOf(lost[0], ownHp);
      const chance = share * result.chance;
      const goesOn = chance * (1 - Math.abs(dealt)) * (1 - Math.abs(taken));
      worth += chance * (taken === 1 ? -1 : dealt - taken);
      const alike = branches.find(
        ({ result: other }) =>
          other.keeps === keeps && other.gained[0] === gained[0] && other.gained[1] === gained[1],
      );
      if (alike) alike.chance += goesOn;
      else branches.push({ result, chance: goesOn });
    }
  });
  return { worth, branches };
}
