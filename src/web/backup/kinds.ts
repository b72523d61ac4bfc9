/** Everything that a backup holds. A new kind of saved thing is added to `KINDS`. */
import type * as z from 'zod';
import { parseRulesetId } from '../../content/tables/armory.ts';
import { InputError } from '../../core/errors.ts';
import { foldName } from '../../core/names.ts';
import { same } from '../../core/same.ts';
import { parseShape } from '../../core/shapes.ts';
import type { Unreadable } from '../browser/storage.ts';
import { allStored, type Store } from '../browser/store.ts';
import type { SavedCampaign } from '../campaign/campaign-format.ts';
import { campaignStore, setApart } from '../campaign/saved-campaigns.ts';
import { type Joined, playtestStore } from '../playtest/joined.ts';
import { bookStore, type Settings } from '../rulebook/books.ts';
import { type Encounter, encounterStore } from '../rulebook/encounters.ts';
import { abilityStore, attributeStore, type Entry, weaponStore } from '../rulebook/entries.ts';
import { monsterStore, renamed, type SavedMonster } from '../rulebook/monsters.ts';
import { PARTS } from '../rulebook/whole.ts';
import { type Pass, passStore } from '../share/passes.ts';
import {
  checkStore,
  type SavedCheck,
  saveChecks,
  savedCheckShape,
  savedChecks,
} from '../table/gm/saved-checks.ts';
import { fightStore, headShape, SavedFight, savedFights } from '../table/local/saved-fights.ts';
import type { Kind } from './kind.ts';

export const STORES = [
  campaignStore,
  bookStore,
  ...PARTS,
  fightStore,
  passStore,
  checkStore,
  playtestStore,
];

const inStore = <Item>(noun: string, store: Store<Item>): Kind<Item> => ({
  name: store.name,
  noun,
  format: store.format,
  titleOf: store.format.titleOf,
  read: () => ({ items: store.items.peek(), unreadable: store.unreadable }),
  write: (items) => store.putAll(items),
});

/** The id of what has this name, in the same rulebook as `id`. */
const beside = (id: string, name: string): string => `${id.split('.')[0]}.${foldName(name)}`;

const campaigns: Kind<SavedCampaign> = {
  ...inStore('Campaigns', campaignStore),
  format: {
    version: campaignStore.format.version,
    parse(data, id, version) {
      const saved = campaignStore.format.parse(data, id, version);
      parseRulesetId(saved.log.campaign.ruleset);
      return saved;
    },
  },
  idOf: ({ log }) => log.start.id,
  covers: (first, second) => first.log.continues(second.log),
  retitled: setApart,
};

const rulebooks: Kind<Settings> = {
  ...inStore('Rulebooks', bookStore),
  covers: (first, { name = first.name, rules = first.rules }) =>
    name === first.name && same(rules, first.rules),
  retitled: (settings, name) => ({ ...settings, name }),
};

const monsters: Kind<SavedMonster> = {
  ...inStore('Monsters', monsterStore),
  idOf: ({ monster }, id) => beside(id, monster.name),
  retitled: renamed,
};

/** These keep every version, newest first. This browser's unsaved edits stay. */
const versioned = <Value>(noun: string, store: Store<Entry<Value>>): Kind<Entry<Value>> => ({
  ...inStore(noun, store),
  write: (items) =>
    allStored(() =>
      [...items].map(([id, entry]) =>
        store.update(id, (before) => ({ ...entry, draft: before?.draft ?? entry.draft })),
      ),
    ),
  covers: ({ versions: first }, { versions: second }) =>
    same(first.slice(first.length - second.length), second),
  retitled: (entry, name) => ({ ...entry, name }),
});

const encounters: Kind<Encounter> = {
  ...inStore('Lab encounters', encounterStore),
  idOf: ({ name }, id) => beside(id, name),
  retitled: (encounter, name) => ({ ...encounter, name }),
};

/** In a backup a fight is in one piece, with all its steps in its record. */
const fightShape = headShape.omit({ pages: true });
type Fight = z.output<typeof fightShape>;

function readFights(): { items: Map<string, Fight>; unreadable: Unreadable[] } {
  const items = new Map<string, Fight>();
  const unreadable: Unreadable[] = [];
  for (const { fight, head } of savedFights()) {
    try {
      const whole = fight.load();
      if (head.status === 'read')
        items.set(fight.id, fightShape.parse({ ...head.value, ...whole }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unreadable.push({ key: `fight.${fight.id}`, reason: error.message, raw: fight.salvage() });
    }
  }
  return { items, unreadable };
}

const writeFight = async ([id, { record, sealed, ...caption }]: [
  string,
  Fight,
]): Promise<boolean> => (await new SavedFight(id).save(caption, record, sealed)) === 'stored';

const fights: Kind<Fight> = {
  name: 'fight',
  noun: 'Fights',
  format: { version: 1, parse: (data) => parseShape(fightShape, data) },
  read: readFights,
  write: (items) => allStored(() => [...items].map(writeFight)),
  titleOf: ({ title }) => title,
  // A log only grows, so one that begins with another has all of it.
  covers: ({ record: first }, { record: second }) =>
    same(first.scenario, second.scenario) &&
    same(first.steps.slice(0, second.steps.length), second.steps),
  retitled: (fight, title) => ({ ...fight, title }),
};

const tablePasses: Kind<Pass> = {
  ...inStore('Table passes', passStore),
  covers: (first, second) => first.token === second.token,
};

const playtests: Kind<Joined> = {
  ...inStore('Playtests', playtestStore),
  covers: (first, second) =>
    first.since <= second.since && second.links.every((link) => first.links.includes(link)),
};

const checksByName = (): Map<string, SavedCheck> =>
  new Map(savedChecks([]).map((check) => [check.name, check]));

const checks: Kind<SavedCheck> = {
  name: 'check',
  noun: 'Saved checks',
  format: { version: 1, parse: (data) => parseShape(savedCheckShape, data) },
  read: () => ({ items: checksByName(), unreadable: checkStore.unreadable }),
  write: (items) => saveChecks([...new Map([...checksByName(), ...items]).values()]),
  titleOf: ({ name }) => name,
  idOf: ({ name }) => name,
  retitled: (check, name) => ({ ...check, name }),
};

export const KINDS: readonly Kind<unknown>[] = [
  campaigns,
  rulebooks,
  monsters,
  versioned('Weapons', weaponStore),
  versioned('Abilities', abilityStore),
  versioned('Stats, pools and classes', attributeStore),
  encounters,
  fights,
  tablePasses,
  checks,
  playtests,
];
