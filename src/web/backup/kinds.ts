/** Everything that a backup holds. A new kind of saved thing is added to `KINDS`. */
import type * as z from 'zod';
import type { Campaign } from '../../campaign/campaign.ts';
import { parseRulesetId, RULESET_IDS } from '../../content/tables/armory.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { foldName } from '../../core/names.ts';
import { parseShape } from '../../core/shapes.ts';
import type { Collection } from '../armory/collection.ts';
import { abilityCollections } from '../armory/saved-abilities.ts';
import { type Encounter, encounterCollection, encounterId } from '../armory/saved-encounters.ts';
import { weaponCollections } from '../armory/saved-weapons.ts';
import { idOf, monsterStore, renamed, type SavedMonster } from '../bestiary/saved-monsters.ts';
import type { Store } from '../browser/database.ts';
import { same } from '../browser/same.ts';
import { StorageError, type Unreadable } from '../browser/storage.ts';
import { campaignStore } from '../campaign/saved-campaigns.ts';
import { keepPass, type Pass, parsePassKey, passes, passFormat } from '../share/passes.ts';
import {
  type SavedCheck,
  saveChecks,
  savedCheckShape,
  savedChecks,
} from '../table/gm/saved-checks.ts';
import { headShape, SavedFight, savedFights } from '../table/local/saved-fights.ts';
import { unsavedFights } from '../table/local/start.ts';
import type { Kind } from './kind.ts';

type Storage<Item> = Pick<Kind<Item>, 'format' | 'read' | 'write'>;

const inStore = <Item>(store: Store<Item>): Storage<Item> => ({
  format: store.format,
  async read() {
    await store.load();
    return { items: store.items.peek(), unreadable: store.unreadable };
  },
  write: (items) => store.putAll(items),
});

const inCollection = <Item>(collection: Collection<Item>): Storage<Item> => ({
  format: collection.format,
  read: () => ({ items: collection.items.peek(), unreadable: collection.unreadable }),
  write: (items) =>
    [...items].map(([id, item]) => collection.update(id, () => item)).every(Boolean),
});

const campaigns: Kind<Campaign> = {
  name: 'campaign',
  noun: 'Campaigns',
  ...inStore(campaignStore),
  format: {
    version: campaignStore.format.version,
    parse(data, version) {
      const campaign = campaignStore.format.parse(data, version);
      return { ...campaign, ruleset: parseRulesetId(campaign.ruleset) };
    },
  },
  titleOf: ({ name }) => name,
  idOf: ({ id }) => id,
  retitled: (campaign, name, id) => ({ ...campaign, name, id }),
};

const monsters: Kind<SavedMonster> = {
  name: 'monster',
  noun: 'Monsters',
  ...inStore(monsterStore),
  titleOf: ({ monster }) => monster.name,
  idOf,
  retitled: renamed,
};

/** Weapons and abilities keep every version, newest first. */
const versioned = <Item extends { name: string; versions: readonly unknown[] }>(
  about: Pick<Kind<Item>, 'name' | 'noun' | 'most'>,
  collection: Collection<Item>,
): Kind<Item> => ({
  ...about,
  ...inCollection(collection),
  titleOf: ({ name }) => name,
  idOf: ({ name }) => foldName(name),
  covers: (first, second) => same(first.versions.slice(-second.versions.length), second.versions),
  retitled: (item, name) => ({ ...item, name }),
});

const encounters: Kind<Encounter> = {
  name: 'encounter',
  noun: 'Lab encounters',
  ...inCollection(encounterCollection),
  titleOf: ({ name }) => name,
  idOf: encounterId,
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
  for (const session of unsavedFights()) {
    items.set(session.fightId, fightShape.parse({ ...session.contents(), savedAt: Date.now() }));
  }
  return { items, unreadable };
}

const writeFight = ([id, { record, sealed, ...caption }]: readonly [string, Fight]): boolean =>
  isStored(() => {
    const fight = new SavedFight(id);
    // It then knows which of its pages are written already.
    fight.load();
    fight.save(caption, record, sealed);
  });

/** False if the browser refuses the write. */
function isStored(write: () => void): boolean {
  try {
    write();
    return true;
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    return false;
  }
}

const fights: Kind<Fight> = {
  name: 'fight',
  noun: 'Fights',
  format: { version: 1, parse: (data) => parseShape(fightShape, data) },
  read: readFights,
  write: (items) => [...items].map(writeFight).every(Boolean),
  titleOf: ({ title }) => title,
  // A log only grows, so one that begins with another has all of it.
  covers: ({ record: first }, { record: second }) =>
    same(first.scenario, second.scenario) &&
    same(first.steps.slice(0, second.steps.length), second.steps),
  retitled: (fight, title) => ({ ...fight, title }),
};

const tablePasses: Kind<Pass> = {
  name: 'pass',
  noun: 'Table passes',
  format: passFormat,
  read() {
    const all = passes().map(({ key, pass }) => ({ id: `${key.table}.${key.role}`, pass }));
    return {
      items: new Map(all.flatMap(({ id, pass }) => ('value' in pass ? [[id, pass.value]] : []))),
      unreadable: all.flatMap(({ id, pass }) =>
        'raw' in pass ? { ...pass, key: `pass.${id}` } : [],
      ),
    };
  },
  write: (items) =>
    [...items]
      .map(([id, pass]) => {
        const key = parsePassKey(id.split('.'));
        return key !== null && keepPass(key, pass, pass.seenAt);
      })
      .every(Boolean),
  titleOf: ({ title }) => title,
  covers: (first, second) => first.token === second.token,
};

const checksByName = (): Map<string, SavedCheck> =>
  new Map(savedChecks([]).map((check) => [check.name, check]));

const checks: Kind<SavedCheck> = {
  name: 'check',
  noun: 'Saved checks',
  format: { version: 1, parse: (data) => parseShape(savedCheckShape, data) },
  read: () => ({ items: checksByName(), unreadable: [] }),
  write: (items) =>
    isStored(() => saveChecks([...new Map([...checksByName(), ...items]).values()])),
  titleOf: ({ name }) => name,
  idOf: ({ name }) => name,
  retitled: (check, name) => ({ ...check, name }),
};

export const KINDS: readonly Kind<unknown>[] = [
  campaigns,
  monsters,
  ...RULESET_IDS.map((id) =>
    versioned(
      { name: `weapon.${id}`, noun: 'Weapons', most: LIMITS.weapons },
      weaponCollections[id],
    ),
  ),
  ...RULESET_IDS.map((id) =>
    versioned(
      { name: `ability.${id}`, noun: 'Abilities', most: LIMITS.abilities },
      abilityCollections[id],
    ),
  ),
  encounters,
  fights,
  tablePasses,
  checks,
];
