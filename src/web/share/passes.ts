import { InputError } from '../../core/errors.ts';
import type { Reading } from '../browser/storage.ts';
import { Store } from '../browser/store.ts';
import { attempt, notify } from '../kit/notices.tsx';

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

export const passStore = new Store<Pass>('pass', {
  version: 1,
  parse: parsePass,
  titleOf: ({ title }) => title,
});

const idOf = ({ table, role }: PassKey): string => `${table}.${role}`;

export const readPass = (key: PassKey): Reading<Pass> => passStore.read(idOf(key));

const NOT_KEPT: Readonly<Record<Role, string>> = {
  gm: 'This browser cannot store your pass, so a reload would lose the table. Copy the game master’s link now, under Settings.',
  player: 'This browser cannot store your pass. After a reload, join again.',
  spectator: 'This browser cannot store your pass. After a reload, join again.',
};

/** Says whether the pass will outlast a reload, and warns once if it will not. */
export async function keepPass(
  key: PassKey,
  given: Pick<Pass, 'token' | 'code'> & Partial<Pass>,
): Promise<boolean> {
  const before = passStore.get(idOf(key));
  const pass = { title: 'A shared table', standing: '', ...before, ...given, seenAt: Date.now() };
  let kept = false;
  await attempt(async () => {
    kept = await passStore.put(idOf(key), pass);
  });
  if (!kept && before?.token !== pass.token) notify(NOT_KEPT[key.role], 'error');
  return kept;
}

export const forgetPass = (key: PassKey): void => passStore.remove(idOf(key));

export function parsePassKey([table, word]: readonly string[]): PassKey | null {
  const role = ROLES.find((known) => known === word);
  return table && role ? { table, role } : null;
}

export const addressOf = ({ table, role }: PassKey): string => `#/table/${table}/${role}`;

/** Every pass in this browser, the latest first, and last those that cannot be read. */
export function passes(): { key: PassKey; pass: Reading<Pass> }[] {
  const seenAt = ({ pass }: { pass: Reading<Pass> }): number =>
    pass.status === 'read' ? pass.value.seenAt : 0;
  return passStore
    .ids()
    .flatMap((id) => parsePassKey(id.split('.')) ?? [])
    .map((key) => ({ key, pass: readPass(key) }))
    .sort((first, second) => seenAt(second) - seenAt(first));
}
