import { signal } from '@preact/signals';
import * as z from 'zod';
import { at } from '../../core/lists.ts';
import type { Choice } from '../kit/fields.tsx';
import { type Route, route } from '../shell/router.ts';

/** The address as settings have rewritten it. The router hears nothing of that, nor does Back. */
const rewritten = signal<{ from: Route; query: URLSearchParams } | null>(null);

export const currentQuery = (): URLSearchParams =>
  rewritten.value?.from === route.value ? rewritten.value.query : route.value.query;

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * A screen's setting, kept in its address so that Back, a reload and a bookmark all find it. One
 * that is missing there, or does not have its shape, is `usual`.
 */
export function addressSetting<Value>(
  key: string,
  shape: z.ZodType<Value>,
  usual: NoInfer<Value>,
): [Value, (value: Value) => void] {
  const text = currentQuery().get(key);
  const readings = text === null ? [] : [text, jsonIn(text)];
  const [value = usual] = readings.flatMap((each) => {
    const { success, data } = shape.safeParse(each);
    return success ? [data] : [];
  });
  function set(next: Value): void {
    const query = new URLSearchParams(currentQuery());
    query.set(key, typeof next === 'string' ? next : JSON.stringify(next));
    rewritten.value = { from: route.value, query };
    history.replaceState(history.state, '', `${location.hash.split('?')[0]}?${query}`);
  }
  return [value, set];
}

export const textSetting = (key: string, usual = ''): [string, (text: string) => void] =>
  addressSetting(key, z.string(), usual);

export const namesSetting = (
  key: string,
  usual: string[] = [],
): [string[], (names: string[]) => void] => addressSetting(key, z.array(z.string()), usual);

/** One of a few values, given with their labels, for a field to take whole. The first is the usual one. */
export function choiceSetting<Value extends string>(
  key: string,
  labels: Readonly<Record<Value, string>>,
): { value: Value; choices: Choice<Value>[]; onChange: (value: Value) => void } {
  const choices: Choice<Value>[] = [];
  for (const value in labels) choices.push({ value, label: labels[value] });
  const values = choices.map(({ value }) => value);
  const [value, onChange] = addressSetting(key, z.literal(values), at(values, 0));
  return { value, choices, onChange };
}
