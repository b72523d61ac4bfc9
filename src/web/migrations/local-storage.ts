/**
 * Earlier releases kept fights, passes and the Lab's work in `localStorage`. Their one armory for
 * each ruleset is now that ruleset's first rulebook, whose id is the ruleset's, so most keys stay.
 */
import { effect } from '@preact/signals';
import { same } from '../../core/same.ts';
import { refusals, textAt, write } from '../browser/database.ts';
import { keepSafe } from '../browser/persistence.ts';
import { readLocal, storedKeys, takeLocal } from '../browser/storage.ts';
import { setAside } from '../browser/store.ts';

type Data = Readonly<Record<string, unknown>>;

/** Where a value goes, and what it makes of the `data` that is there already. */
type Move = readonly [to: string, merge?: (data: Data, there: Data, id: string) => Data];

const draftOf = (there: Data, id: string, more: Data): Data => ({
  name: id.slice(id.indexOf('.') + 1),
  versions: [],
  ...there,
  ...more,
});

const timeOf = (data: unknown): number => Number(Object(data).savedAt) || 0;

function withVersions(data: Data, there: Data): Data {
  const [versions, earlier] = [[data.versions].flat(), [there.versions ?? []].flat()];
  const others = earlier.filter((one) => !versions.some((version) => same(version, one)));
  return {
    ...data,
    ...there,
    versions:
      others.length > 0 ? [...versions, ...others].sort((a, b) => timeOf(b) - timeOf(a)) : versions,
  };
}

function withLabSettings({ rules, measure }: Data, there: Data): Data {
  const { opponents, ...rest }: Data = Object(measure);
  return {
    ...there,
    rules: rules ?? there.rules,
    measure: measure ? { ...rest, weapons: opponents } : there.measure,
  };
}

/** By the first part of the old key, and in this order, so that a draft finds its weapon. */
const MOVES = new Map<string, Move>([
  ['fight', ['fight', (data, there) => (timeOf(there) > timeOf(data) ? there : data)]],
  ...['steps', 'pass', 'draft', 'encounter', 'damaged', 'checks'].map(
    (name) => [name, [name]] as const,
  ),
  ['weapon', ['weapon', withVersions]],
  ['ability', ['ability', withVersions]],
  ['lab', ['rulebook', withLabSettings]],
  [
    'lab-trial',
    [
      'rulebook',
      ({ loadout, ...trial }, there) => ({ ...there, trial: { ...trial, weapons: loadout } }),
    ],
  ],
  [
    'lab-draft',
    [
      'weapon',
      ({ table, bands, locks }, there, id) =>
        draftOf(there, id, { draft: table ? { table, bands } : undefined, locks }),
    ],
  ],
  ['ability-draft', ['ability', (rules, there, id) => draftOf(there, id, { draft: { rules } })]],
]);

const PRECIOUS = ['rulebook', 'weapon', 'ability', 'encounter'];

/** Undefined unless the text is whole, and in the first format. */
export function dataIn(text: string): Data | undefined {
  try {
    const { version, data }: Data = JSON.parse(text);
    return version === 1 && data instanceof Object ? Object(data) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A tab of the older release that was left open may have saved more since the last move. That is
 * the later work, so it wins, and what it replaces is set aside. What cannot be read goes as it is.
 */
function move(old: string, [to, merge]: Move): Promise<unknown> {
  const [from, ...rest] = old.split('.');
  const id = rest.join('.') || 'all';
  const key = `${to}.${id}`;
  const [text, present] = [readLocal(old) ?? '', textAt(key)];
  const [data, there] = [dataIn(text), present === null ? {} : dataIn(present)];
  if (from === to && present !== null && present !== text) setAside(key, present);
  if (merge && data && there) {
    return write(key, JSON.stringify({ version: 1, data: merge(data, there, id) }));
  }
  return write(from === to ? key : `damaged.${old}`, text);
}

/** Each value leaves `localStorage` only once the database has it. */
export function moveFromLocalStorage(): void {
  const stored = storedKeys('');
  const moves = [...MOVES].flatMap(([from, how]) =>
    stored.filter((key) => key.split('.')[0] === from).map((key) => ({ key, how })),
  );
  if (moves.some(({ how: [to] }) => PRECIOUS.includes(to))) keepSafe();
  void Promise.all(moves.map(({ key, how }) => move(key, how))).then(() =>
    effect(() => {
      if (refusals.value.size === 0) for (const { key } of moves.splice(0)) takeLocal(key);
    }),
  );
}
