/** Makes one scenario of a party and the foes that it meets. */
import * as z from 'zod';
import { namesIn } from '../content/references.ts';
import { InputError, within } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { foldName, groupOf, matchName, resolveName } from '../core/names.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Scenario, Sheet } from '../core/scenario.ts';
import { byName, name, parseShape, wholeNumber } from '../core/shapes.ts';
import type { Match } from '../match/match.ts';
import { Names, namesAsked } from '../match/newcomers.ts';
import { characterRulesIn, type Definitions, type Member } from './campaign.ts';
import { AFTER_EFFECTS, health, without } from './party.ts';
import { sheetsIn } from './sheets.ts';

/** As much of a scenario as says who is in it, since it need not be playable without the party. */
const outline = z.looseObject({
  party: name.optional(),
  surprised: name.optional(),
  weapons: byName(z.unknown()).default({}),
  abilities: byName(z.unknown()).default({}),
  fighters: z.array(
    z.looseObject({
      name,
      side: name.optional(),
      count: wholeNumber(1, LIMITS.fighters).default(1),
    }),
  ),
});

export type Outline = z.output<typeof outline>;
type Entry = Outline['fighters'][number];

export const parseOutline = (data: unknown): Outline => parseShape(outline, data);

const sideOf = (entry: Entry): string => entry.side ?? entry.name;

export const sidesIn = ({ fighters }: Outline): string[] => [...new Set(fighters.map(sideOf))];

/** Those who go on together, with the weapons and abilities that their sheets may name. */
export interface Party extends Definitions {
  readonly side: string;
  readonly members: readonly Member[];
}

/** Some definitions, beside those of `others` whose names they leave free. */
export function beside(own: object, others: object): Record<string, unknown> {
  const taken = new Set(Object.keys(own).map(foldName));
  const spared = Object.entries(others).filter(([name]) => !taken.has(foldName(name)));
  return { ...Object.fromEntries(spared), ...own };
}

/** The weapons that a party or the classes name, and its abilities, unless a scenario defines them afresh. */
function definitionsFor(party: Party, given: Outline): Partial<Definitions> {
  const names = namesIn([party.members, characterRulesIn(given)], 'weapons');
  const weapons = Object.entries(party.weapons).filter(([weapon]) => matchName(weapon, names));
  const abilities = beside(given.abilities, party.abilities);
  return {
    weapons: beside(given.weapons, Object.fromEntries(weapons)),
    ...(Object.keys(abilities).length > 0 && { abilities }),
  };
}

/**
 * The party, listed first, against a scenario's foes. Those whom the scenario puts on its own
 * `party` side, or else on the party's, join it, or give a member a new sheet. Anyone else is a
 * foe, and is numbered if a member has its name.
 */
export function meet(ruleset: Ruleset, party: Party, given: Outline): Scenario {
  const { side } = party;
  const ownSide = within(['party'], () =>
    given.party === undefined ? side : resolveName('side', given.party, sidesIn(given)),
  );
  const isFriend = (entry: Entry): boolean => foldName(sideOf(entry)) === foldName(ownSide);
  /** What the fight calls one of the scenario's sides. */
  const called = (its: string): string => {
    if (foldName(its) === foldName(ownSide)) return side;
    return foldName(its) === foldName(side) ? `rival ${side}` : its;
  };
  const described = given.fighters.filter(isFriend).flatMap(namesAsked);
  const ids = given.fighters.filter(isFriend).flatMap(({ id }) => id ?? []);
  const brought = party.members.filter(
    ({ name, id }) => !matchName(name, described) && !ids.includes(id ?? ''),
  );
  if (described.length + brought.length === 0) {
    throw new InputError('Nobody is left in the party. Add a fighter to it first.');
  }
  const names = new Names();
  for (const taken of [...described, ...brought.map((sheet) => sheet.name)]) names.add(taken);
  const namesakes = given.fighters.filter(
    (entry) => !isFriend(entry) && namesAsked(entry).some(names.has),
  );
  for (const entry of given.fighters) {
    if (!namesakes.includes(entry)) for (const taken of namesAsked(entry)) names.add(taken);
  }
  const entries = given.fighters.flatMap((entry): Entry[] => {
    const apart = called(sideOf(entry));
    if (!namesakes.includes(entry)) return [{ ...entry, side: apart }];
    const group = entry.count === 1 ? groupOf(entry.name) : entry.name;
    const foe = { ...without(entry, ['id']), side: apart, count: 1 };
    return namesAsked(entry).map(() => ({ ...foe, name: names.next(group) }));
  });
  const scenario = ruleset.schema.parse({
    ...without(given, ['abilities']),
    ...definitionsFor(party, given),
    party: side,
    ...(given.surprised !== undefined && { surprised: called(given.surprised) }),
    fighters: [...entries, ...brought.map((sheet) => ({ ...sheet, side }))],
  });
  const friends = scenario.fighters
    .filter((sheet) => sheet.side === side)
    .map((sheet) => {
      const before =
        party.members.find(({ id }) => id !== undefined && id === sheet.id) ??
        party.members.find(({ name }) => foldName(name) === foldName(sheet.name));
      return before && !brought.includes(before) ? worn(sheet, before) : sheet;
    });
  const foes = scenario.fighters.filter((sheet) => sheet.side !== side);
  return { ...scenario, fighters: [...friends, ...foes] };
}

/** A member's new sheet, with the wounds and all else that fights had left on the old one. */
function worn(sheet: Sheet, before: Member): Sheet {
  const most = Number(before.maxHp ?? before.hp) || sheet.hp;
  const wounds = most - Number(before.hp) || 0;
  const maxHp = 'hpDice' in sheet ? most : (sheet.maxHp ?? sheet.hp);
  const kept: readonly string[] = [...AFTER_EFFECTS, 'items', 'id'];
  return {
    ...Object.fromEntries(Object.entries(before).filter(([key]) => kept.includes(key))),
    ...without(sheet, ['hpDice']),
    ...(sheet.maxHp === undefined && health(maxHp - wounds, maxHp)),
  };
}

/** The foes of a fight, unhurt: with any second wave, and without those who were removed. */
export function sameFoes(match: Match, partySide: string): Outline {
  const { sheets, weapons, abilities } = sheetsIn(match);
  const fighters = sheets.filter(({ side }) => side !== partySide);
  const { ruleset, frontage } = match.scenario;
  return parseOutline({ ruleset, ...(frontage && { frontage }), weapons, abilities, fighters });
}
