import { fighterNamed } from '../core/fighters.ts';
import { at } from '../core/lists.ts';
import type { Host } from './host.ts';
import { runTask } from './interpreter.ts';
import { subjectOf } from './rules.ts';
import { turnAttack } from './schedule.ts';
import {
  type AbilityDraft,
  type Blow,
  type Changes,
  draftAbilities,
  type Holder,
  type Mutable,
  NO_CHANGES,
  ruleOf,
  type Task,
} from './state.ts';
import { testsMayHold } from './tests.ts';
import type { AbilityView, SeenHolder } from './view.ts';
import { CHANGES, hasTest } from './vocabulary.ts';

/** What abilities will do to a blow, as far as a viewer can tell before it is struck. */
export interface Forecast {
  /** From the rules that are certain to apply. */
  readonly changes: Changes;
  /** The abilities with a rule that is certain to fire. */
  readonly certain: readonly string[];
  /** Those that may change the blow further: by a choice, a roll, or HP that is hidden. */
  readonly possible: readonly string[];
}

export const NO_FORECAST: Forecast = { changes: NO_CHANGES, certain: [], possible: [] };

/** Hidden HP is stood in for, and no rule that reads it is let through. */
const standIn = (seen: SeenHolder): Mutable<Holder> => ({
  ...seen,
  hp: seen.hp ?? Number(!seen.down),
  maxHp: seen.maxHp ?? 1,
});

/** Whom an attack declared on `target` would come to: a friend may be guarding it. */
export function attackComesTo(view: AbilityView, target: string): string {
  if (view.abilities === undefined) return target;
  const state = { abilities: draftAbilities(view.abilities), fighters: view.fighters.map(standIn) };
  return turnAttack({ state, events: [] }, target);
}

/** The blow whose rules are being gone through, until its damage is dealt. */
export const pendingBlow = ({ abilities }: AbilityView): Blow | null =>
  abilities?.queue.some(({ kind }) => kind === 'judge' || kind === 'deal') ? abilities.blow : null;

/**
 * Runs the rules of a blow on a copy of a view, up to its damage. `begin` queues the blow as the
 * ruleset would, and may first change the copies of the fighters.
 */
export function forecast(
  view: AbilityView,
  judge: Host['judge'],
  begin: (abilities: AbilityDraft, revise: Host['revise']) => void,
): Forecast {
  if (view.abilities === undefined) return NO_FORECAST;
  const abilities = draftAbilities({ ...view.abilities, queue: [] });
  const fighters = view.fighters.map(standIn);
  const certain = new Set<string>();
  const possible = new Set<string>();
  const host: Host = {
    state: { abilities, fighters },
    events: { push: (event) => event.kind === 'fired' && certain.add(event.ability) },
    revise: (name) => fighterNamed(fighters, name),
    judge,
    deal: () => {},
    resume: () => {},
  };
  const isHidden = (name: string | null): boolean =>
    name !== null && fighterNamed(view.fighters, name).hp === null;
  const skip = (task: Task): void => {
    abilities.queue.shift();
    if (!('rule' in task)) return;
    const { then } = ruleOf(abilities, task);
    const changes = then.some((effect) => CHANGES.some((name) => effect[name] !== undefined));
    if (changes) possible.add(task.ability);
  };
  begin(abilities, host.revise);
  while (abilities.queue.length > 0) {
    const task = at(abilities.queue, 0);
    if (task.kind === 'deal' || task.kind === 'aftermath') break;
    if (task.kind === 'rule') {
      const rule = ruleOf(abilities, task);
      const unread = (['bloodied', 'foe-bloodied'] as const).filter(
        (test) => hasTest(rule, test) && isHidden(test === 'bloodied' ? task.fighter : task.foe),
      );
      if (unread.length > 0) {
        if (testsMayHold(host.state, rule, subjectOf(host.state, task), unread)) skip(task);
        else abilities.queue.shift();
        continue;
      }
    }
    if (!runTask(host)) skip(task);
  }
  const changes = abilities.blow?.changes ?? NO_CHANGES;
  return { changes, certain: [...certain], possible: [...possible] };
}
