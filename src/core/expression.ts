/** An amount, once it is parsed. */
import type { Dice } from './dice.ts';

export type Operator = '+' | '-' | '*' | '/' | 'min' | 'max';

export interface Name {
  readonly kind: 'name';
  readonly name: string;
  readonly ofFoe: boolean;
}

/** What arithmetic alone cannot work out. */
export type Unknown =
  | Name
  | { readonly kind: 'dice'; readonly dice: Dice }
  /** `(count)d6`. */
  | { readonly kind: 'handful'; readonly count: Expression; readonly sides: number }
  /** How many dice of the rule's roll show from `left` to `right`. */
  | { readonly kind: 'showing'; readonly left: Expression; readonly right: Expression };

export type Expression =
  | Unknown
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'minus'; readonly of: Expression }
  | { readonly kind: Operator; readonly left: Expression; readonly right: Expression };

export type Sign = '<' | '<=' | '=' | '!=' | '>=' | '>';

export interface Comparison {
  readonly left: Expression;
  readonly sign: Sign;
  readonly right: Expression;
}
