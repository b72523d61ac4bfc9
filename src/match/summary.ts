import type { LogEntry } from './log.ts';

/** What one fighter did and suffered. */
export interface Deeds {
  readonly name: string;
  attacks: number;
  dealt: number;
  taken: number;
  /** The most damage that it dealt in one blow. */
  bestBlow: number;
  /** The foes that it brought down. */
  felled: number;
}

/** Adds up a log, for each of `names`. Steps that were undone do not count. */
export function summarize(log: readonly LogEntry[], names: readonly string[]): Deeds[] {
  const deeds = new Map<string | undefined, Deeds>(
    names.map((name) => [name, { name, attacks: 0, dealt: 0, taken: 0, bestBlow: 0, felled: 0 }]),
  );
  for (const entry of log.filter(({ undone }) => !undone)) {
    let striker: Deeds | undefined;
    for (const line of entry.lines) {
      if (line.source !== 'rules') continue;
      const { kind, fighter, target, damage = 0 } = line.event;
      const doer = deeds.get(fighter);
      const victim = deeds.get(target);
      if (kind === 'attack' && doer) doer.attacks++;
      if (kind === 'down' && striker) striker.felled++;
      if (kind !== 'blow') continue;
      striker = doer;
      if (victim) victim.taken += damage;
      if (doer) {
        doer.dealt += damage;
        doer.bestBlow = Math.max(doer.bestBlow, damage);
      }
    }
  }
  return [...deeds.values()];
}
