import { describe, expect, test } from 'vitest';
import { bloodFight, SPECTATOR } from '../../../tests/support/script.ts';

const archer = { weapons: ['Longbow'], initiative: 5 };
const guardAt = (initiative) => ({ weapons: ['Spear'], initiative });
const loosed = (guard, options = {}) =>
  bloodFight({ Archer: archer, Guard: guard }, { options }).attack('Archer', {
    roll: [3, 4],
    toAttack: 4,
  });

test('a Longbow rolling 3 and 4 can deal 5 at initiative -2, with no Defense', () => {
  const fight = bloodFight({ Archer: archer, Guard: guardAt(4) }).attack('Archer', {
    roll: [3, 4],
  });
  expect(fight.labels('Archer')[0]).toBe('Attack 5, Aim -2 (dice 4 and 3)');
  fight.pick('Archer', { attackFace: 4 });
  expect(fight.latest()).toEqual(['Archer aims Attack 5 at Guard, to land at count 3.']);
  expect(fight.view().shots).toEqual([{ shooter: 'Archer', target: 'Guard', attack: 5, count: 3 }]);
  expect(fight.fighter('Archer').defense).toBe(0);
});

test('a shot lands after a turn at its own count, and meets the Defense from it', () => {
  const fight = loosed(guardAt(3)).attack('Guard', { roll: [1, 6], toAttack: 1 });
  expect(fight.latest()).toContain(
    "Archer's shot deals 1 to Guard (9 HP left): Attack 5 against Defense 4.",
  );
});

test('a shot lands before a turn at a lower count', () => {
  const fight = loosed(guardAt(2));
  expect(fight.hp('Guard')).toBe(5);
  expect(fight.awaited()).toEqual(['Guard']);
});

test('a shot with Aim 0 lands at once, ahead of a tied turn', () => {
  const fight = bloodFight(
    { Archer: { weapons: ['Crossbow'], initiative: 3 }, Guard: guardAt(3) },
    { lots: [2] },
  ).attack('Archer', { roll: [5, 6], toAttack: 6 });
  expect(fight.latest()).toEqual(["Archer's shot deals 6 to Guard (4 HP left)."]);
});

test('counts go below 0, and every shot lands within its round', () => {
  const fight = bloodFight({ Guard: guardAt(4), Archer: { ...archer, initiative: 1 } })
    .wait('Guard')
    .attack('Archer', { roll: [1, 1], toAttack: 1 });
  expect(fight.latest()).toEqual([
    'Archer aims Attack 3 at Guard, to land at count -2.',
    "Archer's shot deals 3 to Guard (7 HP left).",
    'Round 2.',
  ]);
});

describe('two archers', () => {
  const volley = (second, hp = 10) =>
    bloodFight({ Ana: { ...archer, hp }, Bo: { ...archer, initiative: 4, hp } })
      .attack('Ana', { roll: [6, 1], toAttack: 6 })
      .attack('Bo', second)
      .latest()
      .slice(1);

  test('shots at one count land in the order loosed, and a fallen shooter loses its own', () => {
    expect(volley({ roll: [6, 3], toAttack: 6 }, 6)).toEqual([
      "Ana's shot deals 6 to Bo.",
      'Bo goes down.',
      'Victory for Ana.',
    ]);
  });

  test('a later shot with a quicker aim lands first', () => {
    expect(volley({ roll: [6, 6], toAttack: 6 })[0]).toMatch(/^Bo's shot/);
  });
});

describe('a shot in a larger fight', () => {
  const aimed = () =>
    bloodFight({
      Archer: { ...archer, side: 'us', hp: 5 },
      Osk: { side: 'us', initiative: 4 },
      Guard: { side: 'them', initiative: 3, hp: 5 },
      Cook: { side: 'them', initiative: 1 },
    }).attack('Archer', { target: 'Guard', roll: [3, 4], toAttack: 4 });
  const fell = (target) => ({ target, roll: [6, 6], toAttack: 6 });

  test('is lost if its shooter is down', () => {
    const fight = aimed().wait('Osk').attack('Guard', fell('Archer'));
    expect(fight.latest()).toContain("Archer's shot at Guard is lost with its shooter.");
    expect(fight.hp('Guard')).toBe(5);
  });

  test('is lost if its target is down', () => {
    expect(aimed().attack('Osk', fell('Guard')).latest()).toContain(
      "Archer's shot at Guard finds nobody to hit.",
    );
  });

  test.each(['Archer', 'Guard'])('is lost at once if %s is removed', (fighter) => {
    expect(aimed().edit({ kind: 'remove', fighter }).view().shots).toEqual([]);
  });

  test('flies on if a bystander is removed', () => {
    expect(aimed().edit({ kind: 'remove', fighter: 'Cook' }).view().shots).toHaveLength(1);
  });

  test('is neither shown nor landed if its target is hidden', () => {
    const fight = aimed().edit({ kind: 'hide', fighter: 'Guard' });
    expect(fight.view(SPECTATOR).shots).toEqual([]);
    expect(fight.wait('Osk', 'Guard').hp('Guard')).toBe(5);
  });

  test('reveals a hidden shooter as it lands', () => {
    const fight = aimed().edit({ kind: 'hide', fighter: 'Archer' });
    expect(fight.view(SPECTATOR).shots).toEqual([]);
    expect(fight.wait('Osk', 'Guard').latest()).toContain('Archer appears!');
  });
});

describe('shotSpoiledBy', () => {
  const hurt = (fight) => fight.attack('Guard', { roll: [1, 1], toAttack: 1 });
  const move = (fight) => fight.pick('Guard', { kind: 'move' });
  const edit = (change) => (fight) => fight.edit(change).wait('Guard');

  test.each([
    ['a wound', [], hurt, 6],
    ['a wound', ['hurt'], hurt, 10],
    ['a wound', ['moved'], hurt, 6],
    ['a move', ['hurt'], move, 5],
    ['a move', ['moved'], move, 10],
    ['a wait', ['moved'], (fight) => fight.wait('Guard'), 5],
    ['a target marked as moved', ['moved'], edit({ kind: 'moved', fighter: 'Guard' }), 10],
    ['a shooter marked as moved', ['moved'], edit({ kind: 'moved', fighter: 'Archer' }), 5],
    ['HP that is taken away', ['hurt'], edit({ kind: 'hp', fighter: 'Archer', hp: 9 }), 10],
    ['HP that stays the same', ['hurt'], edit({ kind: 'hp', fighter: 'Archer', hp: 10 }), 5],
  ])('%s under %j', (_what, shotSpoiledBy, act, left) => {
    expect(act(loosed(guardAt(4), { shotSpoiledBy })).hp('Guard')).toBe(left);
  });

  test('a blow that does no damage spoils nothing', () => {
    const fight = bloodFight(
      { Archer: { ...archer, baseDefense: 1 }, Guard: guardAt(4) },
      { options: { shotSpoiledBy: ['hurt'] } },
    ).attack('Archer', { roll: [3, 4], toAttack: 4 });
    expect(hurt(fight).hp('Guard')).toBe(6);
  });

  test('says why the shot was lost', () => {
    const options = { shotSpoiledBy: ['hurt', 'moved'] };
    expect(hurt(loosed(guardAt(4), options)).story()).toContain(
      "Archer's shot at Guard is spoiled by the wound.",
    );
    expect(move(loosed(guardAt(4), options)).story()).toContain(
      "Archer's shot at Guard is spoiled: the target moved.",
    );
  });
});

describe('of two shots in flight', () => {
  const both = () =>
    bloodFight(
      { Ana: archer, Bo: { ...archer, initiative: 4 }, Cy: guardAt(3), Di: guardAt(2) },
      { options: { shotSpoiledBy: ['moved'] } },
    )
      .attack('Ana', { target: 'Cy', roll: [3, 3], toAttack: 3 })
      .attack('Bo', { target: 'Di', roll: [3, 3], toAttack: 3 });
  const shooters = (fight) => fight.view().shots.map(({ shooter }) => shooter);

  test('one lands, and the other flies on', () => {
    expect(shooters(both().wait('Cy'))).toEqual(['Bo']);
  });

  test.each([
    [{ kind: 'moved', fighter: 'Cy' }, 'Cy is marked as moved.', 'is spoiled: the target moved'],
    [
      { kind: 'remove', fighter: 'Ana' },
      'Ana is removed from the fight.',
      'is lost with its shooter',
    ],
    [{ kind: 'remove', fighter: 'Cy' }, 'Cy is removed from the fight.', 'finds nobody to hit'],
  ])('%j loses only the one', (edit, line, loss) => {
    const fight = both().edit(edit);
    expect(fight.latest()).toEqual([line, `Ana's shot at Cy ${loss}.`]);
    expect(shooters(fight)).toEqual(['Bo']);
  });
});
