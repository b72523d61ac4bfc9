import { type Signal, signal } from '@preact/signals';
import { StorageError, Stored } from './storage.ts';

/** One of a few words, remembered on this device. The first is the default. */
export function preference<const Word extends string>(
  name: string,
  words: readonly [Word, ...Word[]],
): Signal<Word> {
  const stored = new Stored(`preference.${name}`, {
    version: 1,
    parse: (data) => words.find((word) => word === data) ?? words[0],
  });
  const reading = stored.read();
  let saved = reading.status === 'read' ? reading.value : words[0];
  const chosen = signal(saved);
  chosen.subscribe((word) => {
    if (word === saved) return;
    saved = word;
    try {
      stored.write(word);
    } catch (error) {
      // The choice still holds until the page is closed, which is not worth an alarm.
      if (!(error instanceof StorageError)) throw error;
    }
  });
  return chosen;
}
