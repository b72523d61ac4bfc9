/**
 * From now on, these signals abort the result, and no longer end the process. They are caught to
 * the very end: under npm one Ctrl-C arrives twice, and the second must not cut a save short.
 */
export function catchSignals(...signals: NodeJS.Signals[]): AbortSignal {
  const interruption = new AbortController();
  for (const signal of signals) process.on(signal, () => interruption.abort());
  return interruption.signal;
}
