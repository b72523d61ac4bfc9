/** Trials and plans are slow to make, so they are kept, each under all that it depends on. */
import type { Rules } from '../../abilities/foresight.ts';
import { holdingsOf } from '../../abilities/holdings.ts';
import { NO_ABILITIES, ruleOf } from '../../abilities/state.ts';
import { wordsInPlay } from '../../abilities/summary.ts';
import { spend, workDone } from '../../core/work.ts';
import type { StaminaGame } from './game.ts';
import { isBloodied, type TriedAttack, tryAttacks } from './probes.ts';
import { type Duelist, RoundPlan } from './round-plan.ts';
import { attacksLeft, type StaminaFighter, type StaminaState } from './state.ts';

const MOST_KEPT = 4_000;

function kept<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  let value = cache.get(key);
  if (value === undefined) {
    value = make();
    if (cache.size >= MOST_KEPT) cache.clear();
    cache.set(key, value);
  }
  return value;
}

const idsByObject = new WeakMap<object, number>();
const idsByText = new Map<string, number>();
let ids = 0;

/** A number that stands for some data, since a key of the data itself would be slow to look up. */
function idOf(data: object): number {
  const id = idsByObject.get(data) ?? kept(idsByText, JSON.stringify(data), () => ids++);
  idsByObject.set(data, id);
  return id;
}

/** Equal for fighters whose exchanges go alike. */
function likenessOf(state: StaminaState, fighter: StaminaFighter): string {
  const { own, conditions, counts } = holdingsOf(fighter);
  const { tests } = wordsInPlay(state);
  let key = `${idOf(fighter.build)}.${idOf(own)}`;
  if ((tests.has('bloodied') || tests.has('foe-bloodied')) && isBloodied(fighter)) key += 'b';
  if (fighter.used) key += fighter.used.map((_, place) => attacksLeft(fighter, place) > 0);
  for (const { name, rounds, until } of conditions) key += JSON.stringify([name, rounds, until]);
  for (const count of counts) {
    if (ruleOf(state.abilities ?? NO_ABILITIES, count).when !== 'action') key += `c${idOf(count)}`;
  }
  return key;
}

type Pair = readonly [StaminaFighter, StaminaFighter];

/** The attacks that a fighter has made in a row, as far as any rule counts them. */
function chainOf(state: StaminaState, { name }: StaminaFighter): number {
  const { phase, abilities } = state;
  const holder = 'exchange' in phase ? phase.exchange.attacker : 'holder' in phase && phase.holder;
  const counted = Math.max(0, wordsInPlay(state).chain - 1);
  return holder === name ? Math.min(abilities?.chain ?? 0, counted) : 0;
}

const trials = new Map<string, { attacks: readonly TriedAttack[]; work: number }>();
/** The trials that each pick has paid for, by the fight as it was imagined for that pick. */
const paidFor = new WeakMap<StaminaState, Set<string>>();
const plans = new Map<string, RoundPlan>();

/**
 * What the first fighter's attacks do to the second. A trial that was kept costs a pick as much as
 * a new one, or the pick would depend on which fights had been played before.
 */
export function attacksOn(
  rules: Rules<StaminaGame>,
  state: StaminaState,
  pair: Pair,
): readonly TriedAttack[] {
  const key = keyOf(state, pair);
  const paid = paidFor.get(state) ?? new Set();
  const before = workDone();
  const { attacks, work } = kept(trials, key, () => ({
    attacks: tryAttacks(rules, state, pair, chainOf(state, pair[0])),
    work: workDone() - before,
  }));
  if (!paid.has(key)) spend(before + work - workDone());
  paidFor.set(state, paid.add(key));
  return attacks;
}

function keyOf(state: StaminaState, pair: Pair): string {
  const { book, houseRules } = state.abilities ?? NO_ABILITIES;
  const fighters = pair.map((each) => `${likenessOf(state, each)}+${chainOf(state, each)}`);
  return `${idOf(state.options)} ${idOf(book)} ${idOf(houseRules)} ${fighters.join(' ')}`;
}

/** Up to this much HP every point counts. Above it, fighters share a plan with those near them. */
const EXACT_HP = 4;
const HP_STEP = 1.5;

function roughHp({ hp }: StaminaFighter): number {
  if (hp <= EXACT_HP) return hp;
  const steps = Math.round(Math.log(hp / EXACT_HP) / Math.log(HP_STEP));
  return Math.round(EXACT_HP * HP_STEP ** steps);
}

/** The first fighter's plan for the rest of a round against the second. */
export function planFor(rules: Rules<StaminaGame>, state: StaminaState, pair: Pair): RoundPlan {
  const [self, foe] = pair;
  // One plan serves both, so it is kept under the name that sorts first.
  if (self.name > foe.name) return planFor(rules, state, [foe, self]).foe;
  const duelist = (one: StaminaFighter, other: StaminaFighter): Duelist => ({
    hp: roughHp(one),
    reserve: one.build.reserve,
    attacks: attacksOn(rules, state, [one, other]),
  });
  const [first, second] = [duelist(self, foe), duelist(foe, self)];
  const key = `${keyOf(state, pair)} ${pair.map(roughHp)}`;
  return kept(plans, key, () => new RoundPlan(first, second, state.options.die));
}
