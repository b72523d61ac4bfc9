/** Stats, pools and classes in the printed rules. */
import type { CharacterKeys } from '../../../core/character.ts';
import { numbersInWords } from '../../../core/character-words.ts';
import { listed } from '../../../core/wording.ts';
import { describeLevel, describePool } from '../../attribute-words.ts';
import { type Html, html } from './html.ts';
import { figure } from './page.ts';

function statsSection({ stats = {} }: CharacterKeys): Html | string {
  const usual = numbersInWords(stats).map(figure);
  if (usual.length === 0) return '';
  return html`<section><h2>Stats</h2><p>Everyone starts from ${listed(usual)}. Stats do not change in a fight.</p></section>`;
}

function poolsSection({ pools = {} }: CharacterKeys): Html | string {
  const lines = Object.entries(pools).map(
    ([name, pool]) => html`<p><b>${name}.</b> ${describePool(pool)}</p>`,
  );
  return lines.length === 0 ? '' : html`<section><h2>Pools</h2>${lines}</section>`;
}

function classesSection(ruleset: string, { classes = {} }: CharacterKeys): Html | string {
  const lists = Object.entries(classes).map(([name, levels]) => {
    const items = levels.map((level) => html`<li>${describeLevel(ruleset, level)}</li>`);
    return html`<section><h3>${name}</h3><ol>${items}</ol></section>`;
  });
  if (lists.length === 0) return '';
  return html`<h2>Classes</h2><p>Each level adds to those before it. In a rule or a pool, a class’s name stands for your levels in it.</p>
<div class="classes">${lists}</div>`;
}

/** Nothing for a game that has none of them. */
export const characterSections = (ruleset: string, keys: CharacterKeys): Html =>
  html`${statsSection(keys)}${poolsSection(keys)}${classesSection(ruleset, keys)}`;
