import { InputError } from '../../core/errors.ts';

const PREFIX = 'quillon.';

/** The browser's store is full or blocked, or holds what must not be written over. */
export class StorageError extends InputError {
  override readonly name = 'StorageError';
}

export type Reading<Value> =
  | { readonly status: 'empty' }
  | { readonly status: 'read'; readonly value: Value }
  /** `raw` is what is stored, so that a person can still be offered it as a file. */
  | { readonly status: 'newer' | 'damaged'; readonly reason: string; readonly raw: string };

export interface Format<Value> {
  /** Rises when older code could no longer read what is written. */
  readonly version: number;
  /** Checks what is stored under an id, in this version or an earlier, and throws if it is damaged. */
  parse(data: unknown, id: string, version: number): Value;
}

/** Something in the browser's store that this Quillon cannot read. It is left as it is. */
export interface Unreadable {
  readonly key: string;
  readonly reason: string;
  readonly raw: string;
}

/** Stands for a value that the browser lists, and cannot fetch. */
export const UNFETCHED = '';

export const encode = <Value>(data: Value, { version }: Format<Value>): string =>
  JSON.stringify({ version, data });

export function decode<Value>(
  raw: string,
  format: Format<Value>,
  id: string,
): Exclude<Reading<Value>, { status: 'empty' }> {
  if (raw === UNFETCHED) {
    return { status: 'damaged', reason: 'The browser has lost what was saved here.', raw };
  }
  try {
    const { version, data }: { version?: unknown; data?: unknown } = JSON.parse(raw);
    if (typeof version !== 'number') throw new InputError('It has no version.');
    if (version <= format.version)
      return { status: 'read', value: format.parse(data, id, version) };
    const reason = 'This was saved by a newer Quillon. Update Quillon to open it.';
    return { status: 'newer', reason, raw };
  } catch (error) {
    const cause = error instanceof InputError ? ` ${error.message}` : '';
    return { status: 'damaged', reason: `What was saved is damaged.${cause}`, raw };
  }
}

/** What a browser throws when it will not store something, in words for a person. */
export const refusalOf = (error: unknown): StorageError =>
  new StorageError(
    error instanceof DOMException && error.name === 'QuotaExceededError'
      ? "This browser's storage is full. Delete some old fights to make room."
      : 'This browser does not let Quillon store anything.',
  );

export function readLocal(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    // A blocked store holds nothing.
    return null;
  }
}

/** Nothing in `localStorage` is worth an alarm, so what the browser refuses is dropped. */
export function writeLocal(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch {
    return;
  }
}

/** Reads a value, and removes it. */
export function takeLocal(key: string): string | null {
  const text = readLocal(key);
  if (text !== null) localStorage.removeItem(PREFIX + key);
  return text;
}

/** The keys in `localStorage` that start with `start`. */
export function storedKeys(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** A setting of this device, in `localStorage`. If that is full, it holds until the page is closed. */
export class Setting<Value> {
  readonly #key: string;
  readonly #format: Format<Value>;
  #latest: { readonly value: Value; readonly stored: string | null } | undefined;

  constructor(key: string, parse: (data: unknown) => Value) {
    this.#key = key;
    this.#format = { version: 1, parse };
  }

  /** Undefined if it has not been set, or cannot be read. */
  read(): Value | undefined {
    const stored = readLocal(this.#key);
    if (this.#latest?.stored === stored) return this.#latest.value;
    const reading = stored === null ? null : decode(stored, this.#format, this.#key);
    return reading?.status === 'read' ? reading.value : undefined;
  }

  write(value: Value): void {
    writeLocal(this.#key, encode(value, this.#format));
    this.#latest = { value, stored: readLocal(this.#key) };
  }
}
