import { type Signal, signal } from '@preact/signals';
import { Setting } from './storage.ts';

/** A choice that is remembered on this device. `parse` gives the default for anything unknown. */
export function remembered<Value>(name: string, parse: (data: unknown) => Value): Signal<Value> {
  const setting = new Setting(`preference.${name}`, parse);
  let saved = setting.read() ?? parse(undefined);
  const chosen = signal(saved);
  chosen.subscribe((value) => {
    if (value !== saved) setting.write(value);
    saved = value;
  });
  return chosen;
}

/** One of a few words. The first is the default. */
export const preference = <const Word extends string>(
  name: string,
  words: readonly [Word, ...Word[]],
): Signal<Word> => remembered(name, (data) => words.find((word) => word === data) ?? words[0]);
