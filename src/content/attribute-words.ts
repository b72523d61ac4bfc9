/** What a stat, a pool, a class and a baseline are, in a designer's words. */

import { asShown } from '../combat/abilities/amount-words.ts';
import type { Refill } from '../core/ability.ts';
import type { Level, Pool } from '../core/character.ts';
import { isKeyed, nounOf, type Values } from '../core/described.ts';
import { listed, signed } from '../core/wording.ts';
import { descriptionFor } from '../rulesets/index.ts';
import type { Attribute } from './attributes.ts';

/** When a pool goes back to its start, or a rule's counts start afresh. */
export const REFILL_LABELS: Readonly<Record<Refill, string>> = {
  turn: 'each turn',
  round: 'each round',
  fight: 'each fight',
  partial: 'at any rest',
  full: 'at a full rest',
  never: 'never',
};

export function describePool({ max, start, refill }: Pool): string {
  const verb = start === 'full' ? 'refills' : 'empties';
  const later = refill === 'never' ? `never ${verb}` : `${verb} ${REFILL_LABELS[refill]}`;
  return `It holds up to ${asShown(max)}, starts ${start}, and ${later}.`;
}

function added(amount: unknown): string {
  if (typeof amount === 'number') return signed(amount);
  const shown = asShown(String(amount));
  return /^(\w+|"[^"]+")$/.test(String(amount)) ? `+${shown}` : `+(${shown})`;
}

/** Such as `+2 HP, +1 Might and Parry`. */
export function describeLevel(ruleset: string, level: Level): string {
  const { stats = {}, abilities = [], weapons = [] } = level;
  const numbers = descriptionFor(ruleset).fighter.flatMap((field) => {
    const amount = level[field.key];
    if (!isKeyed(amount)) return amount === undefined ? [] : `${added(amount)} ${nounOf(field)}`;
    return Object.entries(amount).map(([type, its]) => `${added(its)} ${nounOf(field)} ${type}`);
  });
  const gains = [
    ...numbers,
    ...Object.entries(stats).map(([stat, amount]) => `${added(amount)} ${stat}`),
    ...abilities,
    ...(weapons.length > 0 ? [weapons.join(' + ')] : []),
  ];
  return listed(gains) || 'nothing more';
}

export function describeAttribute(ruleset: string, attribute: Attribute): string {
  switch (attribute.kind) {
    case 'stat':
      return `It is usually ${attribute.usual}.`;
    case 'pool':
      return describePool(attribute.pool);
    case 'class':
      return attribute.levels
        .map((level, index) => `Level ${index + 1}: ${describeLevel(ruleset, level)}.`)
        .join(' ');
  }
}

/** `attackBonus` as `attack bonus`. */
const keyInWords = (key: string): string =>
  key === 'hp' ? 'HP' : key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

function traitInWords(key: string, value: unknown): string[] {
  if (!isKeyed(value)) return [`${keyInWords(key)} ${asShown([value].flat().join(', '))}`];
  return Object.entries(value).map(([name, number]) => {
    if (key === 'class') return `level ${number} in ${name}`;
    const isNameEnough = ['stats', 'pools', 'items'].includes(key);
    return isNameEnough
      ? `${name} ${number}`
      : `${keyInWords(key)} ${name} ${asShown(String(number))}`;
  });
}

/** What a baseline fighter has, such as `stamina 7`, `level 2 in Wizard` and `Rage`. */
export const traitsInWords = ({ abilities = [], ...traits }: Values): string[] => [
  ...Object.entries(traits).flatMap(([key, value]) => traitInWords(key, value)),
  ...[abilities].flat().map(String),
];
