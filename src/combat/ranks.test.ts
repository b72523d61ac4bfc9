import { Match, seededRandom } from 'quillon';
import { describe, expect, test } from 'vitest';
import { d20 } from '../../examples/d20.ts';
import { bloodFight, SPECTATOR, staminaFight } from '../../tests/support/script.ts';

const [PARTY, FOES, BACK] = [{ side: 'party' }, { side: 'foes' }, { rank: 'back' }];
const ranks = (fight) =>
  fight
    .view()
    .fighters.map(({ rank }) => rank ?? 'none')
    .join(' ');
const doorway = (A = {}, rest = { frontage: 1 }) =>
  bloodFight({ A: { ...PARTY, ...A }, B: PARTY, X: FOES, Y: FOES, Z: { ...FOES, ...BACK } }, rest);
const targets = (fight, name) =>
  fight
    .options(name)
    .flatMap(({ kind, target }) => (kind === 'attack' ? target : []))
    .join('');

describe('an attack', () => {
  test.each([
    [{}, 'X'],
    [BACK, ''],
    [{ ...BACK, weapons: ['Spear'] }, 'X'],
    [{ ...BACK, weapons: ['Longbow'] }, 'XYZ'],
    [{ damage: [{ dice: 1, ranged: true }] }, 'XYZ'],
    [{ ...BACK, damage: '1d6' }, ''],
  ])('by %j can be aimed at "%s"', (sheet, legal) => {
    expect(targets(doorway(sheet), 'A')).toBe(legal);
  });

  test('from the back takes its Attack only from the weapon with reach', () => {
    const fight = doorway({ ...BACK, weapons: ['Axe', 'Spear'] }).attack('A', {
      roll: [1, 2, 3, 4],
    });
    expect(new Set(fight.options('A').map(({ hand }) => hand))).toEqual(new Set([1]));
  });

  test("lapses, if it is a monster's blow with no target", () => {
    const fight = doorway({ ...BACK, damage: [5, { dice: 1, ranged: true }, 5] });
    expect([fight.pick('A', { target: 'Z' }).hp('Z'), fight.awaited()]).toEqual([9, ['B']]);
  });

  test.each([
    ['Axe', 'A'],
    ['Longbow', 'B'],
  ])('with %s comes to %s, past a guard in the back rank', (weapon, target) => {
    const fight = bloodFight({
      A: PARTY,
      B: { ...PARTY, ...BACK, abilities: ['Guard'] },
      X: { weapons: [weapon] },
    });
    fight
      .wait('A')
      .pick('B', { ability: 'Guard' })
      .pick('B', { target: 'A' })
      .pick('X', { target: 'A' });
    expect(fight.view().turn.target).toBe(target);
  });
});

describe('a place in front', () => {
  const fell = (fight, fighter) => fight.edit({ kind: 'hp', fighter, hp: 0 });

  test('goes to the first who waits, and then to the back rank, which stays', () => {
    const fight = doorway();
    expect(ranks(fight)).toBe('front waiting front waiting back');
    expect(ranks(fell(fight, 'X'))).toBe('front waiting none front back');
    expect(ranks(fell(fight, 'Y'))).toBe('front waiting none none front');
    expect(ranks(fight.edit({ kind: 'hp', fighter: 'X', hp: 5 }))).toBe(
      'front waiting waiting none front',
    );
  });

  test("is given up by one who is hidden in the middle of a group's rule", () => {
    const Chant = { when: 'start', together: true, then: { heal: '1d4' } };
    const chanter = { side: 'cult', abilities: ['Chant'] };
    const { match } = bloodFight(
      { Ana: chanter, Bo: chanter, Cy: {} },
      { frontage: 2, abilities: { Chant } },
    ).edit({ kind: 'hide', fighter: 'Bo' });
    const { ruleset, position, random } = match;
    const imagined = ruleset.imagine(ruleset.view(position.state, { role: 'gm' }), random);
    expect(ruleset.key(imagined)).toBe(ruleset.key(position.state));
  });

  test('is not held by a hidden fighter', () => {
    const fight = doorway({ hidden: true });
    expect([ranks(fight), targets(fight, 'A')]).toEqual(['none front front waiting back', '']);
    expect(ranks(fight.edit({ kind: 'reveal', fighter: 'A' }))).toMatch(/^waiting front/);
  });

  test('can be given up, or taken from a friend, who then does not wait', () => {
    const fight = doorway().pick('A', { kind: 'rank' });
    expect(fight.latest()).toEqual(['A steps back.', 'B steps into the front rank.']);
    expect(fight.wait('B', 'X').labels('Y')).toEqual(['Move', 'Wait', 'Change places with X']);
    expect(ranks(fight.pick('Y', { kind: 'rank' }))).toBe('back front back front back');
  });

  test('is not offered up where that would be reversed at once, nor in a fight without ranks', () => {
    const hiddenArcher = { ...FOES, ...BACK, hidden: true };
    for (const fight of [
      bloodFight({ A: BACK, X: {} }, { frontage: 1 }),
      bloodFight({ A: PARTY, B: PARTY, X: FOES, Z: hiddenArcher }),
    ]) {
      expect(fight.options('A').map(({ kind }) => kind)).toEqual(['attack', 'move', 'wait']);
    }
  });

  test('is given by the game master, who can also change the frontage', () => {
    const fight = doorway().edit({ kind: 'rank', fighter: 'Z', rank: 'front' });
    expect(ranks(fight)).toBe('front waiting back waiting front');
    expect(ranks(fight.edit({ kind: 'frontage', frontage: null }))).toBe(
      'front front back front front',
    );
  });

  test('costs 1 to leave in Stamina, and the holder keeps the initiative', () => {
    const fight = staminaFight({
      A: { ...PARTY, ...BACK, initiative: 9 },
      B: PARTY,
      X: { initiative: 1 },
    });
    expect(fight.bid({ A: 0, B: 0, X: 0 }).labels('A')).toEqual(['Cede', 'Step forward']);
    expect([fight.pick('A', { kind: 'rank' }).stamina('A'), targets(fight, 'A')]).toEqual([9, 'X']);
  });

  test('is fought for in a game that says nothing of ranks', () => {
    const fighters = [{ name: 'A', ...PARTY, ...BACK }, { name: 'B', ...PARTY }, { name: 'X' }];
    const match = new Match(d20, { ruleset: 'd20', fighters }, { random: seededRandom(1) });
    expect(match.requests()[0].options.map(({ label }) => label)).toEqual(['Step forward']);
  });
});

describe('a surprised side', () => {
  test('loses its turns in round 1 alone', () => {
    const fight = doorway({}, { surprised: 'party' });
    expect(fight.story()).toContain('A is surprised, and loses the turn.');
    expect([fight.awaited(), fight.wait('X', 'Y', 'Z').awaited()]).toEqual([['X'], ['A']]);
  });

  test('makes no bid, and the one bid waits for round 2', () => {
    const options = { bidding: 'once', opening: 'free' };
    const fight = staminaFight({ A: { initiative: 9 }, X: {} }, { surprised: 'A', options });
    expect(fight.asked()).toEqual(['X: bid']);
    expect(fight.bid({ X: 0 }).cede('X').asked()).toEqual(['A: bid', 'X: bid']);
    expect(fight.bid({ A: 0, X: 0 }).cede('A', 'X').asked()).toEqual(['A: action']);
  });
});

describe('morale', () => {
  const goblin = { ...FOES, abilities: ['Morale'] };
  const band = (more = {}, rest = {}) =>
    bloodFight(
      { A: {}, G1: goblin, G2: goblin, G3: goblin, G4: goblin, Chief: FOES, ...more },
      rest,
    ).edit({ kind: 'hp', fighter: 'G1', hp: 0 });

  test('is one roll and one line for a group, which takes no places on its way out', () => {
    const fight = band({}, { frontage: 2 });
    expect(fight.roll('G2', 6, 6).latest()).toEqual([
      'Morale: G2 rolls 12 on 2d6>7 for a group of 3, and they flee.',
      'Chief steps into the front rank.',
    ]);
    expect(fight.view().fighters.filter(({ fled }) => fled)).toHaveLength(3);
  });

  test('that holds is spent for all', () => {
    const fight = band().roll('G2', 1, 1).edit({ kind: 'hp', fighter: 'G2', hp: 0 });
    expect(fight.asked()).toEqual(['A: turn']);
  });

  test('is rolled by the first in sight, and serves the hidden too', () => {
    const fight = band({ G2: { ...goblin, hidden: true } }).roll('G3', 6, 6);
    expect(fight.latest(SPECTATOR)).toEqual([
      'Morale: G3 rolls 12 on 2d6>7 for a group of 2, and they flee.',
    ]);
    expect(fight.fighter('G2')).toMatchObject({ fled: true, hidden: true });
  });

  test('sets off other rules only once all have fled', () => {
    const abilities = { Fury: { when: 'friend-down', if: 'side-halved', then: { heal: 1 } } };
    const fight = band({ Chief: { ...FOES, hp: 1, maxHp: 9, abilities: ['Fury'] } }, { abilities });
    expect(fight.roll('G2', 6, 6).hp('Chief')).toBe(1 + 3 + 1);
  });

  test('does not fire on a retreat, which reveals nobody', () => {
    const fight = bloodFight({ A: {}, G1: goblin, G2: goblin, G3: { ...goblin, hidden: true } });
    expect(fight.edit({ kind: 'retreat', side: 'foes' }).latest()).toEqual([
      'Retreat: all of foes who stand leave the fight.',
      'Victory for A.',
    ]);
    expect(fight.fighter('G3')).toMatchObject({ fled: true, hidden: true });
  });
});

test('a fighter may flee only until it declares something', () => {
  const fight = doorway();
  expect([fight.view().mayFlee, fight.pick('A', { kind: 'attack' }).view().mayFlee]).toEqual([
    'A',
    undefined,
  ]);
});
