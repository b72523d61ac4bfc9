/** A character's page: blank for a rulebook, or filled in by the same rules that play a fight. */
import { describeAbility } from '../../../combat/abilities/sentences.ts';
import { poolsOf } from '../../../combat/characters/pools.ts';
import type { Rule } from '../../../core/ability.ts';
import { itemsInWords, numbersInWords } from '../../../core/character-words.ts';
import { asWritten, numbersIn, tablesIn, type Values, valueIn } from '../../../core/described.ts';
import { range, sum } from '../../../core/lists.ts';
import { describePool } from '../../attribute-words.ts';
import { namesIn } from '../../references.ts';
import { baselineAbilities } from '../../rulebook.ts';
import { givenBy, namesOn, reachedFrom, withLibrary } from '../abilities.ts';
import { type ArmoryData, parseRulesetId } from '../armory.ts';
import { detailsInWords } from './abilities.ts';
import { type Character, characterOf } from './character.ts';
import { type Html, html } from './html.ts';
import { figure, printablePage } from './page.ts';
import { inPlainWords } from './sheet-setting.ts';
import { weaponFace } from './weapon-face.ts';

const STYLES = `
main { overflow-wrap: anywhere; }
header { align-items: end; }
header h1 { flex: 1; min-height: 9mm; align-content: end; }
section { margin-bottom: 4mm; }
h2 { break-after: avoid; }
.boxes { display: flex; flex-wrap: wrap; gap: 2.5mm; }
.box { display: flex; flex-direction: column; justify-content: space-between;
  flex: 1 0 21mm; max-width: 44mm; min-height: 17mm; padding: 1.2mm 2mm; border: 0.8pt solid;
  border-radius: 2mm; text-align: center; }
.box b { min-height: 8mm; font-size: 16pt; }
.ticks { margin: 0 1.5mm 0 1mm; }
.ticks i { display: inline-block; width: 3.6mm; height: 3.6mm; margin-right: 0.8mm;
  border: 0.7pt solid; border-radius: 50%; vertical-align: -0.6mm; }
.ticks i.ticked { background: #78716c; }
.entry { padding: 1mm 0; border-bottom: 0.4pt solid #d6d3d1; break-inside: avoid; }
.line { min-height: 6.5mm; padding-top: 1.5mm; border-bottom: 0.4pt solid #a8a29e; }
.weapons { display: grid; grid-template-columns: repeat(3, 1fr); gap: 5mm; }
.weapons article { break-inside: avoid; }
.weapons h3 { font-size: 10.5pt; }
.weapons tbody tr { border-top: 0.4pt solid #d6d3d1; }
.weapons tbody th[scope=row] { text-align: center; }
.weapons td { height: 5.8mm; font-size: 11pt; font-weight: bold; }
.price { margin: 1mm 0; display: grid; grid-auto-flow: column; }
.halves { display: grid; grid-template-columns: 1fr 1fr; gap: 7mm; break-inside: avoid; }
`;

/** More circles than this are slower to mark than a number is to write. */
const MOST_TICKS = 20;
const BOXES_IN_A_ROW = 7;
const BLANK_TICKS = 10;
const BLANK_WEAPONS = 3;
const BLANK_ABILITIES = 6;
const LINES_AT_THE_FOOT = 4;

/** A circle for each of `count`, of which the first so many are filled in. */
function ticks(count: number, ticked = 0): Html {
  if (count > MOST_TICKS) return html`<span class="ticks">${ticked || '____'} / ${count}</span>`;
  const circles = range(1, count).map(
    (place) => html`<i class="${place <= ticked ? 'ticked' : ''}"></i>`,
  );
  return html`<span class="ticks">${circles}</span>`;
}

const lines = (count: number): Html[] => range(1, count).map(() => html`<p class="line"></p>`);

const section = (title: string, parts: readonly Html[]): Html | string =>
  parts.length === 0 ? '' : html`<section><h2>${title}</h2>${parts}</section>`;

const box = (label: string, value: unknown, hint = ''): Html =>
  html`<p class="box"><span class="small">${label}</span><b>${value === undefined ? '' : figure(String(value))}</b><span class="small">${hint}</span></p>`;

/** Its stats, and the numbers that its game gives a fighter. A blank box says what it starts from. */
function boxesOf({ rulebook, description, scenario, sheet }: Character): Html[] {
  const { stats = {}, baseline } = rulebook;
  const values = asWritten(description, sheet ?? {});
  const statBoxes = Object.entries(stats).map(([name, usual]) =>
    sheet ? box(name, sheet.stats?.[name] ?? usual) : box(name, undefined, figure(usual)),
  );
  const numbers = description.fighter.flatMap((field) => {
    const start = valueIn(baseline, field.key);
    const value = field.key === 'hp' ? (sheet?.maxHp ?? values.hp) : values[field.key];
    if (field.kind !== 'number' || (field.rare && (value ?? start) === undefined)) return [];
    const hint =
      start ?? valueIn(scenario.fighters[0], field.key) ?? field.otherwise?.label ?? field.usual;
    return box(field.label, value, value === undefined ? figure(String(hint ?? '')) : '');
  });
  const now = box('HP now', sheet?.maxHp === undefined ? undefined : sheet.hp);
  const all = [...statBoxes, now, ...numbers];
  const rows = all.length <= BOXES_IN_A_ROW ? [all] : [statBoxes, [now, ...numbers]];
  return rows.map((boxes) => html`<section class="boxes">${boxes}</section>`);
}

/** What else it has of its game's own keys, such as a monster's blows. */
function traitsOf({ description, sheet }: Character): Html[] {
  if (!sheet) return [];
  const values = asWritten(description, sheet);
  return description.fighter.flatMap(({ kind, key, label }) => {
    const isTrait = kind === 'attacks' || kind === 'amounts';
    const words = isTrait ? inPlainWords(values[key] ?? []) : '';
    return words === '' ? [] : html`<p class="entry"><b>${label}.</b> ${words}</p>`;
  });
}

const classesOf = ({ rulebook, sheet }: Character): Html[] =>
  Object.entries(sheet ? {} : (rulebook.classes ?? {})).map(
    ([name, levels]) => html`<span><b>${name}</b> ${ticks(levels.length)}</span> `,
  );

function poolsOn({ rulebook, sheet }: Character): Html[] {
  const held = sheet && poolsOf(rulebook, sheet);
  return Object.entries(rulebook.pools ?? {}).flatMap(([name, pool]) => {
    const own = held?.find((one) => one.name === name);
    if (held && !own) return [];
    // A pool that is at its start is left for the pencil.
    const now = sheet?.pools?.[name] === undefined ? '' : ` It now holds ${own?.now}.`;
    const words = describePool({ ...pool, max: own?.max ?? pool.max });
    return html`<p class="entry"><b>${name}</b> ${ticks(own?.max ?? BLANK_TICKS)}${words}${now}</p>`;
  });
}

const weaponNames = ({ sheet }: Character): string[] => [
  ...new Set(
    [sheet?.weapons, valueIn(sheet, 'carries')].flatMap((names) =>
      Array.isArray(names) ? names : [],
    ),
  ),
];

function weaponsOf(character: Character): Html[] {
  const { description, scenario, sheet } = character;
  const tables = tablesIn(scenario.weapons);
  const bands = numbersIn(scenario.options, 'bands');
  const names = sheet ? weaponNames(character) : range(1, BLANK_WEAPONS).map(() => undefined);
  const articles = names.map((name) => {
    const isPair = sheet !== undefined && sheet.weapons.filter((one) => one === name).length > 1;
    const weapon = name === undefined ? undefined : tables[name];
    const face = weaponFace(description, weapon, bands);
    return html`<article><h3 class="line">${name ?? ''}${isPair ? ' (a pair)' : ''}</h3>${face}<p class="small">${weapon ? detailsInWords(weapon) : ''}</p></article>`;
  });
  return articles.length === 0 ? [] : [html`<div class="weapons">${articles}</div>`];
}

/** Those that it has, by any means, and then the conditions that those give. */
function abilitiesOf(character: Character): Html[] {
  const { rulebook, scenario, sheet } = character;
  const tables = tablesIn(scenario.weapons);
  const bearers = [
    sheet ?? { abilities: baselineAbilities(rulebook) },
    ...weaponNames(character).flatMap((name) => tables[name] ?? []),
  ];
  const held = [...(rulebook.houseRules ?? []), ...namesOn(bearers)];
  // Those of its items, its conditions and a monster's blows.
  const others = namesIn(sheet, 'abilities');
  const known = withLibrary(rulebook.ruleset, rulebook.abilities);
  const own = reachedFrom(held, known, () => []);
  const entries = Object.entries(reachedFrom([...held, ...others], known, givenBy)).map(
    ([name, rules]) => {
      const spent = sum(numbersIn(sheet?.spent, name));
      const uses = Object.hasOwn(own, name) ? sum(rules.map(usesToMark)) : 0;
      return html`<p class="entry"><b>${name}.</b> ${uses > 0 ? ticks(uses, spent) : ''}${describeAbility(rules)}</p>`;
    },
  );
  return sheet ? entries : [...entries, ...lines(BLANK_ABILITIES)];
}

/** What comes back within a fight is not worth rubbing out. */
const usesToMark = ({ uses = 0, refill }: Rule): number =>
  refill === 'turn' || refill === 'round' ? 0 : uses;

function itemsOf({ sheet }: Character): Html[] {
  const items = itemsInWords(sheet?.items).map((item) => html`<p class="line">${item}</p>`);
  return [...items, ...lines(Math.max(1, LINES_AT_THE_FOOT - items.length))];
}

/** `entry` is a fighter as a scenario gives it, and needs no name. Without one, the sheet is blank. */
export function printCharacterSheet(rules: ArmoryData, entry?: Values): string {
  const character = characterOf(rules, entry);
  const { rulebook, description, sheet } = character;
  const name = entry?.name === undefined ? undefined : sheet?.name;
  const game = rulebook.name ?? description.title;
  const standing = [
    ...numbersInWords(sheet?.class),
    ...(sheet?.rank === 'back' ? ['in the back rank'] : []),
    ...(sheet?.conditions ?? []),
  ].join(', ');
  const body = html`
<header><h1>${name ?? html`<span class="small">Name</span>`}</h1><p>${standing && html`<b>${standing}</b> · `}${game}</p></header>
${section('Class and level', classesOf(character))}
${boxesOf(character)}
${section('Pools', poolsOn(character))}
${section('Weapons', weaponsOf(character))}
${section('Abilities', [...traitsOf(character), ...abilitiesOf(character)])}
<div class="halves">${section('Items', itemsOf(character))}${section('Notes', lines(LINES_AT_THE_FOOT))}</div>`;
  const title = `${name ?? (standing || game)}: character sheet`;
  return printablePage(title, parseRulesetId(rulebook.ruleset), STYLES, body);
}
