import type { Arms } from '../../abilities/state.ts';
import { at } from '../../core/lists.ts';
import { type Armory, carry } from '../../core/scenario.ts';
import { attacksSpent } from '../lasting.ts';
import {
  type Assignment,
  assignments,
  type Loadout,
  shoots,
  USUAL_DICE,
  wield,
} from './loadout.ts';
import { type BloodOptions, type BloodScenario, loadoutFault } from './schema.ts';
import { type BloodWeapon, isRanged } from './weapons.ts';

/** All of a fighter's weapons, in hand or not. */
export interface Kit {
  readonly weapons: Loadout['weapons'];
  /** The places in `weapons` of those in hand. */
  readonly held: readonly number[];
  /** For each weapon, the attacks that it can still make; null for no limit. */
  readonly usesLeft: readonly (number | null)[];
  /** How many dice the fighter rolls for a weapon. */
  readonly dice: number;
}

/** A turn spent changing weapons. `first` and `second` are places in the kit. */
export interface EquipPick {
  readonly kind: 'equip';
  readonly first: number;
  readonly second: number | null;
  /** Their names. */
  readonly weapons: string;
}

interface Armed {
  readonly loadout: Loadout;
  readonly kit?: Kit | undefined;
}

/** A fighter whose loadout says everything has no kit. */
function kitOf(inHand: Kit['weapons'], spare: Kit['weapons'], dice: number): Kit | undefined {
  const weapons = [...inHand, ...spare];
  const usesLeft = weapons.map(({ table }) => table.uses ?? null);
  if (spare.length === 0 && dice === USUAL_DICE && usesLeft.every((uses) => uses === null))
    return undefined;
  return { weapons, held: [...inHand.keys()], usesLeft, dice };
}

export function makeKit(
  sheet: BloodScenario['fighters'][number],
  armory: Armory<BloodWeapon>,
): Kit | undefined {
  const { weapons, carries = [], dice = USUAL_DICE } = sheet;
  const kit = kitOf(carry(weapons, armory), carry(carries, armory), dice);
  if (!kit || !sheet.spentAttacks) return kit;
  const spent = attacksSpent(sheet, kit.weapons);
  return { ...kit, usesLeft: kit.usesLeft.map((uses, place) => uses && uses - at(spent, place)) };
}

/** The game master puts weapons in a fighter's hands. Any that it had keep their ammunition. */
export function rearmKit(old: Kit | undefined, inHand: Kit['weapons']): Kit | undefined {
  if (old === undefined) return kitOf(inHand, [], USUAL_DICE);
  const unclaimed = new Set(old.weapons.keys());
  const places = inHand.map(({ name }) => {
    const place = [...unclaimed].find((other) => at(old.weapons, other).name === name) ?? -1;
    unclaimed.delete(place);
    return place;
  });
  const spare = [...unclaimed].filter((place) => !old.held.includes(place));
  const kit = kitOf(
    inHand,
    spare.map((place) => at(old.weapons, place)),
    old.dice,
  );
  const before = [...places, ...spare];
  return (
    kit && {
      ...kit,
      usesLeft: kit.usesLeft.map((uses, place) => old.usesLeft[at(before, place)] ?? uses),
    }
  );
}

const isLoaded = (kit: Kit | undefined, hand: number): boolean =>
  kit?.usesLeft[at(kit.held, hand)] !== 0;

export const canAttack = ({ loadout, kit }: Armed): boolean =>
  loadout.attacks
    ? loadout.attacks.length > 0
    : !kit || kit.held.some((_, hand) => isLoaded(kit, hand));

/** The ways that a fighter can read a roll. A weapon with no uses left can still give Defense. */
export function waysOf({ loadout, kit }: Armed, faces: readonly number[]): Assignment[] {
  const ways = assignments(loadout, faces);
  return kit ? ways.filter(({ hand }) => isLoaded(kit, hand)) : ways;
}

export const spendUse = (kit: Kit, hand: number): Kit => ({
  ...kit,
  usesLeft: kit.usesLeft.map((uses, place) =>
    uses !== null && place === kit.held[hand] ? uses - 1 : uses,
  ),
});

/** Every other legal loadout. Two weapons that are alike make one choice, not two. */
export function equipPicks(kit: Kit, options: BloodOptions): EquipPick[] {
  const likeness = (held: readonly number[]): string =>
    JSON.stringify(
      held.map((place) => `${kit.usesLeft[place]} ${at(kit.weapons, place).name}`).sort(),
    );
  const offered = new Set([likeness(kit.held)]);
  const picks: EquipPick[] = [];
  for (let first = 0; first < kit.weapons.length; first++) {
    for (let last = first; last < kit.weapons.length; last++) {
      const held = last === first ? [first] : [first, last];
      const weapons = held.map((place) => at(kit.weapons, place));
      const fault = loadoutFault(
        weapons.map(({ table }) => table),
        options,
      );
      if (fault !== undefined || offered.has(likeness(held))) continue;
      offered.add(likeness(held));
      const names = weapons.map(({ name }) => name).join(' and ');
      picks.push({ kind: 'equip', first, second: held[1] ?? null, weapons: names });
    }
  }
  return picks;
}

/** By a kit's weapons, so that what is known of a loadout is not worked out at every change. */
const loadouts = new WeakMap<Kit['weapons'], Map<string, Loadout>>();

export function equip({ kit }: Armed, { first, second }: EquipPick, options: BloodOptions): Armed {
  if (kit === undefined) throw new TypeError('This fighter has no other weapons.');
  const held = second === null ? [first] : [first, second];
  const known = loadouts.get(kit.weapons) ?? new Map<string, Loadout>();
  const loadout =
    known.get(held.join()) ??
    wield(
      held.map((place) => at(kit.weapons, place)),
      kit.dice,
      options,
    );
  loadouts.set(kit.weapons, known.set(held.join(), loadout));
  return { loadout, kit: { ...kit, held } };
}

/** Whether a fighter has a ranged weapon, in hand or not. */
export const mayShoot = ({ loadout, kit }: Armed): boolean =>
  kit ? kit.weapons.some(({ table }) => isRanged(table)) : shoots(loadout);

export const armsOf = ({ loadout, kit }: Armed): Arms => ({
  weapons: (loadout.attacks ?? loadout.weapons.map(({ table }) => table)).map(
    ({ abilities = [] }) => abilities,
  ),
  carried: kit?.weapons.flatMap(({ table }) => table.abilities ?? []) ?? [],
  freeHand: loadout.weapons.length === 1 && !shoots(loadout),
});
