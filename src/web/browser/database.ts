/**
 * All that a person makes is text under a key, in IndexedDB. The page reads it once, and then works
 * on that copy, so a change shows at once and is stored a moment later.
 */
import { batch, signal } from '@preact/signals';
import { type IDBPDatabase, openDB } from 'idb';
import { refusalOf, storedKeys, takeLocal, UNFETCHED, writeLocal } from './storage.ts';

/** `overtaken`: another tab changed the value first, and this page now has that one. */
export type Outcome = 'stored' | 'refused' | 'overtaken';

/** Null stands for no value. */
type Text = string | null;

interface Change {
  readonly text: Text;
  /** What the database may hold, unless another tab has changed it. */
  over: readonly Text[];
  /** Whether it is dropped if one has. */
  readonly guarded: boolean;
  readonly listeners: ((outcome: Outcome) => void)[];
}

type Changes = ReadonlyMap<string, Change>;

const TABLE = 'items';
/** In `localStorage`: changes that a page had yet to store when it was closed. */
const LEFT_BEHIND = 'unsaved.';

const texts = new Map<string, string>();
const revision = signal(0);
/** Those that are not yet in the database. */
const changes = new Map<string, Change>();
/** Why the database has refused some of those, by key. */
export const refusals = signal<ReadonlyMap<string, string>>(new Map());
/** Why nothing at all could be read; null if the database opened. */
export const failure = signal<string | null>(null);

let connection: Promise<IDBPDatabase> | undefined;
let otherTabs: BroadcastChannel | undefined;
let queue: Promise<unknown> = Promise.resolve();
let isStoringDue = false;
/** The changes of the latest transaction. */
let sent: Changes = new Map();

function connect(): Promise<IDBPDatabase> {
  const forget = (): void => {
    connection = undefined;
  };
  if (connection) return connection;
  const opening = openDB('quillon', 1, {
    upgrade: (database) => database.createObjectStore(TABLE),
    // Another tab is upgrading or deleting the database, and waits for this one to let go.
    blocking: () => void opening.then((database) => database.close()).then(forget),
    terminated: forget,
  });
  opening.catch(forget);
  connection = opening;
  return opening;
}

/** One at a time, so that what is read never undoes what was written. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const done = queue.then(work);
  queue = done.catch(console.error);
  return done;
}

const asText = (value: unknown): Text => (value === undefined ? null : String(value));

function show(found: Iterable<readonly [string, Text]>): void {
  for (const [key, text] of found) {
    if (text === null) texts.delete(key);
    else texts.set(key, text);
  }
  revision.value = revision.peek() + 1;
}

/** Whatever reads this, or `keysUnder`, follows later changes, in this tab or another. */
export function textAt(key: string): Text {
  revision.value;
  return texts.get(key) ?? null;
}

export function keysUnder(prefix: string): string[] {
  revision.value;
  return [...texts.keys()].filter((key) => key.startsWith(prefix)).sort();
}

/** Each value is asked for alone, so that one which the browser has lost hides no other. */
async function fetchKeys(keys: readonly string[]): Promise<void> {
  const database = await connect();
  async function fetchOne(key: string): Promise<[string, Text]> {
    try {
      const { store, done } = database.transaction(TABLE);
      const [value] = await Promise.all([store.get(key), done]);
      return [key, asText(value)];
    } catch {
      return [key, UNFETCHED];
    }
  }
  const found = await Promise.all(keys.map(fetchOne));
  show(found.filter(([key]) => !changes.has(key)));
}

async function fetchAll(): Promise<void> {
  const database = await connect();
  const { store, done } = database.transaction(TABLE);
  const keys = (await store.getAllKeys()).map(String);
  try {
    const [values] = await Promise.all([store.getAll(), done]);
    show(keys.map((key, index) => [key, asText(values[index])]));
  } catch {
    await fetchKeys(keys);
  }
}

/** Reads everything. No page is shown before it has. */
export async function openDatabase(): Promise<void> {
  otherTabs = new BroadcastChannel('quillon');
  otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => inTurn(() => fetchKeys(data));
  addEventListener('beforeunload', (event) => refusals.peek().size > 0 && event.preventDefault());
  addEventListener('pagehide', leaveBehind);
  await inTurn(fetchAll).catch(() => {
    failure.value = 'This browser would not open its storage.';
  });
  takeUpLeftBehind();
}

/** A browser drops the writes of a page that is closing, but `localStorage` takes them at once. */
function leaveBehind(): void {
  if (changes.size === 0) return;
  const left = [...changes].map(([key, { text, over }]) => [key, text, over]);
  writeLocal(`${LEFT_BEHIND}${Date.now()}`, JSON.stringify(left));
}

function takeUpLeftBehind(): void {
  for (const name of storedKeys(LEFT_BEHIND).sort()) {
    const left: [string, Text, Text[]][] = JSON.parse(takeLocal(name) ?? '[]');
    for (const [key, text, over] of left) {
      if (over.includes(textAt(key))) void write(key, text, { guarded: true });
    }
  }
}

/** A `guarded` write is dropped if another tab has changed the value and this one has not heard. */
export function write(key: string, text: Text, { guarded = false } = {}): Promise<Outcome> {
  const before = texts.get(key) ?? null;
  const earlier = changes.get(key);
  return new Promise((resolve) => {
    changes.set(key, {
      text,
      // An earlier change may be on its way already, so the database may hold that or what it replaced.
      over: earlier ? [...earlier.over.slice(0, 1), sent.get(key)?.text ?? before] : [before],
      guarded: guarded && before !== UNFETCHED && (earlier?.guarded ?? true),
      listeners: [...(earlier?.listeners ?? []), resolve],
    });
    storeChanges();
    show([[key, text]]);
  });
}

/** Stores every change, even those refused before, in one transaction: so all of them, or none. */
export function storeChanges(): void {
  if (isStoringDue) return;
  isStoringDue = true;
  void inTurn(async () => {
    isStoringDue = false;
    sent = new Map(changes);
    try {
      settle(sent, await commit(sent));
    } catch (error) {
      for (const change of sent.values()) tell(change, 'refused');
      refusals.value = new Map([...sent.keys()].map((key) => [key, refusalOf(error).message]));
      // Deleting is how a person makes room, so it must not wait on what there is no room for.
      const removals = new Map([...sent].filter(([, { text }]) => text === null));
      const overtaken = removals.size > 0 && (await commit(removals).catch(() => null));
      if (overtaken) settle(removals, overtaken);
    }
  });
}

function settle(stored: Changes, overtaken: ReadonlyMap<string, Text>): void {
  for (const [key, change] of stored) {
    const latest = changes.get(key) ?? change;
    if (latest === change || overtaken.has(key)) changes.delete(key);
    else latest.over = [change.text];
    if (overtaken.has(key)) tell(latest, 'overtaken');
    else tell(change, 'stored');
  }
  batch(() => {
    if (refusals.peek().size > 0) {
      refusals.value = new Map([...refusals.peek()].filter(([key]) => !stored.has(key)));
    }
    if (overtaken.size > 0) show(overtaken);
  });
  otherTabs?.postMessage([...stored.keys()]);
}

function tell({ listeners }: Change, outcome: Outcome): void {
  for (const listener of listeners.splice(0)) listener(outcome);
}

/** Gives what another tab has stored in place of any change that it overtook. */
async function commit(due: Changes): Promise<Map<string, Text>> {
  // What could not be read must not be written over.
  if (failure.peek() !== null) throw new Error('The database did not open.');
  const { store, done } = (await connect()).transaction(TABLE, 'readwrite');
  const overtaken = new Map<string, Text>();
  const storeOne = async ([key, { text, over, guarded }]: readonly [
    string,
    Change,
  ]): Promise<void> => {
    const found = guarded ? asText(await store.get(key)) : null;
    if (guarded && !over.includes(found)) overtaken.set(key, found);
    else await (text === null ? store.delete(key) : store.put(text, key));
  };
  await Promise.all([...[...due].map(storeOne), done]);
  return overtaken;
}
