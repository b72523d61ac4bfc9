import type { Field } from '../../../core/description.ts';
import { InputError } from '../../../core/errors.ts';
import { at, range } from '../../../core/lists.ts';
import type { SettingValue, TypedAxis } from '../jobs.ts';
import { loadoutIn, splitLoadout } from '../weapons/entrants.ts';

const MOST_VALUES = 100;

const RANGE = /^(-?\d+)\s*(?:\.\.+|[-\u2013]|to)\s*(-?\d+)(?:\s*(?:by|step)\s*(\d+))?$/i;

/** Reads `hp=4..12`, or a setting alone. */
export function parseAxis(text: string): TypedAxis {
  const split = text.lastIndexOf('=');
  if (split < 0) return { setting: text, values: [] };
  return { setting: text.slice(0, split), values: text.slice(split + 1) };
}

/** Reads `Axe, Sword +1, Axe+Shield`. Only the known names can tell which commas are their own. */
export function parseLoadouts(text: string, known: readonly string[]): SettingValue[] {
  const parts = text.split(',');
  if (parts.length > MOST_VALUES) {
    throw new InputError(`There are more values than the limit of ${MOST_VALUES}.`);
  }
  const loadouts: SettingValue[] = [];
  while (parts.length > 0) {
    const readings = parts.map((_, last) => loadoutIn(parts.slice(0, last + 1).join(), known));
    const last = Math.max(0, readings.findLastIndex(Boolean));
    const item = parts.splice(0, last + 1).join();
    const names = readings[last] ?? splitLoadout(item);
    loadouts.push(names.length === 1 ? at(names, 0) : names);
  }
  return loadouts;
}

/** Reads values as a person lists them: `4..12`, `10..40 by 10`, `0,2,none`, `hurt,hurt+moved`. */
export function parseValues(text: string): SettingValue[] {
  return text.split(',').flatMap((part) => {
    const item = part.trim();
    if (item === '') throw new InputError(`"${text}" lacks a value. Write 4..12, or 4,8,12.`);
    const bounds = RANGE.exec(item);
    if (bounds === null) return [parseValue(item)];
    const [first, last, step] = [Number(bounds[1]), Number(bounds[2]), Number(bounds[3] ?? 1)];
    if (step === 0) throw new InputError(`"${item}" goes nowhere in steps of 0.`);
    const steps = Math.floor(Math.abs(last - first) / step);
    if (steps >= MOST_VALUES) {
      throw new InputError(`"${item}" has more values than the limit of ${MOST_VALUES}.`);
    }
    return range(0, steps).map((count) => first + Math.sign(last - first) * count * step);
  });
}

export function parseValue(text: string): SettingValue {
  if (/^(none|null)$/i.test(text)) return null;
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  // The plus of 2d4+1 joins no list.
  const items = /d\d/i.test(text) ? [text] : text.split('+').filter((item) => item !== '');
  const values = items.map((item) => (/^-?\d+$/.test(item.trim()) ? Number(item) : item.trim()));
  return values.length === 1 ? (values[0] ?? null) : values;
}

/** Writes one value as `parseValues` reads it. */
export function makeValue(value: SettingValue): string {
  if (value === null) return 'none';
  return typeof value === 'object' ? value.join('+') || 'none' : String(value);
}

/** A value as a file would give it for a field: one that takes a list takes a list of one, or none. */
export const asWrittenFor = (field: Field | undefined, value: unknown): unknown =>
  field?.kind === 'numbers' || field?.kind === 'choices' ? [value ?? []].flat() : value;
