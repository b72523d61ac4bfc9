/** The names that amounts have built in, and where in a rule each is legal. */
import type { Moment, Rule } from '../../core/ability.ts';
import { IN_A_BLOW, WITH_FOE } from '../moments.ts';

/** A `change` is an effect on the blow. The tests beside an effect are tried as it happens. */
export type Use =
  'test' | 'roll' | 'check' | 'change' | 'change-test' | 'effect' | 'effect-test' | 'save';

export const isComparison = (use: Use): boolean =>
  use === 'check' || use === 'save' || use.endsWith('test');

/** Whether an amount is worked out with the effects that do not change the blow. */
export const isLate = (use: Use): boolean => use.startsWith('effect') || use === 'save';

type Place = Pick<Rule, 'when' | 'spend' | 'roll'>;

/** As much of a game's vocabulary as decides where a name is legal. */
interface Tested {
  readonly tests: { readonly margin?: unknown };
}

interface NameWord {
  readonly says: string;
  isLegal(rule: Place, use: Use, vocabulary: Tested): boolean;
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
  vocabulary: Tested,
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
