/** The amounts of a rule as it is written: where each stands, and which names are legal there. */
import type { Amount, Effect, Moment, Rule, Test } from '../../core/ability.ts';
import {
  type Expression,
  hasDice,
  namesIn,
  parseAmount,
  parseComparison,
  partsOf,
} from '../../core/amount.ts';
import type { CharacterKeys } from '../../core/character.ts';
import { InputError, type Path } from '../../core/errors.ts';
import { foldName, matchName, unknownName } from '../../core/names.ts';
import { remembering } from '../../core/remembering.ts';
import { IN_A_BLOW, WITH_FOE } from '../moments.ts';
import { EFFECTS } from './effects.ts';
import { unwrap, type Vocabulary, withKeys } from './vocabulary.ts';

/** A `change` is an effect on the blow. The tests beside an effect are tried as it happens. */
export type Use =
  'test' | 'roll' | 'check' | 'change' | 'change-test' | 'effect' | 'effect-test' | 'save';

export interface PlacedAmount {
  /** From the rule, if each of its lists has brackets. */
  readonly path: Path;
  readonly use: Use;
  readonly text: string;
  /** The one amount, or the two sides of a comparison. */
  readonly sides: readonly Expression[];
  readonly effect?: Effect;
}

const isComparison = (use: Use): boolean =>
  use === 'check' || use === 'save' || use.endsWith('test');

const sidesOfComparison = remembering(1_000, (text): readonly Expression[] => {
  const { left, right } = parseComparison(text);
  return [left, right];
});
const sidesOfAmount = remembering(1_000, (text): readonly Expression[] => [parseAmount(text)]);

/** Every amount of a rule that is not a plain number. */
export function amountsOf(rule: Rule): PlacedAmount[] {
  const placed = (
    path: Path,
    use: Use,
    text: Amount | undefined,
    effect?: Effect,
  ): PlacedAmount[] =>
    typeof text === 'string'
      ? [
          {
            path,
            use,
            text,
            sides: (isComparison(use) ? sidesOfComparison : sidesOfAmount)(text),
            effect,
          },
        ]
      : [];
  const compared = (
    path: Path,
    use: Use,
    tests: readonly Test[] = [],
    effect?: Effect,
  ): PlacedAmount[] =>
    tests.flatMap((given, index) => {
      const { test } = unwrap(given);
      const text = typeof test === 'object' && 'compare' in test ? test.compare : undefined;
      return placed([...path, 'if', index], use, text, effect);
    });
  const ofEffect = (effect: Effect, index: number): PlacedAmount[] => {
    const keys = withKeys(effect, (name, value) => {
      const { changes, amount, split } = EFFECTS[name];
      const amounts = (split?.(value) ?? [value]).map((one) => amount?.(one));
      return { name, use: changes ? ('change' as const) : ('effect' as const), amounts };
    });
    const path = ['then', index];
    return [
      ...[...new Set(keys.map(({ use }) => use))].flatMap((use) =>
        compared(path, `${use}-test`, effect.if, effect),
      ),
      ...placed([...path, 'save'], 'save', effect.save, effect),
      ...keys.flatMap(({ name, use, amounts }) =>
        amounts.flatMap((amount) => placed([...path, name], use, amount, effect)),
      ),
    ];
  };
  return [
    ...compared([], 'test', rule.if),
    ...placed(['roll'], 'roll', rule.roll),
    ...placed(['check'], 'check', rule.check),
    ...rule.then.flatMap(ofEffect),
  ];
}

/** Whether an amount is worked out with the effects that do not change the blow. */
export const isLate = (use: Use): boolean => use.startsWith('effect') || use === 'save';

type Place = Pick<Rule, 'when' | 'spend' | 'roll'>;

interface NameWord {
  readonly says: string;
  isLegal(rule: Place, use: Use, vocabulary: Pick<Vocabulary, 'tests'>): boolean;
  /** What ends the sentence "... can be used only". */
  readonly where: string;
}

const ofRoll = (says: string): NameWord => ({
  says,
  isLegal: ({ roll }, use) => roll !== undefined && use !== 'test' && use !== 'roll',
  where: 'in the "check" and the effects of a rule that has a "roll"',
});

const isAt = (when: Moment, ...moments: readonly Moment[]): boolean => moments.includes(when);

/** The names that every scenario has, apart from the function `showing`. */
export const NAMES: ReadonlyMap<string, NameWord> = new Map(
  Object.entries<NameWord>({
    level: { says: 'my level', isLegal: () => true, where: '' },
    damage: {
      says: 'the damage',
      isLegal: ({ when }, use) =>
        isAt(when, 'hit', 'struck', 'kill', 'hurt') ||
        (isLate(use) && isAt(when, 'defense', ...IN_A_BLOW)),
      where: 'at hit, struck, kill and hurt, and in effects that wait for the damage',
    },
    margin: {
      says: 'the margin',
      isLegal: ({ when }, _use, { tests }) =>
        tests.margin !== undefined && isAt(when, 'hit', 'struck', 'miss', 'missed'),
      where: 'in a game with margins, at hit, struck, miss and missed',
    },
    excess: {
      says: 'the excess',
      isLegal: ({ when }, use) => when === 'down' && isComparison(use),
      where: 'in tests and checks, at down',
    },
    spent: {
      says: 'what I spent',
      isLegal: ({ spend }, use) => spend !== undefined && use !== 'test',
      where: 'in the "roll", the "check" and the effects of a rule that has a "spend"',
    },
    roll: ofRoll('the roll'),
    highest: ofRoll('the highest die'),
    lowest: ofRoll('the lowest die'),
    matches: ofRoll('the most dice that match'),
  }),
);

/** No stat, pool or class may have one of these names. */
export const RESERVED: readonly string[] = [...NAMES.keys(), 'showing', 'foe', 'min', 'max'];

/** The names that every scenario has and that are legal at one place, and whether `foe.NAME` is. */
export function wordsAt(
  vocabulary: Pick<Vocabulary, 'tests'>,
  rule: Place,
  use: Use,
): { own: string[]; hasFoe: boolean } {
  const own = [...NAMES].flatMap(([name, word]) =>
    word.isLegal(rule, use, vocabulary) ? name : [],
  );
  return {
    own: own.includes('roll') ? [...own, 'showing'] : own,
    hasFoe: use === 'save' || WITH_FOE.includes(rule.when),
  };
}

export const namesOfKeys = ({ stats, pools, classes }: CharacterKeys): string[] =>
  [stats, pools, classes].flatMap((some) => Object.keys(some ?? {}));

/** Says that an amount has a name that is none of those `known`. */
export function refuseName(name: string, known: readonly string[]): never {
  if (['hp', 'maxhp'].includes(foldName(name))) {
    throw new InputError(
      'HP has no name, since an amount would show hidden HP. Test "bloodied" instead.',
    );
  }
  throw new InputError(unknownName('name', name, known));
}

/** Whether a part of an amount is read from the rule's roll. */
export const readsRoll = (part: Expression): boolean =>
  part.kind === 'showing' ||
  (part.kind === 'name' && ['roll', 'highest', 'lowest', 'matches'].includes(foldName(part.name)));

export const mentions = (expression: Expression, word: string): boolean =>
  namesIn(expression).some(({ name }) => foldName(name) === word);

/** Throws an InputError for a word that is out of place. Without `keys`, other names are taken on trust. */
export function checkAmount(
  vocabulary: Pick<Vocabulary, 'tests'>,
  rule: Rule,
  { use, sides }: PlacedAmount,
  keys: CharacterKeys | undefined,
): void {
  const { own, hasFoe } = wordsAt(vocabulary, rule, use);
  const demand = (holds: boolean, otherwise: string): void => {
    if (!holds) throw new InputError(otherwise);
  };
  demand(
    !use.endsWith('test') || !sides.some(hasDice),
    'A test has no dice. Use the rule\'s "check", or its "roll".',
  );
  for (const part of sides.flatMap(partsOf)) {
    if (part.kind === 'handful') {
      demand(
        !mentions(part.count, 'excess'),
        'So many dice would show "excess", and so hidden HP.',
      );
    } else if (part.kind === 'showing') {
      demand(own.includes('showing'), `"showing" can be used only ${NAMES.get('roll')?.where}.`);
      const bounds = [part.left, part.right];
      const isFixed = (bound: Expression): boolean =>
        !hasDice(bound) && !partsOf(bound).some(readsRoll);
      demand(bounds.every(isFixed), 'The faces of "showing" cannot themselves be rolled.');
      for (const bound of bounds)
        checkAmount(vocabulary, rule, { path: [], text: '', use: 'roll', sides: [bound] }, keys);
    } else if (part.kind === 'name') {
      const name = foldName(part.name);
      const word = NAMES.get(name);
      demand(hasFoe || !part.ofFoe, `There is no foe at "${rule.when}".`);
      if (word && name !== 'level') {
        demand(!part.ofFoe, `"${name}" is not the foe's. Write it alone.`);
        demand(own.includes(name), `"${name}" can be used only ${word.where}.`);
      } else if (!word && keys && matchName(name, namesOfKeys(keys)) === undefined) {
        refuseName(part.name, [...namesOfKeys(keys), ...own]);
      }
    }
  }
}

/** Whether an action needs a foe to be chosen. */
export function namesFoe(rule: Rule): boolean {
  const tests = [rule, ...rule.then].flatMap((one) => one.if ?? []).map(unwrap);
  const testsFoe = tests.some(({ test }) =>
    typeof test === 'string' ? test.startsWith('foe-') : 'foeHas' in test,
  );
  return (
    testsFoe ||
    rule.then.some(({ to }) => to === 'foe' || to === 'other-foes') ||
    amountsOf(rule).some(
      ({ use, sides }) => use !== 'save' && sides.flatMap(namesIn).some(({ ofFoe }) => ofFoe),
    )
  );
}
