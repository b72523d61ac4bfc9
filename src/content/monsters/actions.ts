/** Reads attacks that stand in an entry's prose, with no label. */
import { LIMITS } from '../../core/limits.ts';
import { COUNTS, countOf } from './attack.ts';

/** A modern stat block's: `Bite. Melee Weapon Attack: ... Hit: 5 (1d6 + 2)`. */
const ACTION =
  /(?<=^|[\n.] ?|Actions )(\p{Lu}[\p{L}' -]{0,30})(?: ?\([^()]{0,40}\))?[.:] (?:Melee|Ranged)\b[\s\S]{0,160}?\bHit:\s(?:\d+\s?\(([^()]{1,30})\)|(\d*d\d+(?: ?[+-] ?\d+)?|\d+))/gu;
const COUNT = `\\b(${COUNTS.join('|')}|\\d)`;

/** The attacks of one turn, as a stat line would list them. Empty if the prose has none. */
export function attacksInProse(prose: string): string {
  const actions = [...prose.matchAll(ACTION)].map(([, name = '', dice, points]) => ({
    name: name.replace(/^Actions /, ''),
    damage: dice ?? points,
  }));
  const [first] = actions;
  if (!first) return '';
  const sentence = /\bMultiattack[.:]\s([^.]{1,300})/i.exec(prose)?.[1] ?? '';
  const [routine = ''] = sentence.replace(/\s/g, ' ').split(/ or (?=it |makes |one |two |three )/);
  const named = actions.flatMap(({ name, damage }) => {
    const pattern = new RegExp(
      `${COUNT} (?:attacks? )?(?:with \\w+ )?${name.replace(/s$/, '')}`,
      'i',
    );
    const count = pattern.exec(routine)?.[1];
    return count ? [`${countOf(count)} × ${name} (${damage})`] : [];
  });
  const count = countOf(new RegExp(`${COUNT}\\b`, 'i').exec(routine)?.[1] ?? '1');
  return named.join(', ') || `${count} × ${first.name} (${first.damage})`;
}

const LISTED = /^[\p{L}\d ×'-]{1,40}\(\d*d\d[^.]{0,200}\.?$/iu;

/** The first lines that are each an attack, as bullets under a label are: `Claw (1d4)`. */
export function attacksListedIn(lines: readonly string[]): string {
  const first = lines.findIndex((line) => LISTED.test(line));
  const rest = first < 0 ? [] : lines.slice(first, first + LIMITS.attacks);
  const end = rest.findIndex((line) => !LISTED.test(line));
  return (end < 0 ? rest : rest.slice(0, end)).join(', ');
}
