/** The amounts of a rule as it is written: where each stands, and whether it is legal there. */

import type { Amount, Effect, Rule, Test } from '../../core/ability.ts';
import { hasDice, namesIn, parseAmount, parseComparison, partsOf } from '../../core/amount.ts';
import type { CharacterKeys } from '../../core/character.ts';
import { InputError, type Path } from '../../core/errors.ts';
import type { Expression } from '../../core/expression.ts';
import { foldName, matchName, unknownName } from '../../core/names.ts';
import { remembering } from '../../core/remembering.ts';
import { isComparison, NAMES, type Use, wordsAt } from './amount-names.ts';
import { EFFECTS } from './effects.ts';
import { unwrap, type Vocabulary, withKeys } from './vocabulary.ts';

export interface PlacedAmount {
  /** From the rule, if each of its lists has brackets. */
  readonly path: Path;
  readonly use: Use;
  readonly text: string;
  /** The one amount, or the two sides of a comparison. */
  readonly sides: readonly Expression[];
  readonly effect?: Effect;
}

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
