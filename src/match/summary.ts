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

/** Adds up a log, for each of `names` as they are at its end. Steps that were undone do not count. */
export function summarize(log: readonly LogEntry[], names: readonly string[]): Deeds[] {
  const deeds = new Map<string, Deeds>();
  const deedsOf = (name: string): Deeds => {
    const own = deeds.get(name) ?? { name, attacks: 0, dealt: 0, taken: 0, bestBlow: 0, felled: 0 };
    deeds.set(name, own);
    return own;
  };
  for (const entry of log.filter(({ undone }) => !undone)) {
    let striker: Deeds | undefined;
    for (const { source, event } of entry.lines) {
      if (source === 'table') {
        if (event.kind === 'renamed') {
          deeds.set(event.fighter, { ...deedsOf(event.was), name: event.fighter });
          deeds.delete(event.was);
        } else if (event.kind === 'harmed') {
          deedsOf(event.fighter).taken += event.damage;
          striker = undefined;
        }
        continue;
      }
      const { kind, fighter, target, damage = 0 } = event;
      if (kind === 'attack' && fighter !== undefined) deedsOf(fighter).attacks++;
      if (kind === 'down' && striker) striker.felled++;
      if (kind !== 'blow' && kind !== 'harmed') continue;
      if (target !== undefined) deedsOf(target).taken += damage;
      // Poison is a rule of its victim's own, and nobody's deed.
      const isOwn = kind === 'harmed' && fighter === target;
      striker = fighter === undefined || isOwn ? undefined : deedsOf(fighter);
      if (striker === undefined) continue;
      striker.dealt += damage;
      if (kind === 'blow') striker.bestBlow = Math.max(striker.bestBlow, damage);
    }
  }
  return [...new Set(names)].map(deedsOf);
}
