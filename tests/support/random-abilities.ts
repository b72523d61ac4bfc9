import { InputError } from 'quillon';
import { wordsAt } from '../../src/combat/abilities/amount-names.ts';
import { readAbility } from '../../src/combat/abilities/read.ts';
import { abilitiesShape } from '../../src/combat/abilities/schema.ts';
import { REFILLS } from '../../src/core/ability.ts';
import { checkNew } from '../../src/core/new-input.ts';
import { vocabularies } from '../../src/rulesets/index.ts';

export const NAMES = ['Rule 0', 'Rule 1', 'Rule 2', 'Rule 3', 'Rule 4', 'Rule 5'];

/** What made-up amounts may name. A fighter's stats must stay within `EXTREMES`. */
export const CHARACTER_KEYS = {
  stats: { Might: 0, 'Quick Wits': 1 },
  pools: {
    Magic: { max: 'Adept + 1', start: 'full', refill: 'full' },
    Bleed: { max: 2, start: 'empty', refill: 'round' },
  },
  classes: { Adept: [{ hp: 1 }, { stats: { Might: 1 } }], Beast: [{}] },
};
const EXTREMES = [
  { stats: { Might: -1, 'Quick Wits': 0 } },
  { stats: { Might: 3, 'Quick Wits': 2 }, class: { Adept: 2, Beast: 1 } },
];
export const POOLS = Object.keys(CHARACTER_KEYS.pools);
const TRAITS = ['Might', '"Quick Wits"', 'Adept', 'level', ...POOLS];
const SIGNS = ['<', '<=', '=', '!=', '>=', '>'];

/** Ways to choose with a generator. */
export function choosing(random) {
  const any = (list) => list[random.below(list.length)];
  const maybe = (keys, oneIn = 4) => (random.below(oneIn) === 0 ? keys : {});
  return { any, maybe };
}

/** Makes up amounts, and tests and checks of them, from the names that are legal at one place. */
function amountsAt(vocabulary, rule, use, random) {
  const { any } = choosing(random);
  const { own, hasFoe } = wordsAt(vocabulary, rule, use);
  const builtIn = own.map((word) => (word.startsWith('showing') ? 'showing(1, 2)' : word));
  const name = () =>
    any([any(TRAITS), any(builtIn), any(builtIn), `${hasFoe ? 'foe.' : ''}${any(TRAITS)}`]);
  const sum = () =>
    any([
      name(),
      name(),
      `${name()} / 2`,
      `3 - ${name()}`,
      `${name()} ${any(['+', '-', '*', '/'])} ${name()}`,
      `${any(['min', 'max'])}(${name()}, 2)`,
    ]);
  const withDice = () => any([sum(), sum(), `1d4 + ${name()}`, `(min(${name()}, 2))d4`]);
  return {
    gain: () => any([1, 3, '1d4-1', withDice(), withDice(), withDice()]),
    signed: () => any([-2, 1, '1d4', withDice(), withDice(), `-(${withDice()})`]),
    test: () => `${sum()} ${any(SIGNS)} ${any([-2, 1, 2, 4, name()])}`,
    check: () => any(['2d6>6', `1d6 ${any(['+', '-'])} ${name()} ${any(SIGNS)} 4`]),
  };
}

/** Makes up a rule from the words that a game allows at its moment. A law may still refuse it. */
function randomRule(vocabulary, random, names) {
  const { moments, tests, effects, reaches, costs } = vocabulary;
  const { any, maybe } = choosing(random);
  const when = any(moments);
  const legal = (words) => Object.keys(words).filter((word) => words[word].includes(when));
  const rule = {
    when,
    ...maybe({ every: 2 }),
    ...maybe({ uses: any([1, 2]) }),
    ...maybe({ spend: { [any(POOLS)]: any([1, 2, 'any']) } }),
    ...maybe({ optional: true }),
    ...(costs.includes(when) && (when === 'action' ? { cost: 2 } : maybe({ cost: 1 }))),
    then: [],
  };
  const amounts = (use) => amountsAt(vocabulary, rule, use, random);
  if (rule.every || rule.uses) Object.assign(rule, maybe({ refill: any(REFILLS) }, 2));
  Object.assign(rule, maybe({ roll: any(['2d4', amounts('roll').gain()]) }));
  Object.assign(rule, maybe({ check: amounts('check').check() }));
  const isAsked = rule.optional || Object.values(rule.spend ?? {}).includes('any');
  if (rule.check && !isAsked) Object.assign(rule, maybe({ together: true }, 2));

  const operands = {
    face: [1, 6],
    margin: 4,
    type: 'fire',
    chain: 2,
    has: any(names),
    foeHas: any(names),
  };
  const test = (use) => {
    const name = any([any(legal(tests)), any(legal(tests)), 'compare']);
    const plain = name in operands ? { [name]: operands[name] } : name;
    const made = name === 'compare' ? amounts(use).test() : plain;
    return any([made, { not: made }]);
  };
  const change = (name) => {
    const { gain, signed } = amounts('change');
    const amount = name === 'pierce' || name === 'atLeast' ? gain() : signed();
    return { [name]: amount, ...maybe({ if: test('change-test') }) };
  };
  const effect = () => {
    const name = any(legal(effects));
    if (['attack', 'pierce', 'atLeast', 'defense', 'damage'].includes(name)) return change(name);
    const tested = maybe({ if: test('effect-test') });
    if (['skip', 'seize', 'again'].includes(name)) return { [name]: true, ...tested };
    const { gain, signed } = amounts('effect');
    const values = {
      harm: gain(),
      heal: gain(),
      stamina: signed(),
      gain: { [any(POOLS)]: signed() },
      give: any(names),
      cure: any(names),
    };
    const to = name === 'guard' ? 'friend' : any(legal(reaches));
    const save = amounts('save').check();
    return {
      [name]: values[name] ?? true,
      to,
      ...tested,
      ...(name === 'give' && any([{}, { rounds: 2 }, { until: 'turn' }, { until: 'giver-turn' }])),
      ...(to.endsWith('s') ? { save, ...maybe({ upTo: 2 }) } : maybe({ save })),
      ...(name === 'flee' && { save: '1d6>=2' }),
    };
  };
  return { ...rule, ...maybe({ if: test('test') }), then: any([effect(), [effect(), effect()]]) };
}

/**
 * Makes up an ability for each name, which gives and tests for none but these, from rules that
 * `suits` lets through. They are lawful in any company, and beside the abilities of `others`.
 */
export function randomAbilities(
  vocabulary,
  options,
  random,
  { names = NAMES, others = {}, suits = (_rule) => true } = {},
) {
  // `vocabulary` may leave out words that the others use.
  const whole = vocabularies.find(({ game }) => game === vocabulary.game);
  const shape = abilitiesShape(whole);
  const readRules = (rules) =>
    readAbility(shape.parse({ rules }).rules, whole, options, {
      resolve: (given) => given,
      keys: CHARACTER_KEYS,
    });
  const abilities = Object.fromEntries(names.map((name) => [name, []]));
  const read = { ...vocabulary.library, ...abilities };
  for (const [name, rules] of Object.entries(others)) read[name] = readRules(rules);
  const fighters = EXTREMES.map((traits, place) => ({
    ...traits,
    name: `Fighter ${place}`,
    weapons: [],
    abilities: Object.keys(read),
  }));
  for (const name of [...names, ...names, ...names]) {
    const before = read[name];
    const rules = [...abilities[name], randomRule(vocabulary, random, names)];
    if (!rules.every(suits)) continue;
    try {
      read[name] = readRules(rules);
      checkNew(vocabulary, { ...CHARACTER_KEYS, options, abilities: read, fighters });
      abilities[name] = rules;
    } catch (error) {
      if (!(error instanceof InputError && error.message.includes(' law: '))) throw error;
      read[name] = before;
    }
  }
  return abilities;
}

/** A fighter's stats, class, pools and items, any of which it may lack. */
export function randomCharacter(random, names = NAMES) {
  const { any, maybe } = choosing(random);
  return {
    ...maybe(
      { stats: any([{ Might: -1 }, { Might: 2, 'Quick Wits': 0 }, { 'Quick Wits': 2 }]) },
      2,
    ),
    ...maybe({ class: { Adept: any([1, 2]) } }, 2),
    ...maybe({ pools: any([{ Magic: 0 }, { Bleed: 1 }]) }),
    ...maybe({ items: { [any(names)]: any([1, 2]), Rope: 1 } }, 3),
  };
}
