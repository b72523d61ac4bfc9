/** What books call each stat. */

/** `score` is an ability score, such as STR. `other` is any stat that no conversion uses. */
export type Key =
  | 'name'
  | 'hp'
  | 'hitDice'
  | 'ascendingAc'
  | 'ac'
  | 'armor'
  | 'attacks'
  | 'damage'
  | 'morale'
  | 'score'
  | 'other';

/** Patterns, parted by commas. A space in one may be left out, or follow a full stop. */
const SYNONYMS: readonly (readonly [Key, string])[] = [
  ['name', 'name, monster name, creature name, monster, creature, title'],
  [
    'hp',
    'hp, hps, h p, hit points?, hit pts, max(?:imum)? (?:hp|hit points), hp max, hit protection, health, hits to kill, htk',
  ],
  ['hitDice', 'hd, h d, hit dice, hit die'],
  ['ascendingAc', 'aac, ad, asc(?:ending)? ac, ascending armou?r class'],
  ['ac', 'ac, a c, dac, desc(?:ending)? ac, armou?r class, defen[cs]e, def'],
  ['armor', 'armou?r, arm, base defen[cs]e'],
  [
    'attacks',
    'attacks?, full attack, att?s?, atks?, attks?, attack routine, attack count, attacks per round, attacks/round, melee, weapons?, (?:#|no|num|number)(?: of)? (?:attacks?|att?s?|atks?), #a',
  ],
  [
    'damage',
    'damage, dmg, dam, dg, d, damage/attacks?, damage per attack, damage dice, melee damage',
  ],
  ['morale', 'morale?, ml, mrl, mor, morale score'],
  ['score', 'str, dex, wil, con, int, wis, cha, ctrl'],
  [
    'other',
    `thac0, thaco, to hit, attack bonus, atk bonus, ab, bab, base attack, ranged, fa,
    mv, mov, move, movement, speed, spd, fly, swim, sv, saves?, save as, saving throws?, st, fort,
    al, align, alignment, xp, exp, xp value, experience, cl, cl/xp, cr, challenge, challenge level/xp,
    lv, lvl, level, na, enc, #e, #app, (?:#|no|number) (?:appearing|app|enc|encountered), frequency,
    tt, tc, treasure, treasure type, treasure class, hoard, hoard class, % in lair, size, sz, type,
    sa, sd, sp, sq, mr, special, special attacks?, special defen[cs]es?, special qualities, notes?,
    magic resistance, intelligence, init, initiative, act, senses, languages, skills?, shock,
    damage (?:resistances?|immunities|vulnerabilities|reduction), critical damage,
    (?:melee|ranged) (?:weapon |spell )?attack(?: roll)?`,
  ],
];

const PATTERNS = SYNONYMS.flatMap(([key, list]) =>
  list.split(/,\s+/).map((words) => ({ key, pattern: words.replaceAll(' ', '\\.?[ _]?') })),
);

/** Any label. The longest is tried first, so that `Armor Class` is not `Armor`. */
export const LABEL = PATTERNS.map(({ pattern }) => pattern)
  .sort((first, second) => second.length - first.length)
  .join('|');

const ANY_LABEL = new RegExp(`^(?:${LABEL})$`, 'i');
const LABELS_BY_KEY = SYNONYMS.map(([key]) => {
  const own = PATTERNS.filter((one) => one.key === key).map(({ pattern }) => pattern);
  return { key, pattern: new RegExp(`^(?:${own.join('|')})$`, 'i') };
});
const LONGEST_LABEL = 40;

/** The stat that a label names, if the text is nothing but a label. */
export function keyOf(text: string): Key | undefined {
  if (text.length > LONGEST_LABEL) return undefined;
  const label = text.replace(/[.:]+$/, '');
  if (!ANY_LABEL.test(label)) return undefined;
  return LABELS_BY_KEY.find(({ pattern }) => pattern.test(label))?.key;
}

/** The stat of a column or a key, such as `hit_points`, `armorClass`, `HP (average)` or `Damage 2`. */
export const columnKey = (heading: string): Key | undefined =>
  keyOf(
    heading
      .slice(0, LONGEST_LABEL)
      .replace(/ ?[([].*|(?<=damage|attack|dmg|atk)[ _]?\d$|_json$/i, '')
      .replace(/[\s_-]+/g, ' ')
      .trim(),
  );

/** Whether a stat is one that a conversion uses. */
export const isUsed = (key: Key | undefined): boolean =>
  key !== undefined && key !== 'other' && key !== 'score' && key !== 'name';

/** Whether a stat is one that a monster has once, and a weapon never. */
export const isVital = (key: Key | undefined): boolean =>
  key === 'hp' || key === 'hitDice' || key === 'ac' || key === 'ascendingAc';

export const isOffence = (key: Key | undefined): boolean => key === 'attacks' || key === 'damage';

/** Whether cells head a table of monsters. A weapon's table has a Defense too. */
export function isHeader(cells: readonly string[]): boolean {
  if (cells.some((cell) => /^\s*[-+]?\d|: *\S|(?: \p{Ll}+){2}\.$/u.test(cell))) return false;
  const keys = cells.filter((cell) => !/^\W*defen[cs]e/i.test(cell)).map(columnKey);
  return keys.some(isVital) && new Set(keys.filter(isUsed)).size > 1;
}
