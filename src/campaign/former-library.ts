/** Abilities as earlier releases had them built in. A campaign that was stored then keeps those. */

import { CONVERSIONS } from '../content/monsters/conversions.ts';
import { namesIn } from '../content/references.ts';
import { withLibrary } from '../content/tables/abilities.ts';
import type { Abilities } from '../core/ability.ts';
import { at } from '../core/lists.ts';
import { matchName } from '../core/names.ts';
import { same } from '../core/same.ts';
import type { Campaign } from './campaign.ts';
import { CampaignLog } from './log.ts';
import { applyStep, defining, type Step } from './steps.ts';

const Morale: Abilities[string] = [
  { when: 'friend-down', uses: 1, check: '2d6>7', then: [{ flee: true }] },
];
const Potion: Abilities[string] = [
  { when: 'action', uses: 1, then: [{ heal: '1d6', to: 'friend' }] },
];

/** What the morale score of a book's monster became, under the name `Morale 7`. */
function importedMorale(name: string): Abilities[string] {
  const test = { uses: 1, check: `2d6>${name.split(' ')[1]}`, then: [{ flee: true }] } as const;
  return [
    { when: 'friend-down', ...test },
    { when: 'friend-down', if: ['side-halved'], ...test },
  ];
}

/** By ruleset. */
const FORMER = new Map<string, Abilities>([
  ['blood', { Potion, Morale }],
  ['stamina', { Morale }],
]);

/** What the library's ability of this name was in an earlier release, if it has changed since. */
export function formerBuiltIn(ruleset: string, name: string): Abilities[string] | undefined {
  const former = FORMER.get(ruleset) ?? {};
  return former[matchName(name, Object.keys(former)) ?? ''];
}

function namedBy({ party, encounters, houseRules, weapons, abilities }: Campaign): string[] {
  const holders = [
    party,
    encounters,
    { houseRules },
    Object.values(weapons),
    Object.values(abilities),
  ];
  return namesIn(holders, 'abilities');
}

/** Those that a campaign names, and leaves to the library. */
function lackedBy(campaign: Campaign): Abilities {
  const named = namedBy(campaign);
  return Object.fromEntries(
    Object.entries(FORMER.get(campaign.ruleset) ?? {}).filter(
      ([name]) => matchName(name, named) && !matchName(name, Object.keys(campaign.abilities)),
    ),
  );
}

function withDefinitions(step: Step, after: Campaign): Step {
  const lacked = lackedBy(after);
  if (Object.keys(lacked).length === 0) return step;
  switch (step.kind) {
    case 'set':
      return { ...step, abilities: { ...after.abilities, ...lacked } };
    case 'character':
    case 'encounter':
    case 'start':
    case 'result':
      return {
        ...step,
        defines: { ...step.defines, abilities: { ...step.defines?.abilities, ...lacked } },
      };
    default:
      return step;
  }
}

/**
 * The log as it would be had each step defined whichever of them it was the first to name. No step
 * is added, so a browser's copy and its table's own still continue one another.
 */
export function withFormerLibrary(log: CampaignLog): CampaignLog {
  const start = defining(log.start, { abilities: lackedBy(log.start) });
  const stages = [start];
  const next = (step: Step): Campaign =>
    step.kind === 'undo' ? at(stages, step.to) : applyStep(at(stages, stages.length - 1), step);
  const steps: Step[] = [];
  for (const stored of log.steps) {
    const step = withDefinitions(stored, next(stored));
    stages.push(next(step));
    steps.push(step);
  }
  return new CampaignLog(start, steps);
}

/** Today's built-in definition of each ability in use that a campaign still has as it once was. */
export function newerBuiltIn(campaign: Campaign): Abilities {
  const { ruleset, abilities } = campaign;
  const imported = CONVERSIONS.find((one) => one.ruleset.id === ruleset)?.morale ?? {};
  const named = namedBy(campaign);
  return Object.fromEntries(
    Object.entries(withLibrary(ruleset, imported)).filter(([name, newest]) => {
      const former = name in imported ? importedMorale(name) : FORMER.get(ruleset)?.[name];
      const isFormer = former !== undefined && same(abilities[name], former);
      return isFormer && !same(former, newest) && matchName(name, named);
    }),
  );
}
