/** Puts the nested values of JSON and YAML into the words that a book would use. */
import { isKeyed } from '../../core/described.ts';
import { capitalized, signed } from '../../core/wording.ts';
import type { Keyed } from '../document.ts';
import { type Stat, unmarked } from './rows.ts';

/** Where programs keep the parts of an attack. A dot steps into an object. */
const DESCRIPTION =
  'desc description content entries text system.description.value system.description';
const COUNT =
  'count number num times quantity attacks num_attacks system.attack.num system.counter.max';
const DAMAGE =
  'damage damage_dice damageDice dmg dice formula system.damage.parts system.damage.value system.damage';
const BONUS = 'damage_bonus damageBonus damage_modifier damageModifier';
const DEEPEST = 6;
const VAGUE = 'Its list of attacks does not say whether it makes them all in one turn.';

/** The value at the first of some paths that has one. */
export function fieldOf(data: unknown, paths: string): unknown {
  const step = (value: unknown, key: string): unknown =>
    isKeyed(value)
      ? (value[key] ?? value[key === 'system' ? 'data' : capitalized(key)])
      : undefined;
  return paths
    .split(' ')
    .map((path) => path.split('.').reduce(step, data))
    .find((value) => wordsOf(value) !== '');
}

/** Any value as plain text, without the tags of HTML, Foundry or 5etools. */
export function wordsOf(value: unknown, depth = 0): string {
  if (value === 'null' || value === false || depth > DEEPEST) return '';
  if (typeof value !== 'object') {
    const text = String(value ?? '')
      .replaceAll('{@h}', 'Hit: ')
      .replace(
        /\{@\w+ ([^{}|]*)[^{}]*\}|\[\[\/\w+ ([^[\]]*)\]\](?:\{[^{}]*\})?|<\/?[a-z][^<>]*>/g,
        ' $1$2 ',
      );
    return unmarked(text);
  }
  return Object.entries(value ?? {})
    .map(([key, part]) => [
      Array.isArray(value) || /^(?:name|desc|value)$/.test(key) ? '' : `${key} `,
      wordsOf(part, depth + 1),
    ])
    .flatMap(([key, words]) => (words === '' ? [] : `${key}${words}`))
    .join(', ');
}

/** Damage that is text, an object such as `{dice: 1d6, bonus: 2}`, or a list of those to add up. */
export function diceOf(damage: unknown, depth = 0): string {
  if (depth > DEEPEST) return '';
  // Foundry gives each part as its dice and its type.
  if (Array.isArray(damage))
    return damage.map((part) => diceOf([part].flat()[0], depth + 1)).join(' + ');
  if (!isKeyed(damage)) return wordsOf(damage);
  const [number, sides] = ['base.number', 'base.denomination'].map((path) =>
    wordsOf(fieldOf(damage, path)),
  );
  const dice = sides ? `${number}d${sides} + @mod` : diceOf(fieldOf(damage, DAMAGE), depth + 1);
  // An attack's own `bonus` is to hit.
  const bonus = Number(fieldOf(damage, depth > 0 ? 'bonus modifier mod base.bonus' : BONUS));
  return dice && bonus ? `${dice}${signed(bonus)}` : dice;
}

interface Item {
  readonly name: string;
  readonly words: string;
  /** As a stat line would have it. Empty if it deals no damage. */
  readonly attack: string;
  readonly damage?: string;
}

function itemOf(item: unknown, actor: Keyed): Item {
  if (!isKeyed(item)) return { name: '', words: wordsOf(item), attack: wordsOf(item) };
  const [name = '', count, words = '', ability] = [
    'name type weapon',
    COUNT,
    DESCRIPTION,
    'system.ability',
  ].map((paths) => wordsOf(fieldOf(item, paths)));
  const score = Number(fieldOf(actor, `abilities.${ability || 'str'}.value`) ?? 10);
  const damage = diceOf(item).replace(/ ?\+ ?@mod([+-]\d+)?/, (_, bonus = 0) =>
    signed(Math.floor((score - 10) / 2) + Number(bonus)),
  );
  const given = damage || (/^.{0,40}d\d/.test(words) ? words : '');
  return {
    name,
    words,
    damage,
    attack: given && `${count && count !== '0' ? `${count} × ` : ''}${name} (${given})`,
  };
}

/** A list of attacks as sentences, and also as a stat unless the sentences say what a hit does. */
export function attackList(list: unknown, actor: Keyed): { sentences: string[]; stat?: Stat } {
  const isByName = isKeyed(list) && fieldOf(list, `name ${DAMAGE}`) === undefined;
  const given = isByName
    ? Object.entries(list).map(([name, item]) => ({
        name,
        ...(isKeyed(item) ? item : { damage: item }),
      }))
    : [list].flat().flatMap((item) => (Array.isArray(item) && item.some(isKeyed) ? item : [item]));
  const items = given.map((item) => itemOf(item, actor));
  const areSentences = items.some(({ name, words }) =>
    /multiattack|\bhit: /i.test(`${name} ${words}`),
  );
  const sentences = items.map(({ name, words, damage }) => {
    const lacksHit = areSentences && damage && !/\bhit: \(?\d|saving throw/i.test(words);
    return `${name && `${name}. `}${lacksHit ? `Hit: ${damage}, from its keys. ` : ''}${words}`;
  });
  const dealing = items.filter(({ attack }) => attack !== '');
  if (areSentences || dealing.length === 0) return { sentences };
  const value = dealing.map(({ attack }) => attack).join(', ');
  const isVague = dealing.length > 1 && dealing.some(({ name }) => name !== '');
  const isWorkedOut = fieldOf(actor, 'abilities.str.value') !== undefined;
  const doubt = isVague
    ? VAGUE
    : isWorkedOut
      ? 'Its damage was worked out from its keys.'
      : undefined;
  return { sentences, stat: { key: 'attacks', value, text: value, doubt } };
}
