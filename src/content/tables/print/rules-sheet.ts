/** The registry of rules sheets and other pages that are one game's own. */
import { type ArmoryData, parseArmory, RULESET_NAMES, type RulesetId } from '../armory.ts';
import { abilitiesSection } from './abilities.ts';
import { bloodSheet } from './blood/rules-sheet.ts';
import { html } from './html.ts';
import { printablePage } from './page.ts';
import { staminaSheet } from './stamina/rules-sheet.ts';

export { printTracker } from './stamina/tracker.ts';

const STYLES = `
.rules { display: grid; grid-template-columns: 1fr 1fr; gap: 7mm; margin-bottom: 3mm; }
section { margin-bottom: 3.5mm; }
p + p, li + li, ol + p, p + ol { margin-top: 1.2mm; }
ol { padding-left: 5mm; }
li::marker { color: var(--accent); font-weight: bold; }
.example { padding: 1.5mm 2.5mm; border-left: 1.5pt solid var(--accent); background: #f5f5f4; }
table { margin-bottom: 3mm; table-layout: fixed; }
th, td { padding: 0.8mm 0; border-bottom: 0.4pt solid #d6d3d1; }
thead th { border-bottom: 1pt solid #1c1917; }
th.side { width: 42mm; }
th[scope=row] { overflow-wrap: anywhere; }
tr { break-inside: avoid; }
sup { line-height: 0; }
`;

const SHEETS = { blood: bloodSheet, stamina: staminaSheet };

/** A ruleset as it is played with the given baseline, options and weapons. */
export const printRules = (ruleset: RulesetId, data: ArmoryData): string =>
  printablePage(
    `${RULESET_NAMES[ruleset]} rules`,
    ruleset,
    STYLES,
    html`${SHEETS[ruleset]({ ...data, ruleset })}${abilitiesSection(parseArmory({ ...data, ruleset }), data)}`,
  );
