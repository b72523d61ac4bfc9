/** A campaign's fights: how one is made, and what it leaves behind. */
import { InputError, type Problem, refuse, restating } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { foldName, groupOf, resolveName } from '../core/names.ts';
import type { Edit, Ruleset } from '../core/ruleset.ts';
import type { Scenario } from '../core/scenario.ts';
import type { Match } from '../match/match.ts';
import { Names } from '../match/newcomers.ts';
import { makeRecord } from '../match/record.ts';
import type { Campaign, Character, Encounter, Entry, PastFight, Plan, Rest } from './campaign.ts';
import { meet, parseOutline } from './meeting.ts';
import { health, type Party, partyAfter, rested, without } from './party.ts';

export const PARTY = 'party';
export const FOES = 'foes';

export const isPresent = ({ status }: Character): boolean => status === undefined;

/** A scenario with nobody in it: the campaign's options, house rules, weapons and abilities. */
export const rulesOf = ({ ruleset, options, weapons, abilities, houseRules }: Plan): object => ({
  ruleset,
  options,
  weapons,
  ...(Object.keys(abilities).length > 0 && { abilities }),
  ...(houseRules.length > 0 && { houseRules }),
});

export function encounterNamed({ encounters }: Plan, name: string): Encounter {
  const names = encounters.map((encounter) => encounter.name);
  return at(encounters, names.indexOf(resolveName('encounter', name, names)));
}

/** An encounter holds foes alone, whatever it calls their side. */
const foesOf = ({ foes }: Encounter): Entry[] =>
  foes.map(({ side = FOES, ...foe }) => ({
    ...foe,
    side: foldName(String(side)) === PARTY ? FOES : side,
  }));

/** A character as a scenario takes it. */
export const entryOf = (character: Character): Entry => ({
  ...without(character, ['status']),
  side: PARTY,
});

/** The party as it stands, against an encounter. An error is placed in the plan. */
export function fightOf(ruleset: Ruleset, plan: Plan, encounter: Encounter): Scenario {
  const place = ['encounters', plan.encounters.indexOf(encounter), 'foes'];
  const present = plan.party.filter(isPresent);
  if (present.length === 0) throw new InputError('Nobody is with the party. Add a character.');
  if (encounter.foes.length === 0) refuse(place, `${encounter.name} has no foes yet.`);
  const placed = ({ path = [], ...problem }: Problem): Problem => {
    const [key, index, ...rest] = path;
    if (key !== 'fighters') return { ...problem, path };
    if (typeof index !== 'number') return { ...problem, path: place };
    const character = present[index];
    const start = character
      ? ['party', plan.party.indexOf(character)]
      : [...place, index - present.length];
    return { ...problem, path: [...start, ...rest] };
  };
  const fighters = [...present.map(entryOf), ...foesOf(encounter)];
  const nobody: Party = { side: PARTY, members: [], weapons: {}, abilities: {} };
  return restating(placed, () =>
    meet(ruleset, nobody, parseOutline({ ...rulesOf(plan), fighters })),
  );
}

/** The edit that sends an encounter into a fight. */
export const waveOf = ({ weapons, abilities }: Plan, encounter: Encounter): Edit => ({
  kind: 'add',
  numberOn: true,
  fighters: foesOf(encounter),
  weapons,
  abilities,
});

/** Those who sit out rest too. The dead do not. */
export const afterRest = <P extends Plan>(plan: P, rest: Rest): P => ({
  ...plan,
  party: plan.party.map((one) => (one.status === 'dead' ? one : rested(one, rest))),
});

/**
 * The campaign once its current fight is in its history. Whoever joined the party's side joins the
 * party, and a character who was removed sits out from then on.
 */
export function afterFight(
  campaign: Campaign,
  match: Match,
  host: { readonly now: number; newId(): string },
): Campaign {
  const { current } = campaign;
  const { result, position, scenario } = match;
  if (current === null) return campaign;
  if (result === null) throw new InputError('The fight is not over. Finish it, or end it first.');
  const { members, weapons, abilities } = partyAfter(match, PARTY);
  const fought = campaign.party.filter(isPresent);
  const isNew = ({ id }: { id?: string }): boolean => !fought.some((one) => one.id === id);
  const names = new Names();
  for (const one of campaign.party) if (!isPresent(one)) names.add(one.name);
  const claim = (name: string): string => {
    if (names.has(name)) return names.next(groupOf(name));
    names.add(name);
    return name;
  };
  const stayed = campaign.party.map((character): Character => {
    if (!isPresent(character)) return character;
    const sheet = members.find(({ id }) => id === character.id);
    if (sheet) return { ...without(sheet, ['side']), name: claim(sheet.name) };
    const left = match.members().findLast(({ fighter }) => fighter.id === character.id)?.fighter;
    const hurt = left && { ...without(character, ['hpDice']), ...health(left.hp, left.maxHp) };
    return { ...(hurt ?? character), name: claim(character.name), status: 'away' };
  });
  const joined = members
    .filter(isNew)
    .map((sheet) => ({ ...without(sheet, ['side']), name: claim(sheet.name), id: host.newId() }));
  const brought = (now: object, first: object = {}): Record<string, unknown> =>
    Object.fromEntries(Object.entries(now).filter(([name]) => !Object.hasOwn(first, name)));
  const fight: PastFight = {
    encounter: current.encounter,
    at: host.now,
    outcome: result.winner === null ? 'drawn' : result.winner === PARTY ? 'won' : 'lost',
    rounds: result.rounds,
    down: position.state.fighters.flatMap(({ name, side, hp }) =>
      side === PARTY && hp === 0 ? name : [],
    ),
    record: JSON.stringify(makeRecord(match)),
  };
  return {
    ...campaign,
    weapons: { ...brought(weapons, scenario.weapons), ...campaign.weapons },
    abilities: { ...brought(abilities, scenario.abilities), ...campaign.abilities },
    party: [...stayed, ...joined],
    history: [...campaign.history, fight],
    current: null,
  };
}
