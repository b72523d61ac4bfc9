import { describe, expect, test } from 'vitest';
import { parseShape } from '../core/shapes.ts';
import { builtIn } from '../rulesets/index.ts';
import { newCampaign } from './campaign.ts';
import { errandFor } from './errands.ts';
import { revised, writtenOf } from './growth.ts';
import { CampaignLog } from './log.ts';
import { packOf } from './pack.ts';
import { wish } from './wishes.ts';
import { workedOut } from './working-out.ts';

/** A campaign in which every die is scripted, and each step is read back from its JSON. */
function camp(start) {
  const ruleset = builtIn(start.ruleset ?? 'blood');
  let log = new CampaignLog(newCampaign({ id: 'c', name: 'Mill', ruleset: 'blood', ...start }));
  const take = (step) => {
    log = CampaignLog.parse(JSON.parse(JSON.stringify(log.with(step, log.revision))));
    return log.campaign.errands?.at(-1)?.told.join(' ');
  };
  return {
    step: (step) => take(workedOut(ruleset, log.campaign, step)),
    wish(character, asked, faces = []) {
      const left = [...faces];
      const random = { below: () => (left.shift() ?? expect.unreachable('An unscripted die')) - 1 };
      const request = { character, wish: parseShape(wish, asked) };
      const told = take(errandFor(ruleset, log.campaign, request, random));
      expect(left).toEqual([]);
      return told;
    },
    sheet: (id) => log.campaign.party.find((one) => one.id === id),
    pack: (id) => packOf(ruleset, log.campaign, id),
    get campaign() {
      return log.campaign;
    },
  };
}

const brann = { name: 'Brann', id: 'b', hp: 3, maxHp: 12, weapons: ['Spear'] };
const ila = { name: 'Ila', id: 'i', hp: 5, maxHp: 8, weapons: ['Dagger'], items: { Potion: 2 } };
const drink = { kind: 'use', item: 'Potion' };
const fullRest = { kind: 'rest', rest: 'full' };

describe('using an item', () => {
  test('a potion heals by its roll, up to the maximum, and is gone for good', () => {
    const party = camp({ party: [brann, ila] });
    expect(party.wish('i', { ...drink, on: 'b' }, [4])).toMatch(/Ila uses Potion.*Brann.*4/);
    expect([party.sheet('b').hp, party.sheet('i').items]).toEqual([7, { Potion: 1 }]);
    party.wish('i', drink, [6]);
    expect(party.sheet('i')).toMatchObject({ hp: 8 });
    party.step(fullRest);
    expect(party.pack('i').items).toEqual([]);
    expect(() => party.wish('i', drink)).toThrow('Unknown item "Potion"');
  });

  test('Stamina has a potion too, and between fights it costs no stamina', () => {
    const party = camp({ ruleset: 'stamina', party: [{ ...ila, weapons: ['Knife'] }] });
    expect(party.wish('i', drink, [2])).toMatch(/^Ila uses Potion\. /);
    expect(party.sheet('i')).toMatchObject({ hp: 7, items: { Potion: 1 } });
  });

  test('no rule of a start, a turn or a round fires meanwhile', () => {
    const abilities = { Blessed: { when: 'start', uses: 1, then: { heal: 3 } } };
    const cursed = { ...ila, abilities: ['Blessed', 'Regeneration'], conditions: ['Poisoned'] };
    const party = camp({ abilities, party: [{ ...cursed, initiative: undefined }] });
    party.wish('i', drink, [1]);
    expect(party.sheet('i')).toMatchObject({ hp: 6, conditions: ['Poisoned'] });
    expect(party.sheet('i').spent).toBeUndefined();
  });

  test('amounts, pools, cures and checks all go by the rules, in Stamina too', () => {
    const Scroll = {
      when: 'action',
      uses: 1,
      cost: 2,
      spend: { Faith: 'any' },
      roll: '(spent)d6',
      then: [
        { heal: 'roll + Wits', to: 'friends' },
        { cure: 'Poisoned', to: 'friend' },
      ],
    };
    const party = camp({
      ruleset: 'stamina',
      stats: { Wits: 1 },
      pools: { Faith: { max: 3 } },
      abilities: { Scroll },
      party: [
        { ...brann, weapons: ['Greataxe'], conditions: ['Poisoned'] },
        { ...ila, hp: 1, maxHp: 20, weapons: ['Greataxe'], items: { Scroll: 1 } },
      ],
    });
    expect(party.pack('i').items[0].uses).toMatchObject([{ picks: 1, spends: 3 }]);
    const read = { kind: 'use', item: 'scroll', on: ['b'] };
    expect(() => party.wish('i', { ...read, spend: 4 })).toThrow('cannot be used in that way');
    party.wish('i', { ...read, spend: 2 }, [2, 3]);
    expect([party.sheet('b').hp, party.sheet('b').conditions]).toEqual([9, undefined]);
    expect(party.sheet('i')).toMatchObject({ hp: 7, pools: { Faith: 1 } });
  });

  test('what needs a foe, or would not last, is not offered', () => {
    const Haste = { when: 'action', uses: 1, then: { give: 'Rage', rounds: 2 } };
    const items = { Firebolt: 1, Guard: 1, Haste: 1, Rope: 1 };
    const party = camp({ abilities: { Haste }, party: [{ ...ila, items }] });
    expect(party.pack('i').items.map(({ uses }) => uses)).toEqual([[], [], [], []]);
    expect(() => party.wish('i', { kind: 'use', item: 'Firebolt' })).toThrow('no use outside');
  });

  test('a test that fails keeps the item', () => {
    const Tonic = { when: 'action', if: 'bloodied', uses: 1, then: { heal: 2 } };
    const party = camp({ abilities: { Tonic }, party: [{ ...ila, items: { Tonic: 1 } }] });
    expect(() => party.wish('i', { kind: 'use', item: 'Tonic' })).toThrow('cannot use Tonic now');
  });

  test('a Potion that is an ability is drunk once, and no rest refills it', () => {
    const party = camp({ party: [{ ...brann, abilities: ['Potion', 'Firebolt'] }] });
    party.wish('b', drink, [2]);
    party.step({
      kind: 'character',
      character: { ...party.sheet('b'), spent: { Potion: 1, Firebolt: 2 } },
    });
    party.step(fullRest);
    expect(party.sheet('b')).toMatchObject({ hp: 12, spent: { Potion: [1] } });
    expect([party.sheet('b').spent.Firebolt, party.pack('b').items]).toEqual([undefined, []]);
  });

  test('a second tap is refused', () => {
    const party = camp({ party: [ila] });
    party.wish('i', { ...drink, had: 2 }, [1]);
    expect(() => party.wish('i', { ...drink, had: 2 })).toThrow('has changed meanwhile');
  });
});

describe('belongings', () => {
  test('a partly used item keeps its count of uses when it is given', () => {
    const Salve = { when: 'action', uses: 3, then: { heal: 1 } };
    const party = camp({ abilities: { Salve }, party: [brann, { ...ila, items: { Salve: 2 } }] });
    party.wish('i', { kind: 'use', item: 'Salve' });
    expect(party.wish('i', { kind: 'give', item: 'Salve', to: 'b' })).toBe(
      'Ila gives Salve to Brann.',
    );
    expect([party.sheet('i').spent, party.sheet('b').spent]).toEqual([{ Salve: [1] }, undefined]);
    party.wish('i', { kind: 'give', item: 'Salve', to: 'b' });
    party.step(fullRest);
    expect(party.sheet('b')).toMatchObject({ items: { Salve: 2 }, spent: { Salve: [1] } });
    expect([party.sheet('i').items, party.sheet('i').spent]).toEqual([undefined, undefined]);
  });

  test('a weapon that is handed out is wielded, and the old one goes to a friend with its ammunition', () => {
    const weapons = { Dart: { attack: [1, 1], defense: [0, 0], uses: 3 } };
    const thrower = { ...brann, weapons: ['Dart'], spentAttacks: { Dart: [2] } };
    const party = camp({ weapons, party: [thrower, ila] });
    expect(() => party.wish('b', { kind: 'wield', weapons: ['Axe'] })).toThrow('Unknown weapon');
    party.wish('b', { kind: 'receive', item: 'axe' });
    expect(() => party.wish('b', { kind: 'wield', weapons: ['Axe', 'Axe'] })).toThrow(
      'only 1 of Axe',
    );
    party.wish('b', { kind: 'wield', weapons: ['Axe'] });
    expect(party.sheet('b')).toMatchObject({ weapons: ['Axe'], carries: ['Dart'] });
    party.wish('b', { kind: 'give', item: 'Dart', to: 'i' });
    expect([party.sheet('b').carries, party.sheet('b').spentAttacks]).toEqual([
      undefined,
      undefined,
    ]);
    expect(party.sheet('i')).toMatchObject({ carries: ['Dart'], spentAttacks: { Dart: [2] } });
  });

  test('in Stamina a weapon that is put down becomes an item', () => {
    const party = camp({ ruleset: 'stamina', party: [{ ...brann, weapons: ['Greataxe', 'Bow'] }] });
    party.wish('b', { kind: 'wield', weapons: ['Bow'] });
    expect(party.sheet('b')).toMatchObject({ weapons: ['Bow'], items: { Greataxe: 1 } });
    party.wish('b', { kind: 'wield', weapons: ['Greataxe', 'Bow'] });
    expect(party.sheet('b').items).toBeUndefined();
  });

  test('nobody gives more than it has, or to one who is hidden, away or dead', () => {
    const others = [{ hidden: true }, { status: 'away' }, { status: 'dead' }].map(
      (keys, place) => ({
        ...brann,
        ...keys,
        name: `Other ${place}`,
        id: `${place}`,
      }),
    );
    const party = camp({ party: [brann, ila, ...others] });
    expect(party.pack('i').friends).toEqual([{ id: 'b', name: 'Brann', health: '3 of 12 HP' }]);
    const gift = { kind: 'give', item: 'Potion', to: 'b' };
    expect(() => party.wish('i', { ...gift, count: 3 })).toThrow('Ila has only 2 of Potion.');
    for (const { id } of others)
      expect(() => party.wish('i', { ...gift, to: id })).toThrow('Nobody');
  });
});

test('an errand is taken back alone, unless a later one stands on it', () => {
  const party = camp({ party: [brann, ila] });
  party.wish('i', drink, [2]);
  party.wish('i', { kind: 'journal', text: 'The miller lies.' });
  party.wish('b', { kind: 'rank', rank: 'back' });
  party.wish('i', drink, [1]);
  expect(() => party.step({ kind: 'take-back', errand: 0 })).toThrow('Ila has changed since.');
  party.step({ kind: 'take-back', errand: 3 });
  party.step({ kind: 'take-back', errand: 0 });
  expect(party.campaign.party).toEqual([
    { ...brann, rank: 'back' },
    { ...ila, journal: 'The miller lies.' },
  ]);
});

describe('a character with a class', () => {
  const rules = {
    stats: { Might: 0 },
    pools: {
      Magic: { max: 'Wizard' },
      Luck: { max: 2, refill: 'partial' },
      Soul: { max: 2, refill: 'never' },
    },
    baseline: { hp: '6 + Might' },
    classes: {
      Fighter: [
        { hp: 2, weapons: ['Spear'] },
        { hp: '1d8', stats: { Might: 1 }, baseDefense: 1, abilities: ['Rage'] },
        { hp: '1d8' },
      ],
      Wizard: [{ abilities: ['Firebolt'] }],
    },
  };
  const level = { kind: 'level', class: 'fighter' };
  function veteran(changes = {}) {
    const party = camp(rules);
    party.step({ kind: 'character', character: { name: 'Brann', id: 'b', class: { Fighter: 1 } } });
    party.step({ kind: 'character', character: { ...party.sheet('b'), ...changes } });
    return party;
  }

  test('is made by naming it', () => {
    expect(veteran().sheet('b')).toMatchObject({ hp: 8, weapons: ['Spear'] });
  });

  test('gains a level with its wounds, its weapons and the changes that fights have made', () => {
    const party = veteran({ hp: 7, maxHp: 10, baseDefense: 2, weapons: ['Axe'] });
    expect(party.wish('b', level, [5])).toBe(
      'Brann is now Fighter 2. The roll for HP is 5 on 1d8. The maximum HP is 16. Brann learns Rage.',
    );
    const kept = { baseDefense: 3, weapons: ['Axe'], stats: { Might: 1 }, abilities: ['Rage'] };
    expect(party.sheet('b')).toMatchObject({ hp: 13, maxHp: 16, ...kept });
    party.wish('b', level, [8]);
    expect(party.sheet('b')).toMatchObject({ hp: 21, maxHp: 24, class: { Fighter: 3 }, ...kept });
    expect(() => party.wish('b', level)).toThrow('Brann has every level of Fighter.');
    party.wish('b', { kind: 'level', class: 'Wizard' });
    expect(party.sheet('b')).toMatchObject({ hp: 21, maxHp: 24, abilities: ['Rage', 'Firebolt'] });
    expect(party.pack('b').pools[0]).toEqual({ name: 'Magic', now: 1, max: 1 });
  });

  test('follows newer classes and stats, and keeps what it rolled', () => {
    const party = veteran({ hp: 5, maxHp: 8 });
    party.wish('b', level, [8]);
    const [first, second, third] = rules.classes.Fighter;
    const Fighter = [
      { ...first, hp: 4 },
      { ...second, baseDefense: 2, abilities: ['Brutal'] },
      third,
    ];
    party.step({ kind: 'set', stats: { Might: 3 }, classes: { ...rules.classes, Fighter } });
    expect(party.sheet('b')).toMatchObject({
      hp: 19,
      maxHp: 22,
      baseDefense: 2,
      stats: { Might: 4 },
      abilities: ['Brutal'],
    });
    const shorter = { ...rules.classes, Fighter: [first] };
    expect(() => party.step({ kind: 'set', classes: shorter })).toThrow(/Brann.*only 1 level/);
  });

  test('keeps what it rolled through an edit, and what fights changed unless that is set', () => {
    const party = veteran({ baseDefense: 2 });
    party.wish('b', level, [8]);
    const edited = (keys, more = {}) => {
      const last = party.sheet('b');
      const entry = { ...writtenOf(builtIn('blood'), last), ...keys };
      const revision = { entry, wounds: 2, raise: 0, ...more };
      return revised(builtIn('blood'), party.campaign, last, revision, { below: () => 0 });
    };
    expect(edited({})).toMatchObject({ hp: 15, maxHp: 17, baseDefense: 3 });
    expect(edited({ stats: { Might: 2 } }, { raise: 1 })).toMatchObject({ hp: 18, maxHp: 20 });
    expect(edited({ class: { Fighter: 3 } })).toMatchObject({ maxHp: 18 });
    expect(edited({ baseDefense: 0 })).toMatchObject({ baseDefense: 1 });
  });

  test('has its pools back by the refill of each', () => {
    const party = veteran({ pools: { Magic: 0, Luck: 0, Soul: 1 } });
    party.wish('b', { kind: 'level', class: 'Wizard' });
    party.step({
      kind: 'character',
      character: { ...party.sheet('b'), pools: { Magic: 0, Luck: 0, Soul: 1 } },
    });
    const now = () => party.pack('b').pools.map(({ now }) => now);
    party.step({ kind: 'rest', rest: 'partial' });
    expect(now()).toEqual([0, 2, 1]);
    party.step(fullRest);
    expect(now()).toEqual([1, 2, 1]);
  });
});
