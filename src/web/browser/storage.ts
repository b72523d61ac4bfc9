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
  /** Checks what this or an earlier `version` stored, and throws if it is damaged. */
  parse(data: unknown, version: number): Value;
}

/** Something in the browser's store that this Quillon cannot read. It is left as it is. */
export interface Unreadable {
  readonly key: string;
  readonly reason: string;
  readonly raw: string;
}

export const encode = <Value>(data: Value, { version }: Format<Value>): string =>
  JSON.stringify({ version, data });

export function decode<Value>(
  raw: string,
  format: Format<Value>,
): Exclude<Reading<Value>, { status: 'empty' }> {
  try {
    const { version, data }: { version?: unknown; data?: unknown } = JSON.parse(raw);
    if (typeof version !== 'number') throw new InputError('It has no version.');
    if (version <= format.version) return { status: 'read', value: format.parse(data, version) };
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

function rawAt(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    // A blocked store holds nothing. The first write says that it is blocked.
    return null;
  }
}

function put(key: string, raw: string): void {
  try {
    localStorage.setItem(PREFIX + key, raw);
  } catch (error) {
    throw refusalOf(error);
  }
}

/** The keys that start with `start`. */
export function storedKeys(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** One value in `localStorage`, kept as `{version, data}` under `quillon.KEY`. */
export class Stored<Value> {
  readonly #key: string;
  readonly #format: Format<Value>;
  /** What this object last read or wrote whole. */
  #known: string | null = null;

  constructor(key: string, format: Format<Value>) {
    this.#key = key;
    this.#format = format;
  }

  /** Whether another tab has changed the value since it was last read or written here. */
  get stale(): boolean {
    return rawAt(this.#key) !== this.#known;
  }

  read(): Reading<Value> {
    const raw = rawAt(this.#key);
    const reading: Reading<Value> = raw === null ? { status: 'empty' } : decode(raw, this.#format);
    if (!('raw' in reading)) this.#known = raw;
    return reading;
  }

  /** Throws a StorageError. A newer format is left untouched; damaged data is first set aside. */
  write(value: Value): void {
    const before = this.stale ? this.read() : null;
    if (before?.status === 'newer') throw new StorageError(before.reason);
    if (before?.status === 'damaged') put(`damaged.${this.#key}.${Date.now()}`, before.raw);
    const raw = encode(value, this.#format);
    put(this.#key, raw);
    this.#known = raw;
  }

  remove(): void {
    if (rawAt(this.#key) !== null) localStorage.removeItem(PREFIX + this.#key);
    this.#known = null;
  }

  /** Calls `changed` whenever another tab writes the value. Returns a function that stops it. */
  watch(changed: () => void): () => void {
    const listener = ({ key }: StorageEvent): void => {
      if (key === null || key === PREFIX + this.#key) changed();
    };
    addEventListener('storage', listener);
    return () => removeEventListener('storage', listener);
  }
}
