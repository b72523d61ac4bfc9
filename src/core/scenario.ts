import type * as z from 'zod';
import type { AbilityKeys } from './ability.ts';
import type { CharacterKeys, CharacterTraits } from './character.ts';
import { within } from './errors.ts';
import { resolveName } from './names.ts';

/** A fighter as a scenario describes it, with defaults filled in. */
export interface Sheet extends CharacterTraits {
  readonly name: string;
  readonly side: string;
  /** The HP it starts with. */
  readonly hp: number;
  /** Its HP when unhurt; given only for a fighter that starts wounded. */
  readonly maxHp?: number;
  readonly hidden: boolean;
  /** Names from the scenario's `weapons`, spelt as they are there. */
  readonly weapons: readonly string[];
  readonly bot?: string;
  /** The caller's own name for it, such as a token's: unique in a fight, and never shown. */
  readonly id?: string;
  /** For the game master alone. */
  readonly notes?: string;
  /** Conditions that it starts with, which are mere labels and last until they are cured. */
  readonly labels?: readonly string[];
}

/** Weapon tables by name. */
export type Armory<Weapon = unknown> = Readonly<Record<string, Weapon>>;

/** A fight before its first step: defaults filled in, counts expanded, starter weapons included. */
export interface Scenario<Options = unknown, Weapon = unknown, Traits = unknown>
  extends AbilityKeys,
    CharacterKeys {
  readonly ruleset: string;
  /** The players' side. Without it, that is the side of the first fighter in sight. */
  readonly party?: string;
  /** The most of each side that stand in front. */
  readonly frontage?: number | undefined;
  /** The side that loses its turns in round 1. */
  readonly surprised?: string | undefined;
  readonly options: Options;
  readonly weapons: Armory<Weapon>;
  readonly fighters: readonly (Sheet & Traits)[];
}

export interface ScenarioSchema<S extends Scenario = Scenario> {
  /** The shape of a scenario file. */
  readonly shape: z.ZodType;
  readonly starterWeapons: S['weapons'];
  /**
   * The keys of a fighter that hold dice.
   * @internal
   */
  readonly diceKeys?: readonly string[] | undefined;
  /** Throws an InputError for anything that is not a playable scenario. */
  parse(data: unknown): S;
  /** Checks weapon tables alone, without adding the starter weapons. */
  parseWeapons(data: unknown): S['weapons'];
  /** Checks fighters, and any weapons they bring, as they join a fight in progress. */
  parseNewcomers(
    data: { readonly fighters: unknown; readonly weapons?: unknown; readonly abilities?: unknown },
    fight: Omit<S, 'ruleset' | 'fighters'> & { readonly fighters: readonly Named[] },
  ): AbilityKeys & { readonly weapons: S['weapons']; readonly fighters: S['fighters'] };
}

/** What no two fighters may share. */
export interface Named {
  readonly name: string;
  readonly id?: string | undefined;
}

/** The bots that can play a ruleset: its tactics, and the two that can play any. */
export const botNames = (tactics: readonly string[]): string[] => ['random', ...tactics, 'best'];

/** The scenario with `bot` playing every fighter that has no bot of its own. */
export const withBots = <S extends Scenario>(scenario: S, bot: string): S => ({
  ...scenario,
  fighters: scenario.fighters.map((fighter) => ({ ...fighter, bot: fighter.bot ?? bot })),
});

/** Looks weapons up by name, in any letter case. */
export function carry<Weapon>(
  names: readonly string[],
  armory: Armory<Weapon>,
): { name: string; table: Weapon }[] {
  return names.map((given, index) => {
    const name = Object.hasOwn(armory, given)
      ? given
      : within([index], () => resolveName('weapon', given, Object.keys(armory)));
    const table = armory[name];
    if (table === undefined) throw new RangeError(`The weapon ${name} has no table.`);
    return { name, table };
  });
}
