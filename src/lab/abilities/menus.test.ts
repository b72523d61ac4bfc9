import fc from 'fast-check';
import { expect, test } from 'vitest';
import { effectNames } from '../../combat/abilities/vocabulary.ts';
import { vocabularyOf } from '../../content/tables/abilities.ts';
import { usualOptions } from '../../core/described.ts';
import { builtIn } from '../../rulesets/index.ts';
import { additionMenu } from './additions.ts';
import { effectMenu, hasReach, momentMenu, newRule, reachMenu, testMenu } from './menus.ts';

const KEYS = {
  stats: { Might: 1 },
  pools: { Magic: { max: 2, start: 'full', refill: 'full' } },
};

const placeOf = (game, rules, index = 0) => ({
  vocabulary: vocabularyOf(game),
  options: usualOptions(builtIn(game)),
  condition: 'Poisoned',
  known: vocabularyOf(game).library,
  keys: KEYS,
  rules,
  index,
});

const labels = (offers) => offers.map(({ label }) => label);

const menusOf = (place, rule) => [
  momentMenu(place, rule),
  additionMenu(place, rule),
  ...(rule.if ?? []).map((_, index) => testMenu(place, rule, index)),
  ...rule.then.flatMap((effect, index) => [
    ...effectNames(effect).map((key) => effectMenu(place, rule, index, key)),
    ...(effect.if ?? []).map((_, order) => testMenu(place, rule, order, index)),
    ...(hasReach(effect) ? [reachMenu(place, rule, index)] : []),
  ]),
];

test.each(['blood', 'stamina'])('whatever is picked in %s, a scenario accepts it', (game) => {
  const { schema } = builtIn(game);
  const weapons = Object.keys(schema.starterWeapons).slice(0, 1);
  const fighters = ['A', 'B'].map((name) => ({ name, weapons, abilities: ['Mine'] }));
  const picks = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(picks, (picks) => {
      let rule = newRule(placeOf(game, []));
      for (const [menu, entry] of picks) {
        const menus = menusOf(placeOf(game, [rule]), rule);
        const offers = menus[menu % menus.length];
        expect(new Set(labels(offers)).size).toBe(offers.length);
        rule = offers[entry % offers.length].rule;
        schema.parse({ ruleset: game, ...KEYS, abilities: { Mine: rule }, fighters });
      }
    }),
    { numRuns: 12 },
  );
});

test.each(['blood', 'stamina'])('every word of %s is offered at each of its moments', (game) => {
  const { moments, effects, tests } = vocabularyOf(game);
  const first = newRule(placeOf(game, []));
  const rules = momentMenu(placeOf(game, [first]), first).map(({ rule }) => rule);
  expect(rules.map(({ when }) => when)).toEqual(moments);
  const offered = (menu) => new Set(rules.flatMap((rule) => menu(placeOf(game, [rule]), rule)));
  const keys = offered((place, rule) =>
    effectMenu(place, rule, 1).map((offer) => `${effectNames(offer.rule.then[1])} ${rule.when}`),
  );
  const pairs = (words) =>
    Object.entries(words).flatMap(([word, whens]) => whens.map((when) => `${word} ${when}`));
  // A Stamina target may not harm itself at "missed", nor a foe unless it declared a defense.
  const lawless = game === 'stamina' ? ['harm missed'] : [];
  expect(pairs(effects).filter((pair) => !keys.has(pair))).toEqual(lawless);
  const held = offered((place, rule) =>
    testMenu(place, rule, 0).map(
      ({
        rule: {
          if: [one],
        },
      }) => `${one.length ? one : Object.keys(one)} ${rule.when}`,
    ),
  );
  expect(pairs(tests).filter((pair) => !held.has(pair))).toEqual([]);
});

test('Stamina’s laws shape the menus', () => {
  const jab = { when: 'hit', then: [{ harm: 1, to: 'foe' }] };
  const place = placeOf('stamina', [jab]);
  const picked = (offers, label) => offers.find((offer) => offer.label === label).rule;
  expect(picked(momentMenu(place, jab), 'As an action').cost).toBe(1);
  expect(picked(reachMenu(place, jab, 0), 'every foe').then[0].save).toBeDefined();
  expect(labels(testMenu(place, jab, 0))).not.toContain('the margin is less than');

  const missed = { when: 'missed', then: [{ stamina: 1 }] };
  const reaches = (rules) => labels(reachMenu(placeOf('stamina', rules), missed, 0));
  expect(reaches([missed])).not.toContain('the foe');
  expect(reaches([missed, { when: 'defense', then: [] }])).toContain('the foe');
});

test.each([
  ['Stunned', 'foe', 'giver-turn'],
  ['Stunned', 'self', undefined],
  ['Prone', 'foe', 'turn'],
])('%s given to %s is offered the first end at a turn that lets it act: %s', (give, to, until) => {
  const rule = { when: 'hit', then: [{ give, to }] };
  const offers = additionMenu(placeOf('blood', [rule]), rule);
  const end = offers.find(({ label }) => label === 'An end, at a next turn');
  expect(end?.rule.then[0].until).toBe(until);
});

test('a spell with spell dice is put together from menus', () => {
  const add = (rule, label) =>
    additionMenu(placeOf('blood', [rule]), rule).find((offer) => offer.label === label).rule;
  const paid = add({ when: 'action', then: [{ harm: 1, to: 'foe' }] }, 'A cost from a pool');
  const spell = add(add(paid, 'Dice for its effects to read'), 'A test beside the effect');
  expect(spell).toEqual({
    when: 'action',
    spend: { Magic: 1 },
    roll: '(spent)d6',
    then: [{ if: [{ compare: 'roll <= 2' }], harm: 1, to: 'foe' }],
  });
});

test('a rulebook with no pool is offered no word that needs one', () => {
  const rule = { when: 'hit', then: [{ harm: 1, to: 'foe' }] };
  const place = { ...placeOf('blood', [rule]), keys: {} };
  const offers = [...additionMenu(place, rule), ...effectMenu(place, rule, 0, 'harm')];
  expect(labels(offers).filter((label) => label.includes('pool'))).toEqual([]);
});

test('a rule whose roll reads the damage can still move to a moment that has none', () => {
  const rule = { when: 'hit', roll: '(damage)d6', then: [{ heal: 1 }] };
  const moved = momentMenu(placeOf('blood', [rule]), rule).find((it) => it.rule.when === 'turn');
  expect(moved.rule).toEqual({ when: 'turn', then: [{ heal: 1 }] });
});
