import { asShown } from '../../../combat/abilities/amount-words.ts';
import { range } from '../../../core/lists.ts';
import { descriptionFor } from '../../../rulesets/index.ts';
import type { RulesetId } from '../armory.ts';
import { type Html, html } from './html.ts';

/** A sheet is 186 by 255 mm: what A4 and US Letter have in common, inside their margins. */
const PAPER = `
@page { margin: 12mm; }
* { box-sizing: border-box; margin: 0; }
body { width: 186mm; margin: 0 auto; color: #1c1917; background: #fff;
  font: 9.5pt/1.35 Charter, Georgia, serif; print-color-adjust: exact; }
@media screen { body { margin-block: 12mm; } }
h1, h2, h3, th, .small { font-family: system-ui, Arial, sans-serif; }
header { display: flex; align-items: baseline; justify-content: space-between; gap: 8mm;
  border-bottom: 2pt solid var(--accent); margin-bottom: 4mm; padding-bottom: 1.5mm; }
h1 { color: var(--accent); font-size: 22pt; line-height: 1.1; letter-spacing: -0.02em; }
header p { font-style: italic; text-align: right; }
h2 { color: var(--accent); font-size: 10.5pt; margin-bottom: 1mm; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: lining-nums tabular-nums; }
th, td { text-align: center; }
th { font-size: 8pt; }
th[scope=row], th.side { text-align: left; }
.small { color: #57534e; font-size: 7.5pt; }
.die { width: 5.5mm; height: 5.5mm; vertical-align: middle; }
`;

/** A whole document, which needs no other file and runs no script. */
export function printablePage(
  title: string,
  ruleset: RulesetId,
  styles: string,
  body: Html,
): string {
  const { color = 'black' } = descriptionFor(ruleset);
  const sheet = { markup: `:root { --accent: ${color}; }${PAPER}${styles}` };
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>${sheet}</style>
</head>
<body>
<main>${body}</main>
</body>
</html>
`.markup;
}

/** Where each face has pips, as places on a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const PIPPED_FACES: readonly Html[] = PIPS.map((places, index) => {
  const pips = places.map(
    (place) =>
      html`<circle cx="${6 + 5 * (place % 3)}" cy="${6 + 5 * Math.floor(place / 3)}" r="1.8"/>`,
  );
  const outline = html`<rect x="1" y="1" width="20" height="20" rx="4" fill="none" stroke="#1c1917" stroke-width="1.2"/>`;
  return html`<svg class="die" viewBox="0 0 22 22" role="img" aria-label="${index + 1}">${outline}${pips}</svg>`;
});

/** The faces of a die: pips on a d6, and numbers on any other. */
export const dieFaces = (sides: number): readonly (Html | number)[] =>
  sides === PIPS.length ? PIPPED_FACES : range(1, sides);

/** A number or an amount, with true signs. */
export const figure = (amount: number | string): string =>
  asShown(amount).replace(/(?<!\p{L})-/gu, '−');
