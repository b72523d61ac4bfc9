/** The numbers in an ability, and in the conditions that it gives, which a sweep or a tuning varies. */
import { givenBy, reachedFrom } from '../../content/tables/abilities.ts';
import type { Abilities, Amount, Effect, Rule, Test } from '../../core/ability.ts';
import { parseAmount } from '../../core/amount.ts';
import { makeDice } from '../../core/dice.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import { isLoss, lossOf, sizeOf } from './signs.ts';

interface Figure<Whole> {
  readonly key: string;
  readonly label: string;
  /** Undefined for a limit that the rule does not have yet. */
  readonly value: number | undefined;
  readonly least: number;
  readonly most: number;
  set(whole: Whole, value: number): Whole;
}

export interface AbilityNumber extends Omit<Figure<Abilities>, 'key'> {
  /** Its key; then its place, if the key comes twice; all after its condition, as in `Burning.harm.2`. */
  readonly id: string;
  /** The ability that it is in. */
  readonly ability: string;
}

const inPart = <Whole, Part>(
  figures: readonly Figure<Part>[],
  get: (whole: Whole) => Part,
  put: (whole: Whole, part: Part) => Whole,
): Figure<Whole>[] =>
  figures.map((figure) => ({
    ...figure,
    set: (whole, value) => put(whole, figure.set(get(whole), value)),
  }));

/** A label for each number, and another for one below 0, which is then given by its size. */
const EFFECT_LABELS = {
  attack: ['more Attack', 'less Attack'],
  pierce: ['Defense ignored'],
  atLeast: ['least damage'],
  defense: ['more Defense', 'less Defense'],
  damage: ['more damage', 'less damage'],
  harm: ['HP lost'],
  heal: ['HP regained'],
  stamina: ['stamina gained', 'stamina lost'],
  rounds: ['rounds'],
  upTo: ['most reached'],
} as const;

const EFFECT_KEYS = Object.keys(EFFECT_LABELS).filter(
  (key): key is keyof typeof EFFECT_LABELS => key in EFFECT_LABELS,
);

/** The whole number that a comparison ends in, which is often all of its right side. */
const LAST_NUMBER = /(?<=[<>=+]\s*)-?\d+$/;
/** The whole number that is added last to an amount, or taken from it. */
const LAST_TERM = /(?<=[^\s*/×÷+-])\s*([+-])\s*(\d+)$/;

function inComparison(key: string, text: string | undefined): Figure<string>[] {
  const [number] = LAST_NUMBER.exec(text ?? '') ?? [];
  if (number === undefined) return [];
  const set = (whole: string, value: number): string => whole.replace(LAST_NUMBER, String(value));
  const label = key === 'if' ? `number in ${text}` : `number in the ${key}`;
  const value = Number(number);
  return [{ key, label, value, least: Math.min(0, value), most: LIMITS.sides, set }];
}

function withBonus(text: string, bonus: number): string {
  const read = parseAmount(text);
  if (read.kind === 'dice') return makeDice({ ...read.dice, modifier: bonus });
  const rest = text.replace(LAST_TERM, '');
  return bonus === 0 ? rest : `${rest} ${bonus < 0 ? '-' : '+'} ${Math.abs(bonus)}`;
}

/** A number is varied whole. Dice and arithmetic are varied by what is added to them. */
function inAmount(
  key: string,
  amount: Amount | undefined,
  more: string,
  less = more,
): Figure<Amount>[] {
  if (amount === undefined) return [];
  const isLess = isLoss(amount);
  const [size, noun] = isLess ? [sizeOf(amount), less] : [amount, more];
  const signed = (value: Amount): Amount => (isLess ? lossOf(value) : value);
  if (typeof size === 'number') {
    const set = (_: Amount, value: number): Amount => signed(value);
    return [{ key, label: noun, value: size, least: 1, most: LIMITS.hp, set }];
  }
  const read = parseAmount(size);
  const [, sign = '', digits = 0] = LAST_TERM.exec(size) ?? [];
  const value = read.kind === 'dice' ? read.dice.modifier : Number(`${sign}${digits}`);
  const label = read.kind === 'dice' ? `bonus to the dice for ${noun}` : `bonus to ${noun}`;
  const set = (_: Amount, bonus: number): Amount => signed(withBonus(size, bonus));
  return [{ key, label, value, least: -LIMITS.bonus, most: LIMITS.bonus, set }];
}

/** The figures of one key's value, as figures of what has that key. */
const inKey = <Whole, Value>(
  key: keyof Whole,
  value: Value | undefined,
  figures: readonly Figure<Value>[],
): Figure<Whole>[] =>
  value === undefined
    ? []
    : inPart(
        figures,
        () => value,
        (whole, part) => ({ ...whole, [key]: part }),
      );

const inTests = <Whole extends Rule | Effect>({ if: tests = [] }: Whole): Figure<Whole>[] =>
  tests.flatMap((test, index) =>
    inPart(
      inTest(test),
      () => test,
      (whole: Whole, part) => ({ ...whole, if: (whole.if ?? []).with(index, part) }),
    ),
  );

function inEffect(effect: Effect): Figure<Effect>[] {
  const amounts = EFFECT_KEYS.flatMap((key) => {
    const [more, less] = EFFECT_LABELS[key];
    return inKey<Effect, Amount>(key, effect[key], inAmount(key, effect[key], more, less));
  });
  const gains = Object.entries(effect.gain ?? {}).flatMap(([pool, amount]) =>
    inPart(
      inAmount('gain', amount, `${pool} gained`, `${pool} lost`),
      () => amount,
      (whole: Effect, part) => ({ ...whole, gain: { ...whole.gain, [pool]: part } }),
    ),
  );
  return [
    ...amounts,
    ...gains,
    ...inTests(effect),
    ...inKey<Effect, string>('save', effect.save, inComparison('save', effect.save)),
  ];
}

function inTest(test: Test): Figure<Test>[] {
  if (typeof test === 'string') return [];
  if ('not' in test)
    return inPart(
      inTest(test.not),
      () => test.not,
      (_, not): Test => ({ not }),
    );
  if ('compare' in test) {
    return inPart(
      inComparison('if', test.compare),
      () => test.compare,
      (_, compare): Test => ({ compare }),
    );
  }
  const bounds = { least: 1, most: LIMITS.repeats };
  if ('margin' in test) {
    const set = (_: Test, margin: number): Test => ({ margin });
    return [{ key: 'margin', label: 'least margin', value: test.margin, ...bounds, set }];
  }
  if (!('chain' in test)) return [];
  const set = (_: Test, chain: number): Test => ({ chain });
  return [{ key: 'chain', label: 'attacks in a row', value: test.chain, ...bounds, set }];
}

function inSpending({ spend = {} }: Rule): Figure<Rule>[] {
  return Object.entries(spend).flatMap(([pool, value]) => {
    if (value === 'any') return [];
    const set = (whole: Rule, amount: number): Rule => ({ ...whole, spend: { [pool]: amount } });
    return [{ key: 'spend', label: `${pool} spent`, value, least: 1, most: LIMITS.pool, set }];
  });
}

function inRule(rule: Rule): Figure<Rule>[] {
  const own = (key: 'uses' | 'every' | 'cost', label: string, least: number): Figure<Rule> => ({
    key,
    label,
    value: rule[key],
    least,
    most: LIMITS.repeats,
    set: (whole, value) => ({ ...whole, [key]: value }),
  });
  return [
    ...rule.then.flatMap((effect, index) =>
      inPart(
        inEffect(effect),
        ({ then }: Rule) => at(then, index),
        (whole, part) => ({ ...whole, then: whole.then.with(index, part) }),
      ),
    ),
    ...inTests(rule),
    ...inKey<Rule, Amount>('roll', rule.roll, inAmount('roll', rule.roll, 'the roll')),
    ...inKey<Rule, string>('check', rule.check, inComparison('check', rule.check)),
    ...inSpending(rule),
    ...(rule.cost === undefined ? [] : [own('cost', 'cost', 0)]),
    own('uses', 'uses', 1),
    ...(rule.when === 'action' || rule.when === 'defense'
      ? []
      : [own('every', 'one time in', rule.every === undefined ? 2 : 1)]),
  ];
}

/** Each `set` takes the abilities changed so far, and adds its own change. */
export function numbersOf(subject: string, known: Abilities): AbilityNumber[] {
  return Object.entries(reachedFrom([subject], known, givenBy)).flatMap(
    ([ability, rules], depth) => {
      const figures = rules.flatMap((rule, index) =>
        inPart(
          inRule(rule),
          (all: Abilities) => at(all[ability] ?? rules, index),
          (all, part) => ({ ...all, [ability]: (all[ability] ?? rules).with(index, part) }),
        ).map((figure) => ({ ...figure, rule: index + 1 })),
      );
      return figures.map((figure) => {
        const { key, label, rule, ...rest } = figure;
        const alike = figures.filter((other) => other.key === key);
        const place = alike.length > 1 ? `.${alike.indexOf(figure) + 1}` : '';
        const where = [depth > 0 && ability, rules.length > 1 && alike.length > 1 && `rule ${rule}`]
          .filter(Boolean)
          .join(', ');
        return {
          ...rest,
          ability,
          id: `${depth > 0 ? `${ability}.` : ''}${key}${place}`,
          label: where ? `${where}: ${label}` : label,
        };
      });
    },
  );
}
