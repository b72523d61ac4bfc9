/** Reads attacks that are written as sentences: `Bite. Melee Weapon Attack: ... Hit: 5 (1d6 + 2)`. */

import { LIMITS } from '../../core/limits.ts';
import { at, range, sum } from '../../core/lists.ts';
import { isMissile } from '../missiles.ts';
import { quote } from '../tables/read/report.ts';
import { leftOver } from './grammar.ts';
import { stemsOf } from './pairing.ts';
import type { Blow, Routine } from './routine.ts';
import { COUNTS, countOf, diceIn } from './tokens.ts';

interface Action {
  readonly name: string;
  text: string;
}

const NAME =
  /^(?!Hit:|(?:It|The|If|When) |(?:Melee|Ranged)\b[^.:]*Attack)(\p{Lu}[\p{L}\d'/-]*(?: [\p{L}\d'/+-]+){0,4}?)( ?\([^()]*\))?(?:[.:](?: |$)|$| (?=Melee |Ranged |- ))/u;
const LATER_SECTION = /^(?:(?:legendary|bonus|lair|mythic) ?|re)actions?(?:$|:)/i;
const AMOUNT = String.raw`(?:\d+ ?\((\d*d\d+[^()]{0,12})\)|\(?(\d*d\d+(?: ?[+-] ?\d+(?![\dd]))?|\d+)\)?(?: \(\d+\))?)`;
const HIT = new RegExp(
  String.raw`(?:(?<!to )\bHit:|(?<=\. )Hit\.?|(?:ft|feet)\.(?= \d)(?<=Attack Roll:[^:]{0,70})) ?${AMOUNT}(?:(?: \p{L}+){0,3}? damage)?`,
  'iu',
);
/** Damage that every hit adds: straight after the first, or after the clause about two hands. */
const PLUS = new RegExp(
  String.raw`(?:^|^[^.]*,) ?(?:plus|and|\+) ${AMOUNT}(?: \p{L}+){0,3}? damage(?! (?:if|when|while|against|on|to|at)\b)`,
  'iu',
);
const OTHER_DAMAGE =
  /(?<!\bor (?:\d+ \()?|\d)\d+d\d+[^.,]{0,30}? (?:damage|hit points)|(?<=^(?:plus|\+) .{0,9})\d+d\d+/;
/** No monster's actions lie further down. Stopping here keeps the work linear. */
const MOST_LINES = 400;
const COUNT = String.raw`\b(${COUNTS.join('|')}|\d+)\b`;

function actionsIn(description: readonly string[]): Action[] {
  const actions: Action[] = [];
  const lines = description
    .slice(0, MOST_LINES)
    .flatMap((line) => line.split(/(?<=\.) (?=(?:\p{Lu}\p{Ll}+ ?){1,3}\. (?:Melee|Ranged) )/u));
  for (const line of lines) {
    const last = actions.at(-1);
    if (LATER_SECTION.test(line) && actions.some(({ text }) => HIT.test(text))) break;
    // A name begins an action only after the end of a sentence, since a page may wrap anywhere.
    const [head, name] =
      (/(?:^|[.)!:\d])$/.test(last?.text ?? '') ||
      /^.{0,40}[.:] (?:Melee|Ranged) |^Multiattack/.test(line)
        ? NAME.exec(line)
        : null) ?? [];
    if (head && name) actions.push({ name, text: line.slice(head.length) });
    else if (last) last.text = `${last.text} ${line}`.trim();
    else actions.push({ name: '', text: line });
  }
  return actions;
}

/** The damage of an action's hit, and the words after it. */
function hitOf({ text }: Action): { damage: string; rest: string } | undefined {
  const hit = HIT.exec(text);
  if (!hit) return undefined;
  let [damage, rest] = [hit[1] ?? hit[2] ?? '', text.slice(hit.index + hit[0].length)];
  for (let plus = PLUS.exec(rest); plus; plus = PLUS.exec(rest)) {
    damage += `+${plus[1] ?? plus[2]}`;
    rest = rest.slice(0, Math.max(0, plus[0].lastIndexOf(','))) + rest.slice(plus[0].length);
  }
  return { damage, rest: rest.replace(/^[ ,.]+/, '') };
}

/** A `Melee or Ranged` attack is taken to be made in melee. */
function isRanged({ name, text }: Action): boolean {
  const [kind] = /\b(?:melee|ranged)\b/i.exec(text.slice(0, HIT.exec(text)?.index)) ?? [];
  return kind === undefined ? isMissile(name) : kind.toLowerCase() === 'ranged';
}

function blowOf(action: Action): Blow[] {
  const hit = hitOf(action);
  return hit ? [{ damage: hit.damage, ranged: isRanged(action) }] : [];
}

/** The actions that a Multiattack names, each as many times as it is made. */
function multiattack(text: string, attacks: readonly Action[], doubts: string[]): Action[] {
  const sentences = text.split(/(?<=\.) /);
  const sentence = sentences.find((one) => /\b(?:makes?|attacks)\b/.test(one)) ?? '';
  const routine = at(
    sentence
      .replace(/\btwice\b/g, 'two')
      .replace(/\bonce\b|\ban?(?= (?:\S+ ){0,2}attack\b)/g, 'one')
      .split(new RegExp(String.raw`\bor,? (?=(?:it )?(?:makes |uses|casts|can )|${COUNT})`, 'i')),
    0,
  );
  const namedIn = (words: string): Action | undefined => {
    const stems = stemsOf(words);
    const places = attacks.map(({ name }) => {
      const own = stemsOf(name).map((stem) => stems.indexOf(stem));
      return own.some((place) => place >= 0)
        ? Math.max(...own) + 100 * own.filter((place) => place < 0).length
        : Infinity;
    });
    return places.some(Number.isFinite) ? attacks[places.indexOf(Math.min(...places))] : undefined;
  };
  const [, ...pieces] = routine
    .replace(/, only one of.*|, each (?:one|of).*/, '')
    .split(new RegExp(COUNT, 'i'));
  const parts = range(0, pieces.length / 2 - 1).map((index) => ({
    count: Math.min(countOf(at(pieces, 2 * index)), LIMITS.attacks + 1),
    action: namedIn(at(pieces, 2 * index + 1)),
  }));
  const [first, ...rest] = parts;
  const named = first?.action ? parts : rest;
  const made = named.flatMap(({ count, action }) =>
    action ? range(1, count).map(() => action) : [],
  );
  // "Two melee attacks" leaves no choice if there is but one such attack.
  const fitting = attacks.filter(
    (attack) => hitOf(attack) && (!/melee attacks/.test(routine) || !isRanged(attack)),
  );
  const isOpen = first !== undefined && !first.action && rest.length === 0;
  const isSure = isOpen
    ? fitting.length === 1
    : made.length > 0 &&
      named.every(({ action }) => action) &&
      (first?.action !== undefined || first?.count === sum(rest.map(({ count }) => count)));
  // An attack that the sentence names, and not as a choice, must be among those made.
  const isShort = routine
    .split(/\band\b/)
    .slice(1)
    .some(
      (clause) =>
        !/\bor\b/.test(clause) &&
        fitting.some((attack) => attack === namedIn(clause) && !made.includes(attack)),
    );
  const hasMore =
    isShort ||
    sentences.some(
      (one) =>
        one !== sentence &&
        /\b(?:also|then|additional|can make (?:one|an?) \w+ attack against)\b/.test(one),
    );
  if (!isSure || hasMore || /\d+d\d|\bif\b(?! it can)|\bform\b/i.test(routine))
    doubts.push(`Its blows may not match its Multiattack: ${quote(sentence || text)}`);
  const fallback = namedIn(routine) ?? fitting[0];
  return made.length > 0 || !fallback ? made : range(1, first?.count ?? 1).map(() => fallback);
}

/** The routine in a monster's description, if that has attacks as sentences. */
export function readActions(description: readonly string[]): Routine | undefined {
  const actions = actionsIn(description);
  const attacks = actions.filter(({ text }) => /\bHit:|\. Hit\.? \d|Attack Roll:/i.test(text));
  const first = attacks.find(hitOf);
  if (!first) return undefined;
  const doubts: string[] = [];
  const several = actions.find(({ name }) => /^multi-?attack/i.test(name));
  const named = several ? multiattack(several.text, attacks, doubts) : [];
  const made = named.some(hitOf) ? named : [first];
  if (
    made !== named &&
    description.some((line) => /multi-?attack|makes (?:two|three|four) .{0,20}attacks/i.test(line))
  )
    doubts.push('It may make more than one attack.');
  if (description.filter((line) => /^actions:?$/i.test(line)).length > 1)
    doubts.push('It has two lists of actions.');
  const leftOut = attacks.flatMap((attack) => {
    const { name, text } = attack;
    const { damage, rest = text } = hitOf(attack) ?? {};
    if (!made.includes(attack)) return `or ${name}${damage ? ` (${damage})` : ''}`;
    const [other] = OTHER_DAMAGE.exec(rest) ?? [];
    if (other) doubts.push(leftOver(`${name}: ${other.replace(')', '')}`));
    if (rest.includes('from its keys')) doubts.push('Its damage was worked out from its keys.');
    return rest === '' ? [] : `${name}: ${rest}`;
  });
  // A breath or a trait with dice is listed too. Its whole text stays in the description.
  const others = actions.filter((action) => action.name !== '' && !attacks.includes(action));
  const powers = others.flatMap(({ name, text }) =>
    diceIn(text)[0] ? `${name} (${diceIn(text).join(', ')})` : [],
  );
  return {
    blows: made.flatMap(blowOf),
    leftOut: [...leftOut, ...powers],
    doubts,
  };
}
