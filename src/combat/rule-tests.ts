/** Tries the `if` of a rule or of an effect. */
import { type Facts, NO_FACTS } from './facts.ts';
import type { Cause, Fight, Fighter, LiveTest, Task } from './fight.ts';
import { HURT } from './moments.ts';
import { fighterAt, foeOf } from './tasks.ts';

/** Whether some tests hold, leaving aside those that `skips` names. */
export function testsHold(
  fight: Fight,
  { tests }: { readonly tests: readonly LiveTest[] },
  owner: Fighter,
  foe: Fighter | null,
  cause: Cause,
  skips?: (test: LiveTest) => boolean,
  facts: Facts = NO_FACTS,
): boolean {
  for (const test of tests) {
    if (!skips?.(test) && test.holds(fight, owner, foe, cause, facts) === test.negated)
      return false;
  }
  return true;
}

/** Whether the tests of a task's rule, or of its effect, hold. */
export function holdFor(
  fight: Fight,
  tested: { readonly tests: readonly LiveTest[] },
  task: Task,
  skips?: (test: LiveTest) => boolean,
): boolean {
  const cause = task.when === HURT ? task : fight.blow;
  return testsHold(
    fight,
    tested,
    fighterAt(fight, task.fighter),
    foeOf(fight, task),
    cause,
    skips,
    task.facts,
  );
}
