/** Tells a monster's name from the prose around it. */
import { LIMITS } from '../../core/limits.ts';
import type { Row } from './rows.ts';
import { findMarks } from './stats.ts';

const SECTION =
  /^(?:(?:bonus |legendary |re)?actions|traits|(?:game )?stat(?:s|istics| ?block| ?line)|combat(?: stats)?|description|defen[cs]e|offen[cs]e|tactics|ecology|(?:special )?abilities|special|attacks:?|notes?|lair(?: actions)?|treasure|lore|appearance|behaviou?r|habitat):?$/i;
/** What heads many monsters, and names none. */
export const CHAPTER =
  /\b(?:monsters|creatures|bestiary|chapter|appendix|encounters?|npcs)\b|^(?:room|area) |^\w$|^\d/i;
/** `Large beast, unaligned`, but not `Large Spider, Hairy`. */
const KIND =
  /^(?:[LNC][GNE]? )?(?:Tiny|Small|Medium|Large|Huge|Gargantuan) (?:\p{Ll}+ ?[,(]|(?:humanoid|beast|undead|monstrosity|aberration|construct|fiend|fey|animal|swarm|vermin)\b|.*\b(?:[Uu]naligned|[Nn]eutral|[Ll]awful|[Cc]haotic|[Aa]lignment)\b)/u;
/** What names one of a family, and needs the family's name beside it. */
export const VARIETY =
  /^(?:lesser|greater|intermediate|young|adult|old|ancient|small|medium|large|huge|normal|common|leader|black|white|red|blue|green|brown|gr[ae]y|air|earth|fire|water)$/i;
const SMALL_WORD = /^(?:of|the|and|in|on|with|from|or|a|an|to|de|von)$/;
const VERB = /\b(?:is|are|has|have|was|were|gains?|fights?|counts?|can|will|may|led|by|as)\b/;

/** Whether text heads a part of an entry or gives its size and kind, and so is no name. */
export const isSection = (text: string): boolean => SECTION.test(text) || KIND.test(text);

/** Without its number in a list, how many appear, or the punctuation that leads on. */
export const bareName = (text: string): string =>
  text
    .replace(/[ ,;:.(|=-]+$/, '')
    .replace(/^(?:\d+[.)]|\d*d\d+|\d+ ?[x×]?) (?=\p{L})/u, '')
    .replace(/ (?:\([x×]?[\dd+-]+\)|[x×] ?\d+|CR [\d/]+)$/, '')
    .replace(/^"([^"]*)"$/, '$1');

const isShort = (name: string, words: number): boolean =>
  name.length <= LIMITS.nameLength && /\p{L}/u.test(name) && name.split(' ').length <= words;

const isTitleCase = (name: string): boolean =>
  name
    .replace(/\(.*\)/, '')
    .split(' ')
    .every((word, index) => !/^\p{Ll}/u.test(word) || (index > 0 && SMALL_WORD.test(word)));

/** The name in what leads up to the stats on their line, unless that is a sentence about them. */
export function nameIn(lead: string): string | undefined {
  const text = lead.slice(-400);
  const opening = bareName(bareName(text).split(/: | - |(?<=\p{L}{4})\. /u)[0] ?? '');
  const setsOff = /[(:]$/.test(text);
  const isSentence = VERB.test(text) || / (?:with|of|an?|to)$/.test(text);
  if (isSentence && !setsOff && !/[.,;]$/.test(text)) return undefined;
  if (isShort(opening, 10) && isTitleCase(opening) && !text.endsWith('(')) return opening;
  const last = bareName(
    bareName(text)
      .split(/[.:!?] /)
      .at(-1) ?? '',
  );
  if (!text.endsWith('(') && isShort(last, 5) && !VERB.test(last) && !/\d| an? /.test(last))
    return last;
  if (!setsOff) return undefined;
  // In "the cave holds 3 mud crabs (AC 7", the name follows the last number or article.
  const subject =
    last.split(/(?:^| )(?:\d+|an?|the|his|her|their|two|three|four|five|six) /i).at(-1) ?? '';
  return isShort(subject, 6) ? subject : last;
}

/** How surely a row of prose is a name: 2 if surely, 1 if perhaps, and 0 if not. */
export function titleRank({ text, written, depth, cells = [], stats }: Row): 0 | 1 | 2 {
  // `| Stat | Value |` heads a table.
  if (stats || cells.filter(Boolean).length > 1 || !/\p{L}/u.test(text)) return 0;
  if (text.length > 2 * LIMITS.nameLength || isSection(text)) return 0;
  if (depth) return 2;
  const name = bareName(text);
  const isBold = /^\s*(\*\*|__)[^*_]+\1:?\s*$/.test(written);
  const isAside = /^\s*(?:[-*•▶►] |([*_])[^*_]+\1\s*$)/.test(written);
  if (!isBold && (/[.!?,;]$|: |\d\D+\d+\D+\d|^page \d/i.test(text) || isAside)) return 0;
  if (isShort(name, 7) && isTitleCase(name)) return 2;
  return isBold || (isShort(name, 3) && !name.split(' ').some((word) => SMALL_WORD.test(word)))
    ? 1
    : 0;
}

export const isTitle = (row: Row): boolean =>
  titleRank(row) > 0 && findMarks(row.text)[0]?.start !== 0;

/** The name in a description that opens with it: `Mud Crab. It lurks in...`. */
export const openingName = ({ text }: Row): string | undefined =>
  findMarks(text)[0]?.start === 0
    ? undefined
    : /^(\p{Lu}[\p{L}'-]*(?:,? \p{Lu}[\p{L}'-]*){0,4})(?:[.:]| -)(?: |$)/u.exec(text)?.[1];
