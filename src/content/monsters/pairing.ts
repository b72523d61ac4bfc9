/** Pairs a book's attacks with their damage, where it gives the two under different labels. */
import { at, sum } from '../../core/lists.ts';
import { quote } from '../tables/read/report.ts';
import { type Attack, WEAPON } from './grammar.ts';

/** Attacks joined by "or", of which one is made. */
export type Choice = Attack[];

/** The damage of some blows, and the attack that deals it, if that is known. */
export interface Pair {
  readonly count: number;
  readonly attack?: Attack | undefined;
  readonly damage: Attack;
}

export const rolls = ({ damage }: Attack): boolean =>
  damage !== undefined && !damage.startsWith(WEAPON);

export const dealing = (choice: Choice): Attack | undefined =>
  choice.find(rolls) ?? choice.find(({ damage }) => damage);

export const total = (choices: readonly Choice[]): number =>
  sum(choices.map(([first]) => first?.count ?? 1));

export const noDamage = (choice: Choice): string =>
  `${quote(at(choice, 0).text)} has no damage of its own, so it is no blow.`;

/** The words of a name, such that `hoof` meets `hooves`, and `sting` meets `stinger`. */
export const stemsOf = (text: string): string[] =>
  (text.toLowerCase().match(/\b(?!(?:per|and|see|below|each|the)\b)\p{L}{3,}/gu) ?? []).map(
    (word) => word.replace(/(?<=...)(?:ves|f|ers?|e?s|e)$/, ''),
  );

/** Gives each attack the damage that shares the most words with it, if every damage has a name. */
export function byName(
  choices: readonly Choice[],
  attacks: readonly Attack[],
  damage: readonly Attack[],
  doubts: string[],
): Pair[] | undefined {
  const words = damage.map(({ text, joint }, index) => {
    const next = damage[index + 1];
    // In `1d6 + poison sting`, the name follows the rider.
    return joint === 'rider'
      ? []
      : stemsOf(next?.joint === 'rider' && !next.damage ? `${text} ${next.text}` : text);
  });
  const namesake = ({ name }: Attack): Attack | undefined => {
    const scores = words.map(
      (some) => stemsOf(name).filter((stem) => some.some((word) => stem.endsWith(word))).length,
    );
    return damage[scores.indexOf(Math.max(1, ...scores))];
  };
  const claimed = attacks.map(namesake);
  const isAllClaimed = damage.every(
    (one) => !rolls(one) || one.joint !== 'and' || claimed.includes(one),
  );
  if (!isAllClaimed || !choices.flat().some((one) => namesake(one)?.damage)) return undefined;
  const unnamed = choices.find((choice) => !choice.some(namesake));
  if (unnamed) doubts.push(noDamage(unnamed));
  const pairs = choices.flatMap((choice) => {
    const attack = choice.find((one) => namesake(one)?.damage);
    const found = attack && namesake(attack);
    return found ? { count: attack.count ?? found.count ?? 1, attack, damage: found } : [];
  });
  return pairs.sort(
    (first, second) => damage.indexOf(first.damage) - damage.indexOf(second.damage),
  );
}

/** Pairs by order: a damage for each choice, one for all, one for each blow, or one for each attack. */
export function byOrder(choices: readonly Choice[], damage: readonly Choice[]): Pair[] | undefined {
  const pair = (choice: Choice, made: Choice = []): Pair[] => {
    const found = dealing(choice);
    const attack = found && (made[choice.indexOf(found)] ?? made[0]);
    return found ? [{ count: found.count ?? attack?.count ?? 1, attack, damage: found }] : [];
  };
  if (damage.length === choices.length)
    return damage.flatMap((choice, index) => pair(choice, choices[index]));
  const attacks = choices.flat();
  const [only, ...more] = damage.filter(dealing);
  // With `2 stings`, `1d4, poison` is the damage of each. With `2`, it is of one and the other.
  const isForAll =
    choices.length === 1
      ? at(attacks, 0).name !== ''
      : /\b(?:each|all)\b/i.test(only?.[0]?.text ?? '');
  if (only && more.length === 0 && isForAll) return choices.flatMap((made) => pair(only, made));
  if (choices.length === 0 || total(damage) === total(choices))
    return damage.flatMap((choice) => pair(choice));
  // In `2d8/1d8, poison`, the last is a rider.
  if (more.length + 1 === choices.length && damage.slice(0, choices.length).every(dealing))
    return byOrder(choices, damage.slice(0, choices.length));
  if (damage.length !== attacks.length) return undefined;
  return choices.flatMap((made) => pair(at(damage, attacks.indexOf(at(made, 0))), made));
}
