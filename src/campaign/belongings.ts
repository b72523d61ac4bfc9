/** Items and weapons, as they go into a pack, into a hand, or to a friend. */
import { numbersIn, valueIn } from '../core/described.ts';
import { InputError, within } from '../core/errors.ts';
import { range } from '../core/lists.ts';
import { matchName, resolveName } from '../core/names.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Armory, Sheet } from '../core/scenario.ts';
import { namesAt } from './party.ts';

/** A game's weapons, and whether its fighters carry spare ones into a fight. */
export interface Arms {
  readonly armory: Armory;
  readonly hasSpares: boolean;
}

export const armsOf = ({ description }: Ruleset, armory: Armory): Arms => ({
  armory,
  hasSpares: description?.fighter.some(({ key }) => key === 'carries') === true,
});

/** How many it has of each of its spare weapons and its items. */
export function stowedBy(sheet: Sheet): Map<string, number> {
  const counts = new Map(Object.entries(sheet.items ?? {}));
  for (const spare of namesAt(sheet, 'carries')) {
    const name = matchName(spare, [...counts.keys()]) ?? spare;
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts;
}

/** Once for each copy. An item with the name of a weapon is that weapon. */
export const weaponsOwned = (sheet: Sheet, armory: Armory): string[] => [
  ...sheet.weapons,
  ...[...stowedBy(sheet)].flatMap(([name, count]) => {
    const weapon = matchName(name, Object.keys(armory));
    return weapon === undefined ? [] : range(1, count).map(() => weapon);
  }),
];

const countOf = (names: readonly string[], name: string): number =>
  names.filter((other) => other === name).length;

/** The sheet with one entry under a key set, or taken out. A key with no entry goes too. */
function withEntry(sheet: Sheet, key: string, name: string, value: unknown): Sheet {
  const all = Object.entries({ ...Object(valueIn(sheet, key)), [name]: value });
  const kept = all.filter(([, one]) => one !== undefined);
  return { ...sheet, [key]: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

const withSpent = (sheet: Sheet, key: string, name: string, uses: readonly number[]): Sheet =>
  withEntry(sheet, key, name, uses.some((used) => used > 0) ? uses : undefined);

const withSpares = (sheet: Sheet, names: readonly string[]): Sheet & { carries?: unknown } => ({
  ...sheet,
  carries: names.length > 0 ? names : undefined,
});

function withMore(sheet: Sheet, given: string, more: number): Sheet {
  const name = matchName(given, Object.keys(sheet.items ?? {})) ?? given;
  const count = Number(valueIn(sheet.items, name) ?? 0) + more;
  return withEntry(sheet, 'items', name, count > 0 ? count : undefined);
}

/** A weapon goes where it can be drawn in a fight, if the game allows that. */
export function stowed(sheet: Sheet, name: string, count: number, arms: Arms): Sheet {
  const weapon = matchName(name, Object.keys(arms.armory));
  if (weapon === undefined || !arms.hasSpares || sheet.weapons.length === 0) {
    return withMore(sheet, weapon ?? name, count);
  }
  return withSpares(sheet, [...namesAt(sheet, 'carries'), ...range(1, count).map(() => weapon)]);
}

function withOneFewer(sheet: Sheet, name: string): Sheet {
  if (matchName(name, Object.keys(sheet.items ?? {}))) return withMore(sheet, name, -1);
  const spares = namesAt(sheet, 'carries');
  return withSpares(
    sheet,
    spares.toSpliced(spares.lastIndexOf(matchName(name, spares) ?? name), 1),
  );
}

/** With these in hand, and its other weapons stowed. */
export function wielding(sheet: Sheet, names: readonly string[], arms: Arms): Sheet {
  const owned = weaponsOwned(sheet, arms.armory);
  const weapons = names.map((name, place) =>
    within(['weapons', place], () => resolveName('weapon', name, [...new Set(owned)])),
  );
  const lacked = weapons.find((name) => countOf(weapons, name) > countOf(owned, name));
  if (lacked)
    throw new InputError(`${sheet.name} has only ${countOf(owned, lacked)} of ${lacked}.`);
  const putDown = [...sheet.weapons];
  let after: Sheet = { ...sheet, weapons };
  for (const name of weapons) {
    if (putDown.includes(name)) putDown.splice(putDown.indexOf(name), 1);
    else after = withOneFewer(after, name);
  }
  return putDown.reduce((before, name) => stowed(before, name, 1, arms), after);
}

type Pair = [giver: Sheet, taker: Sheet];

/** Each copy of a weapon keeps its own count of attacks. The last copies are the ones given. */
function withAmmunition([giver, taker]: Pair, name: string, count: number, arms: Arms): Pair {
  const madeBy = (sheet: Sheet): number[] => {
    const made = numbersIn(valueIn(sheet, 'spentAttacks'), name);
    const copies = weaponsOwned(sheet, arms.armory).filter((other) => other === name);
    return copies.map((_, copy) => made[copy] ?? 0);
  };
  const made = madeBy(giver);
  return [
    withSpent(giver, 'spentAttacks', name, made.slice(0, -count)),
    withSpent(taker, 'spentAttacks', name, [...madeBy(taker), ...made.slice(-count)]),
  ];
}

/** A sheet has room for one partly used item of a kind, which is the last to be given away. */
function withCharges([giver, taker]: Pair, name: string): Pair {
  const usedBy = (sheet: Sheet): number[] => numbersIn(valueIn(sheet, 'spent'), name);
  const isOwn = (sheet: Sheet): boolean => namesAt(sheet, 'abilities').includes(name);
  if (isOwn(giver) || !usedBy(giver).some((used) => used > 0)) return [giver, taker];
  if (isOwn(taker) || usedBy(taker).some((used) => used > 0)) {
    throw new InputError(`${taker.name} cannot take a partly used ${name} beside their own.`);
  }
  return [withSpent(giver, 'spent', name, []), withSpent(taker, 'spent', name, usedBy(giver))];
}

/** Both sheets, once some of what the first has stowed has gone to the second. */
export function handedOver(pair: Pair, name: string, count: number, arms: Arms): Pair {
  const had = stowedBy(pair[0]).get(name) ?? 0;
  if (count > had) throw new InputError(`${pair[0].name} has only ${had} of ${name}.`);
  const weapon = matchName(name, Object.keys(arms.armory));
  const armed = weapon === undefined ? pair : withAmmunition(pair, weapon, count, arms);
  const [giver, taker] = count === had ? withCharges(armed, name) : armed;
  return [
    range(1, count).reduce((before) => withOneFewer(before, name), giver),
    stowed(taker, name, count, arms),
  ];
}
