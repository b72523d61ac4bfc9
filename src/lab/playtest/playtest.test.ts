import { describe, expect, test } from 'vitest';
import { recordOf } from '../../../tests/support/playtests.ts';
import { script } from '../../../tests/support/script.ts';
import { stored } from '../../../tests/support/stored.ts';
import { playBots } from '../../bots/play.ts';
import { scenarioOf } from '../../content/rulebook.ts';
import { range } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { makeRecord, parseRecord } from '../../match/record.ts';
import { blood } from '../../rulesets/blood/index.ts';
import { rulesets } from '../../rulesets/index.ts';
import { solve, solveFrom } from '../../solve/solve.ts';
import { playtest } from './playtest.ts';
import { playtestSections } from './sections.ts';

const terms = { ruleset: 'blood' };
const maren = { name: 'Maren', hp: 4, initiative: 6, weapons: ['Spear'] };
const osk = { name: 'Osk', hp: 4, initiative: 1, weapons: ['Axe'] };
const duel = { ruleset: 'blood', fighters: [maren, osk] };
const againstBot = { ruleset: 'blood', fighters: [maren, { ...osk, bot: 'smart' }] };

const study = (records, rulebook = terms) => playtest({ terms: rulebook, records });
const studyOne = ({ match }, rulebook = terms) => study([makeRecord(match)], rulebook);
const wordsOf = (found) =>
  playtestSections(found)
    .flatMap(({ sentences }) => sentences)
    .join('\n');
const choice = ({ choices }, wanted) => choices.find(({ name }) => name === wanted);
const figure = ({ predictions }, wanted) => predictions.find((one) => one.figure === wanted);
const many = (count, data, settings = {}) =>
  range(1, count).map((seed) => recordOf(data, { ...settings, seed }));

/** Answers as the `smart` bot would, from what the fighter can see. */
const likeTheBot = ({ fighter, kind, options }, match) =>
  match.ruleset.tactics.smart.choose(
    match.view({ role: 'player', fighters: [fighter] }).fight,
    { fighter, kind, options: options.map(({ pick }) => pick) },
    match.random,
  );

describe('what counts', () => {
  test('a pick that was undone does not', () => {
    const found = studyOne(
      script(duel).pick('Maren', { kind: 'wait' }).undo().pick('Maren', { kind: 'move' }),
    );
    expect(found.picks.made).toBe(1);
    expect(choice(found, 'Wait')).toMatchObject({ offered: 1, taken: 0 });
    expect(choice(found, 'Move')).toMatchObject({ offered: 1, taken: 1 });
  });

  test('nor does one with no other option', () => {
    const fight = script(duel).pick('Maren', { kind: 'attack' }).roll('Maren', 1, 1);
    if (fight.asked().includes('Maren: assign')) fight.pick('Maren', { kind: 'assign' });
    expect(studyOne(fight).picks.made).toBe(1);
  });

  test('nor a bot’s, once it has been handed a person’s fighter', () => {
    const begun = makeRecord(script(againstBot).pick('Maren', { kind: 'move' }).match);
    const match = parseRecord(begun, rulesets, seededRandom(1));
    match.control('Maren', 'smart');
    playBots(match);
    expect(match.result).not.toBeNull();
    expect(studyOne({ match }).picks.made).toBe(1);
  });

  test('a person’s picks do, for a fighter that was taken from its bot', () => {
    const fight = script(againstBot).pick('Maren', { kind: 'move' });
    fight.match.control('Osk', null);
    expect(studyOne(fight.pick('Osk', { kind: 'move' })).picks.made).toBe(2);
  });

  test('a fight counts once, at its latest, whatever its fighters are called', () => {
    const whole = recordOf(duel, { seed: 3 });
    const earlier = { ...whole, steps: whole.steps.slice(0, 2) };
    const renamed = JSON.parse(JSON.stringify(whole).replaceAll('Maren', 'Ada'));
    const found = study([earlier, whole, renamed]);
    expect(found.fights).toMatchObject({ counted: 1, unfinished: 0, leftOut: { repeated: 2 } });
    expect(found.picks).toEqual(study([whole]).picks);
  });

  test('bots’ fights, other rulesets and other games are left out, and it says so', () => {
    const bots = { ...duel, fighters: duel.fighters.map((one) => ({ ...one, bot: 'smart' })) };
    const found = study([
      recordOf(bots),
      recordOf({ ...duel, stats: { Luck: 1 } }),
      stored('stamina-unfinished.record.json'),
    ]);
    expect(found.fights).toMatchObject({
      counted: 0,
      leftOut: { noPerson: 1, otherGame: 1, otherRuleset: 1 },
    });
    expect(wordsOf(found)).toMatch(
      /no fight of this game[\s\S]*1 record was left out, as it is of another ruleset/,
    );
  });

  test('an unfinished or edited fight gives its picks, but no length or result', () => {
    const unfinished = script(duel).pick('Maren', { kind: 'wait' });
    const edited = script(duel)
      .pick('Maren', { kind: 'move' })
      .edit({ kind: 'hp', fighter: 'Osk', hp: 0 });
    const found = study([unfinished, edited].map(({ match }) => makeRecord(match)));
    expect(found).toMatchObject({
      fights: { counted: 2, unfinished: 1, edited: 1 },
      picks: { made: 2 },
      predictions: [],
    });
  });

  test('a damaged record is refused by its place', () => {
    const record = recordOf(duel);
    expect(() => study([record, { ...record, steps: [{ kind: 'roll', faces: [1] }] }])).toThrow(
      'records[1].steps[0]  This is a roll, but',
    );
  });
});

describe('the rulebook', () => {
  const club = { attack: [1, 1, 2, 2, 3, 4], defense: [0, 1, 1, 2, 2, 3] };
  const rulebook = {
    ruleset: 'blood',
    starters: false,
    weapons: { Club: club, Staff: club },
    classes: { Knight: [{ weapons: ['Club'] }, { hp: 1 }], Monk: [{ weapons: ['Staff'] }] },
  };
  const { starters: _starters, ...rules } = rulebook;
  const knights = () =>
    script(
      scenarioOf(rules, {
        fighters: [6, 1].map((initiative) => ({
          name: `Sam ${initiative}`,
          hp: 2,
          initiative,
          class: { Knight: 2 },
        })),
      }),
    ).pick('Sam 6', { kind: 'wait' });

  test('what no fight had is named, and a fighter is known by its class', () => {
    const found = studyOne(knights(), rulebook);
    expect(found.fights.outdated).toBe(0);
    expect(found.absent).toEqual({ weapons: ['Staff'], classes: ['Monk'], abilities: [] });
    expect(found.costly[0]).toMatchObject({
      by: 'a Knight 2 at 3 HP',
      better: 'Attack a Knight 2 at 3 HP',
    });
    expect(JSON.stringify(found)).not.toMatch(/Sam|Fighter #/);
  });

  test('a fight under an older version counts, and it says what has changed', () => {
    const weapons = { ...rulebook.weapons, Club: { ...club, attack: [1, 1, 2, 2, 3, 9] } };
    const found = studyOne(knights(), { ...rulebook, weapons });
    expect(found.fights).toMatchObject({ counted: 1, outdated: 1 });
    expect(wordsOf(found)).toContain('Club: Attack 1 1 2 2 3 4 becomes 1 1 2 2 3 9.');
  });
});

describe('good play', () => {
  test('in a solved duel, a pick costs just what it gives up', () => {
    const { score } = solve(blood, duel);
    const fight = script(duel).pick('Maren', { kind: 'wait' });
    const after = solveFrom(blood, fight.match.position.state).score;
    const found = studyOne(fight);
    expect(found.costly).toEqual([
      {
        by: 'a fighter with a Spear at 4 HP',
        round: 1,
        picked: 'Wait',
        better: 'Attack a fighter with an Axe at 4 HP',
        cost: expect.closeTo(score - after, 6),
        interval: null,
      },
    ]);
    expect(choice(found, 'Attack').compared).toEqual({ offered: 1, taken: 0, expected: 1 });
  });

  test('it does not see a hidden foe', () => {
    const lurker = {
      name: 'Troll',
      side: 'Osk',
      hp: 50,
      initiative: 2,
      damage: '3d6',
      hidden: true,
    };
    const waitIn = (fighters) =>
      studyOne(script({ ...duel, fighters }).pick('Maren', { kind: 'wait' })).costly;
    expect(waitIn([maren, osk, lurker])).toEqual(waitIn([maren, osk]));
  });

  test('nor a sealed pick', { tags: ['slow'] }, () => {
    const fighters = ['Ada', 'Bo'].map((name, place) => ({
      name,
      hp: 4,
      stamina: 6,
      initiative: place + 5,
      weapons: ['Knife'],
    }));
    const bidAgainst = (amount) => {
      const fight = script({
        ruleset: 'stamina',
        fighters: [fighters[0], { ...fighters[1], bot: 'smart' }],
      });
      fight.pick('Ada', { amount: 5 }).pick('Bo', { amount });
      return studyOne(fight, { ruleset: 'stamina' });
    };
    expect(bidAgainst(0).costly).toHaveLength(1);
    expect(bidAgainst(2)).toEqual(bidAgainst(0));
  });

  test('in a crowd, a blunder is measured twice and given with its interval', {
    tags: ['slow'],
  }, () => {
    const fighters = [
      { ...maren, hp: 1 },
      { ...osk, hp: 1, side: 'foes' },
      { ...osk, name: 'Wren', hp: 1, initiative: 2, side: 'foes' },
    ];
    const { picks, costly } = studyOne(
      script({ ...duel, fighters }).pick('Maren', { kind: 'wait' }),
    );
    expect(picks).toEqual({ made: 1, solved: 0, sampled: 1, unlike: 1, playedOut: 1 });
    expect(costly[0].interval[0]).toBeGreaterThan(0);
  });

  test('a pick that is as good as the bot’s is not reported by luck', { tags: ['slow'] }, () => {
    const twins = ['Osk', 'Wren'].map((name) => ({ ...osk, name, side: 'foes', bot: 'smart' }));
    const records = range(8, 15).flatMap((hp) =>
      twins.map(({ name }) =>
        makeRecord(
          script(
            { ...duel, fighters: [{ ...maren, hp, maxHp: 15 }, ...twins] },
            { lots: [1, 1] },
          ).pick('Maren', { target: name }).match,
        ),
      ),
    );
    expect(study(records)).toMatchObject({ picks: { made: 16, playedOut: 8 }, costly: [] });
  });
});

describe('conclusions', { tags: ['slow'] }, () => {
  test('a few fights bear none, however badly they are played', () => {
    const found = study(many(4, againstBot));
    expect(found.choices.filter(({ leaning }) => leaning)).toEqual([]);
    expect(wordsOf(found)).toMatch(
      /only 4 fights[\s\S]*too few to say[\s\S]*too few fights to test/,
    );
  });

  test('many careless ones show a habit, and worse results than predicted', () => {
    const found = study(many(60, againstBot));
    expect(choice(found, 'Attack').leaning).toBe('less');
    expect(figure(found, 'people').predicted).toBeCloseTo(solve(blood, duel).score, 1);
    expect(wordsOf(found)).toContain('People did worse against bots than good play does');
  });

  test('people who play well are found to', () => {
    const found = study(many(60, againstBot, { choose: likeTheBot }));
    expect(found.costly).toEqual([]);
    expect(found.choices.filter(({ leaning }) => leaning)).toEqual([]);
    expect(wordsOf(found)).toContain('no sure difference from the prediction');
  });
});
