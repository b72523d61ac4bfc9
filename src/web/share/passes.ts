import { InputError } from '../../core/errors.ts';
import { type Format, type Reading, StorageError, Stored, storedKeys } from '../browser/storage.ts';

const ROLES = ['gm', 'player', 'spectator'] as const;

/** One browser may hold a pass of each role, as when a game master's laptop also drives the TV. */
export type Role = (typeof ROLES)[number];

export interface PassKey {
  readonly table: string;
  readonly role: Role;
}

/** What this browser keeps in order to return to a shared table, and to list it. */
export interface Pass {
  readonly token: string;
  readonly code: string;
  readonly title: string;
  /** How far the fight had come when it was last seen, in words. */
  readonly standing: string;
  /** In milliseconds since 1970. */
  readonly seenAt: number;
}

/** Checked by hand, since the first page lists passes and does not load a schema library. */
function parsePass(data: unknown): Pass {
  const { token, code, title, standing, seenAt }: Record<string, unknown> = Object(data);
  if (typeof token !== 'string' || typeof code !== 'string')
    throw new InputError('It has no token.');
  return {
    token,
    code,
    title: String(title),
    standing: String(standing),
    seenAt: Number(seenAt) || 0,
  };
}

export const passFormat: Format<Pass> = { version: 1, parse: parsePass };

const nameOf = ({ table, role }: PassKey): string => `pass.${table}.${role}`;

const stored = (key: PassKey): Stored<Pass> => new Stored(nameOf(key), passFormat);

/** Where storage is blocked, as in some QR scanners' own browsers, a pass lasts until a reload. */
const unstored = new Map<string, Pass>();

export function readPass(key: PassKey): Reading<Pass> {
  const value = unstored.get(nameOf(key));
  return value ? { status: 'read', value } : stored(key).read();
}

/** Says whether the pass will outlast a reload. */
export function keepPass(key: PassKey, pass: Omit<Pass, 'seenAt'>, seenAt = Date.now()): boolean {
  const dated = { ...pass, seenAt };
  try {
    stored(key).write(dated);
    unstored.delete(nameOf(key));
    return true;
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    unstored.set(nameOf(key), dated);
    return false;
  }
}

export function forgetPass(key: PassKey): void {
  unstored.delete(nameOf(key));
  stored(key).remove();
}

export function parsePassKey([table, word]: readonly string[]): PassKey | null {
  const role = ROLES.find((known) => known === word);
  return table && role ? { table, role } : null;
}

export const addressOf = ({ table, role }: PassKey): string => `#/table/${table}/${role}`;

/** Every pass in this browser, the latest first, and last those that cannot be read. */
export function passes(): { key: PassKey; pass: Reading<Pass> }[] {
  const seenAt = ({ pass }: { pass: Reading<Pass> }): number =>
    pass.status === 'read' ? pass.value.seenAt : 0;
  return [...new Set([...storedKeys('pass.'), ...unstored.keys()])]
    .flatMap((name) => parsePassKey(name.split('.').slice(1)) ?? [])
    .map((key) => ({ key, pass: readPass(key) }))
    .sort((first, second) => seenAt(second) - seenAt(first));
}

export const GM_LINK_VERSION = 1;

/** The address that hands a table to another device. No server is sent what follows a `#`. */
export const gmLinkOf = (table: string, token: string): string =>
  `#/gm/${GM_LINK_VERSION}/${table}/${token}`;
