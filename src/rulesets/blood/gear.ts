/** What is worked out once from a fighter's sheet. */
import { rollForTotal } from '../../combat/dice.ts';
import { type Dice, parseDice } from '../../core/dice.ts';
import { at, range } from '../../core/lists.ts';
import { groupOf } from '../../core/names.ts';
import type { Roll } from '../../core/roll.ts';
import { type Loadout, loadoutOf } from './loadout.ts';
import { weaponRoll } from './readings.ts';
import { type BloodOptions, type BloodSheet, loadoutFault, USUAL_DICE } from './sheet.ts';
import { isRanged } from './weapons.ts';

/** One way that a fighter can hold its weapons. */
export interface Arms {
  /** Places among all its weapons. */
  readonly held: readonly number[];
  readonly loadout: Loadout;
  /** A monster's, for each blow. Anyone else's, by which hands are loaded: a bit for each, less 1. */
  readonly rolls: readonly Roll[];
}

export interface Gear {
  /** As it comes into the fight. */
  readonly first: Arms;
  /** Every legal loadout, if it may change weapons. */
  readonly choices: readonly Arms[];
  /** How many counts its slowest shot takes; 0 if none lands later than its turn. */
  readonly slowest: number;
  /** What it rolls for initiative, if that is not 1d6 or may be rolled again. */
  readonly initiativeDice: Dice | undefined;
  readonly initiativeRoll: Roll;
  /** Those of one group may share a roll for initiative. */
  readonly group: string;
}

interface Armed {
  readonly name: string;
  readonly weapons: Loadout['weapons'];
  readonly inHand: number;
  readonly sheet: BloodSheet;
}

export const USUAL_INITIATIVE: Dice = { sides: [6], modifier: 0 };

/** How many counts after its shooter's turn a shot with this Aim lands. */
export const delayOf = (aim: number): number => -aim;

export const slowestOf = ({ weapons }: Armed): number =>
  Math.max(0, ...weapons.flatMap(({ table }) => (isRanged(table) ? table.aim.map(delayOf) : [])));

function armsOf({ weapons, sheet }: Armed, held: readonly number[], options: BloodOptions): Arms {
  const loadout = loadoutOf(
    held.map((place) => at(weapons, place)),
    sheet,
    options,
  );
  const rolls =
    held.length === 0
      ? (loadout.attacks ?? [loadout]).map(({ dice }) => rollForTotal(dice))
      : (held.length === 1 ? [[0]] : [[0], [1], [0, 1]]).map((loaded) =>
          weaponRoll(loadout, loaded),
        );
  return { held, loadout, rolls };
}

/** Whether a fighter has spare weapons, ammunition or more dice than usual, and so may change weapons. */
export const hasKit = ({ weapons, inHand, sheet: { dice = USUAL_DICE } }: Armed): boolean =>
  weapons.length > inHand || dice !== USUAL_DICE || weapons.some(({ table }) => table.uses);

export function gearOf(armed: Armed, options: BloodOptions): Gear {
  const { weapons, inHand, sheet } = armed;
  const places = hasKit(armed) ? range(0, weapons.length - 1) : [];
  const choices = places
    .flatMap((first) =>
      places.slice(first).map((last) => (last === first ? [first] : [first, last])),
    )
    .filter(
      (held) =>
        !loadoutFault(
          held.map((place) => at(weapons, place).table),
          options,
        ),
    )
    .map((held) => armsOf(armed, held, options));
  const rerolls = options.rerollInitiative && sheet.initiative === undefined;
  const usual = rerolls ? USUAL_INITIATIVE : undefined;
  const initiativeDice =
    sheet.initiativeDice === undefined ? usual : parseDice(sheet.initiativeDice);
  return {
    first: armsOf(armed, range(0, inHand - 1), options),
    choices,
    slowest: slowestOf(armed),
    initiativeDice,
    group: groupOf(armed.name),
    initiativeRoll: rollForTotal(initiativeDice ?? USUAL_INITIATIVE),
  };
}

/** The arms that hold the weapons at these places, or with none given its first. */
export const armsHolding = ({ first, choices }: Gear, places?: readonly number[]): Arms =>
  choices.find(({ held }) => held[0] === places?.[0] && held[1] === places?.[1]) ?? first;
