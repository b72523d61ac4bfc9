import type { SeenAbility } from '../core/ability.ts';
import type { SeenFighter, Viewer } from '../core/ruleset.ts';
import { abilitiesOf, conditionNamed, hasForGood, holdingsOf, usesLeft } from './holdings.ts';
import {
  type AbilityState,
  type Holdings,
  ruleOf,
  rulesOf,
  type Scene,
  type Task,
} from './state.ts';
import { bookFor, summaryOf } from './summary.ts';
import { waitsForDamage } from './vocabulary.ts';

/** Whether a fighter is still there, or can be seen. */
type Keeps = (name: string) => boolean;

function tasksAmong(tasks: readonly Task[], keeps: Keeps): Task[] {
  return tasks.flatMap((task): Task[] => {
    if ('fighter' in task && task.fighter !== undefined && !keeps(task.fighter)) return [];
    if (!('foe' in task)) return [task];
    const foe = task.foe !== null && keeps(task.foe) ? task.foe : null;
    if (!('targets' in task)) return [{ ...task, foe }];
    const targets = task.targets.filter(keeps);
    if (task.kind === 'save') return [{ ...task, foe, targets, failed: task.failed.filter(keeps) }];
    return [{ ...task, foe, targets }];
  });
}

/** The work in hand without its blow, or any rule that was due to fire in it. */
export function withoutBlow(abilities: AbilityState): AbilityState {
  const queue = abilities.queue.filter((task) => {
    if (task.kind === 'moment') return !waitsForDamage(task.when);
    if ('rule' in task) return !waitsForDamage(ruleOf(abilities, task).when);
    return task.kind !== 'judge' && task.kind !== 'deal' && task.kind !== 'aftermath';
  });
  return { ...abilities, queue, blow: null };
}

/** The work in hand as if there were no other fighters than those kept. */
export function workAmong(abilities: AbilityState, keeps: Keeps): AbilityState {
  const lost = abilities.blow && !(keeps(abilities.blow.attacker) && keeps(abilities.blow.target));
  const { blow, queue, declared, refund, nextHolder } = lost ? withoutBlow(abilities) : abilities;
  return {
    ...abilities,
    queue: tasksAmong(queue, keeps),
    blow: blow && { ...blow, waiting: tasksAmong(blow.waiting, keeps) },
    declared: declared && keeps(declared.fighter) ? declared : null,
    refund: refund && keeps(refund.fighter) ? refund : null,
    nextHolder: nextHolder !== null && keeps(nextHolder) ? nextHolder : null,
  };
}

/** One fighter's holdings, likewise. */
export const holdingsAmong = (holdings: Holdings, keeps: Keeps): Holdings => ({
  ...holdings,
  conditions: holdings.conditions.map(({ giver, ...condition }) =>
    giver !== undefined && keeps(giver) ? { ...condition, giver } : condition,
  ),
  guards: holdings.guards.filter(keeps),
});

/** The keys of a seen fighter that only a fight with abilities has. */
export interface SeenHolder extends SeenFighter {
  /** All that the rules remember of its abilities. A card needs only `abilities`. */
  readonly holdings?: Holdings;
}

export interface AbilityView {
  readonly fighters: readonly SeenHolder[];
  /** Absent unless the viewer can see an ability. Its `book` defines each one in sight. */
  readonly abilities?: AbilityState;
}

function seeAbilities(abilities: AbilityState, holdings: Holdings): SeenAbility[] {
  return abilitiesOf(abilities, holdings).map((name) => {
    const left = rulesOf(abilities, name).map((definition, rule) =>
      definition.uses === undefined
        ? null
        : usesLeft(holdings, { ability: name, rule }, definition),
    );
    if (!hasForGood(abilities, holdings, name)) {
      const { giver: _giver, ...condition } = conditionNamed(holdings, name) ?? { name };
      return { ...condition, source: 'condition', usesLeft: left };
    }
    const own = holdings.own.includes(name) ? 'own' : 'weapon';
    return { name, source: abilities.houseRules.includes(name) ? 'house' : own, usesLeft: left };
  });
}

/** Adds to a view the abilities of the fighters that it shows, and nothing of any other's. */
export function withAbilities<V extends AbilityView>(view: V, scene: Scene, viewer: Viewer): V {
  const seen = new Map(view.fighters.map((fighter) => [fighter.name, fighter]));
  const sees: Keeps = (name) => seen.has(name);
  const holders = scene.fighters.filter(({ name }) => sees(name));
  const work = workAmong(scene.abilities, sees);
  const book = viewer.role === 'gm' ? work.book : bookFor(work, holders);
  const queue = work.queue.filter((task) => {
    if (task.kind === 'hp') return seen.get(task.fighter)?.hp !== null;
    // A moment is queued if anyone has a rule for it, even somebody unseen.
    return task.kind !== 'moment' || viewer.role === 'gm' || summaryOf(book).moments.has(task.when);
  });
  const defined = viewer.role === 'gm' ? work.defined : book;
  const busy = viewer.role === 'gm' ? queue.length > 0 : queue.some(({ kind }) => kind === 'hp');
  if (!busy && Object.keys(defined).length === 0) return view;
  const abilities = { ...work, defined, book, queue, idleRounds: 0 };
  const fighters = holders.map((holder) => {
    const holdings = holdingsAmong(holdingsOf(holder), sees);
    return { ...seen.get(holder.name), abilities: seeAbilities(abilities, holdings), holdings };
  });
  return { ...view, fighters, abilities };
}
