import { InputError, type Problem, refuse, restating } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { foldName, resolveName } from '../core/names.ts';
import type { Edit, Ruleset } from '../core/ruleset.ts';
import type { Scenario, Sheet } from '../core/scenario.ts';
import {
  characterRulesIn,
  type Encounter,
  type Entry,
  FOES,
  isPresent,
  type Member,
  PARTY,
  type Plan,
} from './campaign.ts';
import { meet, type Party, parseOutline } from './meeting.ts';
import { without } from './party.ts';

/** A file of an evening names no side, and its party's is `PARTY`. */
type Sided = Plan & { readonly side?: string };

/** What begins the id of an encounter's ally, who fights beside the party and does not join it. */
const ALLY = 'ally:';

export const isAlly = ({ id }: Pick<Sheet, 'id'>): boolean => id?.startsWith(ALLY) === true;

export const isFriendly = ({ side = FOES }: Entry): boolean => foldName(String(side)) === PARTY;

/** The keys of a scenario that hold a campaign's rules, apart from its weapons and abilities. */
export const rulesOf = (plan: Plan): object => ({
  ruleset: plan.ruleset,
  options: plan.options,
  ...(plan.houseRules.length > 0 && { houseRules: plan.houseRules }),
  ...characterRulesIn(plan),
  ...(plan.frontage !== undefined && { frontage: plan.frontage }),
});

export function encounterNamed({ encounters }: Plan, name: string): Encounter {
  const names = encounters.map((encounter) => encounter.name);
  return at(encounters, names.indexOf(resolveName('encounter', name, names)));
}

/** `revision` is that of the fight that they join. It keeps one wave's allies from another's ids. */
const fightersOf = ({ side = PARTY }: Sided, { foes }: Encounter, revision = 0): Entry[] =>
  foes.map((one, place) =>
    isFriendly(one)
      ? { ...one, side, id: `${ALLY}${revision}.${place}` }
      : { ...one, side: one.side ?? FOES },
  );

/** Where an encounter is met, and who is caught unready, as the keys of a scenario. */
const groundOf = ({ side = PARTY }: Sided, { frontage, surprised }: Encounter): object => ({
  ...(frontage !== undefined && { frontage }),
  ...(surprised !== undefined && { surprised: foldName(surprised) === PARTY ? side : surprised }),
});

/** A character as a scenario takes it. */
export const entryOf = (character: Member, side = PARTY): Entry => ({
  ...without(character, ['status', 'journal']),
  side,
});

/** The party as it stands, against an encounter. An error is placed in the plan. */
export function fightOf(ruleset: Ruleset, plan: Sided, encounter: Encounter): Scenario {
  const { side = PARTY, weapons, abilities } = plan;
  const home = ['encounters', plan.encounters.indexOf(encounter)];
  const place = [...home, 'foes'];
  const present = plan.party.filter(isPresent);
  if (present.length === 0) throw new InputError('Nobody is with the party. Add a character.');
  if (encounter.foes.every(isFriendly)) refuse(place, `${encounter.name} has no foes yet.`);
  const placed = ({ path = [], ...problem }: Problem): Problem => {
    const [key, index, ...rest] = path;
    if (key === 'surprised') return { ...problem, path: [...home, key] };
    if (key !== 'fighters') return { ...problem, path };
    if (typeof index !== 'number') return { ...problem, path: place };
    const character = present[index];
    const start = character
      ? ['party', plan.party.indexOf(character)]
      : [...place, index - present.length];
    return { ...problem, path: [...start, ...rest] };
  };
  const fighters = [...present.map((one) => entryOf(one, side)), ...fightersOf(plan, encounter)];
  const nobody: Party = { side, members: [], weapons: {}, abilities: {} };
  const scenario = { ...rulesOf(plan), ...groundOf(plan, encounter), weapons, abilities, fighters };
  return restating(placed, () => meet(ruleset, nobody, parseOutline(scenario)));
}

/** The edit that sends an encounter into a fight that is at some revision. */
export const waveOf = (plan: Sided, encounter: Encounter, revision: number): Edit => ({
  kind: 'add',
  numberOn: true,
  fighters: fightersOf(plan, encounter, revision + 1),
  weapons: plan.weapons,
  abilities: plan.abilities,
});
