/** The numbers in an ability, and in the conditions that it gives, which a sweep or a tuning varies. */
import { givenBy, reachedFrom } from '../../content/tables/abilities.ts';
import type { Abilities, Effect, Rule, Test } from '../../core/ability.ts';
import { makeCheck, parseCheck } from '../../core/check.ts';
import { makeDice, parseDice } from '../../core/dice.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';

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

function inCheck<Whole>(key: 'check' | 'save', text: string | undefined): Figure<Whole>[] {
  const { dice, against = null } = text === undefined ? {} : parseCheck(text);
  if (!dice || !against) return [];
  const set = (whole: Whole, number: number): Whole => ({
    ...whole,
    [key]: makeCheck({ dice, against: { ...against, number } }),
  });
  const label = `number in the ${key}`;
  return [{ key, label, value: against.number, least: 0, most: LIMITS.sides, set }];
}

function inEffect(effect: Effect): Figure<Effect>[] {
  const amounts = EFFECT_KEYS.flatMap((key): Figure<Effect>[] => {
    const amount = effect[key];
    const [more, less = more] = EFFECT_LABELS[key];
    if (amount === undefined) return [];
    if (typeof amount === 'string') {
      const dice = parseDice(amount);
      const label = `bonus to the dice for ${more}`;
      const set = (whole: Effect, modifier: number): Effect => ({
        ...whole,
        [key]: makeDice({ ...dice, modifier }),
      });
      return [{ key, label, value: dice.modifier, least: -LIMITS.bonus, most: LIMITS.bonus, set }];
    }
    const sign = amount < 0 ? -1 : 1;
    const set = (whole: Effect, size: number): Effect => ({ ...whole, [key]: sign * size });
    const label = sign < 0 ? less : more;
    return [{ key, label, value: Math.abs(amount), least: 1, most: LIMITS.hp, set }];
  });
  return [...amounts, ...inCheck<Effect>('save', effect.save)];
}

function inTest(test: Test): Figure<Test>[] {
  if (typeof test === 'string') return [];
  if ('not' in test)
    return inPart(
      inTest(test.not),
      () => test.not,
      (_, not): Test => ({ not }),
    );
  const bounds = { least: 1, most: LIMITS.repeats };
  if ('margin' in test) {
    const set = (_: Test, margin: number): Test => ({ margin });
    return [{ key: 'margin', label: 'least margin', value: test.margin, ...bounds, set }];
  }
  if (!('chain' in test)) return [];
  const set = (_: Test, chain: number): Test => ({ chain });
  return [{ key: 'chain', label: 'attacks in a row', value: test.chain, ...bounds, set }];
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
    ...(rule.if ?? []).flatMap((test, index) =>
      inPart(
        inTest(test),
        () => test,
        (whole: Rule, part) => ({ ...whole, if: (whole.if ?? []).with(index, part) }),
      ),
    ),
    ...inCheck<Rule>('check', rule.check),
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
