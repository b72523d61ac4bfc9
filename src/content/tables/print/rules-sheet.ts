/** The registry of rules sheets and other pages that are one game's own. */
import { readCharacters } from '../../../combat/characters/keys.ts';
import { characterKeysOf } from '../../../core/character.ts';
import { builtIn, descriptionFor } from '../../../rulesets/index.ts';
import { baselineAbilities } from '../../rulebook.ts';
import { namesOn } from '../abilities.ts';
import { type ArmoryData, parseArmory, type RulesetId } from '../armory.ts';
import { abilitiesSection, abilitiesToPrint } from './abilities.ts';
import { bloodSheet } from './blood/rules-sheet.ts';
import { characterSections } from './characters.ts';
import { html } from './html.ts';
import { printablePage } from './page.ts';
import { ranksSection, usesRanks } from './ranks.ts';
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
h2 { break-after: avoid; }
.overleaf { break-before: page; }
@media screen { .overleaf { margin-top: 12mm; } }
.classes { display: grid; grid-template-columns: 1fr 1fr; gap: 0 7mm; margin-top: 2mm; }
.classes section { break-inside: avoid; }
.classes li + li { margin-top: 0; }
h3 { font-size: 9.5pt; }
`;

/** `rankPrice` is what a change of rank takes. */
const GAMES = {
  blood: { sheetOf: bloodSheet, rankPrice: 'takes your turn, and counts as a move' },
  stamina: { sheetOf: staminaSheet, rankPrice: 'is an action that costs 1 stamina' },
};

/** A ruleset as it is played with the given baseline, options, weapons and characters. */
export function printRules(ruleset: RulesetId, given: ArmoryData): string {
  const description = descriptionFor(ruleset);
  const keys = readCharacters(description.fighter, characterKeysOf(given));
  const data = { ...given, ...keys, ruleset };
  const hasWeapons = Object.keys(data.weapons ?? {}).length > 0;
  const { starterWeapons } = builtIn(ruleset).schema;
  const armory = parseArmory(hasWeapons ? data : { ...data, weapons: starterWeapons });
  const abilities = abilitiesToPrint(armory, [
    ...(data.houseRules ?? []),
    ...baselineAbilities(data),
    ...namesOn(Object.values(keys.classes ?? {}).flat()),
  ]);
  const hasRanks = usesRanks(data, armory, abilities);
  const { sheetOf, rankPrice } = GAMES[ruleset];
  const ranks = hasRanks ? ranksSection(data, rankPrice) : '';
  const own = html`${ranks}${characterSections(ruleset, keys)}`;
  // Whatever makes a game of the ruleset is too much for the first page.
  const heading =
    own.markup &&
    html`<header class="overleaf"><h1>${data.name ?? 'This game'}</h1><p>A game of ${description.title}</p></header>`;
  const body = html`${sheetOf(data)}${heading}${own}${abilitiesSection(armory, abilities, data, hasRanks)}`;
  return printablePage(`${data.name ?? description.title} rules`, ruleset, STYLES, body);
}
