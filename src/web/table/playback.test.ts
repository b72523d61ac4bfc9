import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { bloodFight } from '../../../tests/support/script.ts';
import { blood, GM, Match, playBots, seededRandom, stamina } from '../../index.ts';
import { Playback, toldUpTo } from './playback.ts';
import { AFTER_NEWS_MS, isNews } from './recent.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A whole fight of bots, which reaches a screen in one push. */
function pushed(ruleset, weapon, { viewer = GM, entries = Infinity } = {}) {
  const fighters = ['Maren', 'Osk', 'Wren'].map((name) => ({
    name,
    weapons: [weapon],
    bot: 'smart',
  }));
  const match = new Match(ruleset, { ruleset: ruleset.id, fighters }, { random: seededRandom(3) });
  const before = match.view(viewer);
  playBots(match);
  const latest = { view: match.view(viewer), log: match.log(viewer).slice(-entries) };
  const playback = new Playback();
  playback.follow(before, latest);
  return { match, latest, playback };
}

const standing = ({ fight }) => [fight.round, fight.fighters.map(({ hp, down }) => [hp, down])];
const blind = { role: 'player', fighters: ['Maren'], hpHiddenSides: ['Osk', 'Wren'] };

test.each([
  ['Blood', blood, 'Axe', GM],
  ['Blood with HP hidden', blood, 'Axe', blind],
  ['Stamina', stamina, 'Knife', GM],
])(
  'in %s each move is shown in turn, with the round and HP that it left',
  (_, ruleset, weapon, viewer) => {
    const { match, latest, playback } = pushed(ruleset, weapon, { viewer });
    const shown = [];
    for (let place = playback.place.value; place; place = playback.place.value) {
      const { view, log } = toldUpTo(latest, place, (fight) => fight);
      expect(standing(view)).toEqual(standing(match.view(viewer, place.revision)));
      expect([view.result, log.at(-1).revision]).toEqual([null, place.revision]);
      shown.push(place.revision);
      vi.advanceTimersByTime(AFTER_NEWS_MS - 1);
      expect(playback.place.value).toBe(place);
      vi.advanceTimersByTime(1);
    }
    const moves = latest.log.filter(({ lines }) => lines.some(({ event }) => isNews(event)));
    expect(shown.length).toBeGreaterThan(2);
    // The last move comes with the fight as it stands.
    expect(shown).toEqual(moves.slice(0, -1).map(({ revision }) => revision));
  },
);

test('moves that are skipped do not come back', () => {
  const { playback } = pushed(blood, 'Axe');
  expect(playback.place.value).not.toBeNull();
  playback.skip();
  vi.runAllTimers();
  expect(playback.place.value).toBeNull();
});

test('with a gap in the log, the screen goes straight to the fight as it stands', () => {
  expect(pushed(blood, 'Axe', { entries: 8 }).playback.place.value).toBeNull();
});

test('a group that flees on one roll is shown as fled from that move on', () => {
  const goblins = { name: 'Goblin', side: 'foes', count: 3, damage: 1, abilities: ['Morale'] };
  const fight = bloodFight(
    { Ana: {}, Goblin: goblins, Orc: { side: 'foes' } },
    { lots: [1, 1, 1] },
  );
  const from = fight.match.view(GM);
  const fell = fight.edit({ kind: 'hp', fighter: 'Goblin 1', hp: 0 }).match.revision;
  const { match } = fight.roll('Goblin 2', 6, 6);
  const fledAt = (revision) =>
    toldUpTo({ view: match.view(GM), log: match.log(GM) }, { revision, from }, (seen) => seen)
      .view.fight.fighters.filter(({ fled }) => fled)
      .map(({ name }) => name);
  expect(fledAt(fell)).toEqual([]);
  expect(fledAt(match.revision)).toEqual(['Goblin 2', 'Goblin 3']);
});
