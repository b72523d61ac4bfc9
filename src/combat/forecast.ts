/** What the rules would make of a blow, as far as a viewer can tell before it is struck. */
import { attackerOf, outcomeOf } from './blow.ts';
import type { Declaration } from './declaration.ts';
import { testsFor } from './effecting.ts';
import type { Fight, Fighter, LiveTest, Task, Terms } from './fight.ts';
import { guardOver } from './holdings.ts';
import { holdFor } from './rule-tests.ts';
import { Snapshot } from './saved.ts';
import type { Scene } from './scene.ts';
import { strikeWithShot } from './shots.ts';
import { perform, requestFor } from './step.ts';
import { sure } from './tasks.ts';
import { fightSeen } from './views.ts';

export interface Forecast {
  /** The abilities with a rule that is certain to fire. */
  readonly certain: readonly string[];
  /** Those that may change the blow further: by a choice, a roll, or HP that is hidden. */
  readonly possible: readonly string[];
}

/** The blow whose rules are being gone through, until its damage is dealt. */
export function pendingBlow({
  work: { blow },
}: Pick<Scene, 'work'>): { attacker: string; target: string } | null {
  const { stage, attacker, target } = blow ?? {};
  return stage === 'struck' && attacker && target ? { attacker, target } : null;
}

/** Plays on from a view, with every rule that is certain and none that is not. */
export class Forecaster<T extends Terms> {
  readonly fight: Fight<T>;
  readonly #view: Scene;
  readonly #start: Snapshot;
  readonly #certain = new Set<string>();
  readonly #possible = new Set<string>();

  constructor(game: Declaration<T>, view: Scene) {
    this.fight = fightSeen(game, view);
    this.fight.queue = [];
    this.fight.watcher = { fires: (_fighter, ability) => this.#certain.add(ability) };
    this.#view = view;
    this.#start = new Snapshot(this.fight);
  }

  named(name: string): Fighter<T> {
    return sure(this.fight.fighters.find((fighter) => fighter.name === name));
  }

  /** Goes back to the view. */
  restart(): Fight<T> {
    this.#start.loadInto(this.fight);
    this.#certain.clear();
    this.#possible.clear();
    return this.fight;
  }

  /** Whom an attack declared on `target` would come to: a friend may be guarding it. */
  attackComesTo(target: string, isRanged = false): string {
    this.restart();
    return guardOver(this.named(target), isRanged).name;
  }

  /** What the blow would do as it stands. */
  get outcome(): T['outcome'] & Forecast {
    return { ...outcomeOf(this.fight), certain: [...this.#certain], possible: [...this.#possible] };
  }

  /** Goes through the rules up to the blow's damage. A shot stops as it is loosed, unless it `lands`. */
  runRules(lands = false): void {
    const { fight } = this;
    for (let task = fight.queue.pop(); task && task.kind !== 'deal'; task = fight.queue.pop()) {
      const isLoosing = task.kind === 'step' && fight.blow.stage === 'aimed';
      if (isLoosing && !lands) return;
      if (this.#isUncertain(task)) this.#passOver(task);
      else perform(fight, task, []);
      if (!isLoosing) continue;
      const { shots } = attackerOf(fight);
      fight.queue = [];
      // Of its shots that are as slow, this one lands last.
      strikeWithShot(
        fight,
        sure(shots.findLast(({ target, delay }) => target && delay === fight.blow.delay)),
      );
    }
  }

  #isUncertain(task: Task): boolean {
    const { fight } = this;
    if (task.kind !== 'rule' && task.kind !== 'if-change')
      return requestFor(fight, task) !== undefined;
    const tested = task.kind === 'rule' ? sure(task.rule) : testsFor(task);
    const isHidden = ({ readsHp }: LiveTest): boolean =>
      readsHp !== undefined &&
      this.#view.fighters[readsHp === 'own' ? task.fighter : task.foe]?.hp === null;
    return tested.tests.some(isHidden) && holdFor(fight, tested, task, isHidden);
  }

  #passOver({ rule }: Task): void {
    if (rule?.effects.some(({ changes }) => changes.length > 0))
      this.#possible.add(rule.ability.name);
  }
}

/** A screen asks many things of one view, so each view's forecaster is kept. */
export function forecastersOf<T extends Terms>(
  game: Declaration<T>,
): (view: Scene) => Forecaster<T> {
  const known = new WeakMap<Scene, Forecaster<T>>();
  return (view) => {
    const forecaster = known.get(view) ?? new Forecaster(game, view);
    known.set(view, forecaster);
    forecaster.restart();
    return forecaster;
  };
}
