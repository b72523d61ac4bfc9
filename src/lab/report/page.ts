/** A report as one page, to send to a friend. */
import { parseRulesetId } from '../../content/tables/armory.ts';
import { type Html, html } from '../../content/tables/print/html.ts';
import { printablePage } from '../../content/tables/print/page.ts';
import type { Playtest } from '../playtest/results.ts';
import { playtestSections, type Section, type Table } from '../playtest/sections.ts';
import type { Finding, Report } from './findings.ts';
import { basisOf, methodOf, verdictOf } from './words.ts';

const STYLES = `
@media screen { body { width: auto; max-width: 46rem; padding: 0 1rem; font-size: 1.05rem; } }
h2 { font-size: 1.15em; margin: 1.6em 0 0.5em; }
h3 { font-size: 1em; margin: 1.2em 0 0.4em; }
.figures { width: 100%; border-collapse: collapse; font-size: 0.9em; }
.figures :is(th, td) { padding: 0.25em 0.4em; border: 0; border-bottom: 1px solid #d6d3d1; text-align: right; }
.figures th:first-child { text-align: left; overflow-wrap: anywhere; }
.figures tbody th { font-weight: normal; }
ol, ul { padding-left: 1.4em; }
li { margin-bottom: 0.7em; overflow-wrap: anywhere; break-inside: avoid; }
.tag { font: 600 0.7em system-ui, Arial, sans-serif; text-transform: uppercase; color: #57534e;
  border: 1px solid; border-radius: 1em; padding: 0.1em 0.6em; white-space: nowrap; }
.grave { color: #fff; background: #b91c1c; border-color: #b91c1c; }
`;

function itemOf(finding: Finding): Html {
  const { headline, text, grave } = finding;
  const mark = grave ? html`<span class="tag grave">grave</span> ` : '';
  const method = html`<span class="tag">${methodOf(finding)}</span>`;
  return html`<li>${mark}<strong>${headline}</strong>${text.slice(headline.length)} ${method}</li>`;
}

const listOf = (title: string, items: readonly Html[]): Html | string =>
  items.length > 0 ? html`<h2>${title}</h2>\n<ul>${items}</ul>` : '';

const plain = (sentence: string): Html => html`<li>${sentence}</li>`;

function tableOf({ header, rows }: Table): Html {
  const body = rows.map(
    ([name = '', ...cells]) =>
      html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`,
  );
  const head = header.map((cell) => html`<th scope="col">${cell}</th>`);
  return html`<table class="figures"><thead><tr>${head}</tr></thead>\n<tbody>${body}</tbody></table>`;
}

const sectionOf = ({ title, sentences, table }: Section): Html =>
  html`<h3>${title}</h3>\n<ul>${sentences.map(plain)}</ul>\n${table ? tableOf(table) : ''}`;

export function reportPage(report: Report, playtest?: Playtest): string {
  const { name, findings, notes, untried, method } = report;
  const body = html`<header><h1>${name}</h1><p>Checked by Quillon</p></header>
<p>${verdictOf(report)} ${basisOf(report)}</p>
${findings.length > 0 ? html`<h2>Findings</h2>\n<ol>${findings.map(itemOf)}</ol>` : ''}
${listOf('Worth knowing', notes.map(itemOf))}
${playtest ? html`<h2>Playtests</h2>\n${playtestSections(playtest).map(sectionOf)}` : ''}
${listOf('Not tried', untried.map(plain))}
${listOf('Method', method.map(plain))}`;
  return printablePage(`${name}: a report`, parseRulesetId(report.ruleset), STYLES, body);
}
