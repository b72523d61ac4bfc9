/** From which rank a weapon attacks: the keys `reach` and `ranged`, as a table gives them. */

import type { Draft } from './drafts.ts';
import { YES } from './range-labels.ts';
import type { Figure } from './reader.ts';

/** Each key that a weapon's own answers give it. Undefined if its table does not ask. */
export function rangeOf({ entries }: Draft): Record<string, Figure<true>> | undefined {
  const answers = entries.filter(({ stats: [stat] }) => stat === 'range' || stat === 'reach');
  if (answers.length === 0) return undefined;
  const given = answers.flatMap(({ stats: [stat], cell: { text }, place }) => {
    const asked = stat === 'reach' ? 'reach' : 'ranged';
    const keys = YES.test(text) ? [asked] : (text.toLowerCase().match(/reach|ranged/g) ?? []);
    return keys.map((key) => [key, { value: true, place }] as const);
  });
  return Object.fromEntries(given);
}
