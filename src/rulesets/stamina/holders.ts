/** Who can have each ability, and so what the stats, classes and pools that it names can come to. */
import type { Amount } from '../../core/ability.ts';
import { parseAmount } from '../../core/amount.ts';
import type { Numbers } from '../../core/character.ts';
import { valueIn } from '../../core/described.ts';
import { sum } from '../../core/lists.ts';
import { foldName } from '../../core/names.ts';
import type { AbilitiesHeld } from '../../core/new-input.ts';
import { between, type Estimate, estimate, exactly, input, spanning } from './slopes.ts';

export interface Holder {
  /** None for a fighter that stands for the usual values. */
  readonly name?: string;
  /** Its stats, its levels in each class, and its `level`, by folded name. */
  readonly values: ReadonlyMap<string, number>;
}

interface Member extends Holder {
  readonly levels: Numbers;
  /** The names of all that it starts with. */
  readonly abilities: readonly string[];
}

/** What a stat, a class or a pool can come to: for a rule's owner, or for its foe. */
export type Scope = (name: string, ofFoe: boolean) => Estimate;

/** A pool or a condition as an input of a rule, which is its owner's unless it is `ofFoe`. */
export const poolKey = (name: string): string => `pool ${foldName(name)}`;
export const conditionKey = (name: string): string => `condition ${foldName(name)}`;
export const FOES = "foe's ";
export const whose = (key: string, ofFoe: boolean): string => (ofFoe ? FOES + key : key);

const folded = <Value>(byName: Readonly<Record<string, Value>> = {}): [string, Value][] =>
  Object.entries(byName).map(([name, value]) => [foldName(name), value]);

export class Holders {
  readonly members: readonly Member[];
  readonly #held: AbilitiesHeld;
  readonly #maxima: Map<string, Amount>;
  /** The conditions that rules give, which anyone may come to have. */
  readonly #given: Set<string>;
  readonly #ofAnyone: Scope;

  constructor(held: AbilitiesHeld) {
    const { abilities = {}, houseRules = [], weapons = {}, fighters = [] } = held;
    this.#held = held;
    this.#maxima = new Map(folded(held.pools).map(([name, { max }]) => [name, max]));
    const effects = Object.values(abilities).flatMap((rules) => rules.flatMap(({ then }) => then));
    this.#given = new Set(effects.flatMap(({ give }) => give ?? []).map(foldName));
    const onWeapon = (weapon: string): string[] =>
      [valueIn(weapons[weapon], 'abilities') ?? []].flat().map(String);
    const spellings = new Map(Object.keys(abilities).map((name) => [foldName(name), name]));
    this.members = fighters.map((fighter) => ({
      name: fighter.name,
      values: this.#valuesOf(fighter.stats, fighter.class),
      levels: fighter.class ?? {},
      abilities: [
        ...new Set([
          ...houseRules,
          ...(fighter.abilities ?? []),
          ...(fighter.conditions ?? []),
          ...fighter.weapons.flatMap(onWeapon),
          ...folded(fighter.items).flatMap(([item]) => spellings.get(item) ?? []),
        ]),
      ],
    }));
    this.#ofAnyone = this.#rangesAmong([...this.members, this.#usual(this.members[0]?.levels)]);
  }

  /** Those who can have an ability, and then one like them whose stats are the usual ones. */
  of(ability: string): Holder[] {
    const holders = this.#given.has(foldName(ability))
      ? this.members
      : this.members.filter(({ abilities }) => abilities.includes(ability));
    return [...holders, this.#usual(holders[0]?.levels, ability)];
  }

  scopeOf(owners: readonly Holder[]): Scope {
    const ofOwners = this.#rangesAmong(owners);
    return (name, ofFoe) => (ofFoe ? this.#ofAnyone : ofOwners)(name, ofFoe);
  }

  /** Where no fighter says, each class is at the level that brings the ability, or else its first. */
  #usual(levels: Numbers | undefined, ability = ''): Holder {
    const least = Object.entries(this.#held.classes ?? {}).map(([name, all]) => [
      name,
      Math.max(1, 1 + all.findIndex(({ abilities }) => abilities?.includes(ability))),
    ]);
    return { values: this.#valuesOf({}, levels ?? Object.fromEntries(least)) };
  }

  #valuesOf(stats: Numbers = {}, levels: Numbers = {}): Map<string, number> {
    const level = sum(Object.values(levels));
    return new Map([
      ...folded(this.#held.stats),
      ...folded(stats),
      ...folded({ ...levels, level }),
    ]);
  }

  #rangesAmong(holders: readonly Holder[]): Scope {
    const fixed = (name: string): Estimate => {
      const { least, most } = spanning(holders.map(({ values }) => values.get(name) ?? 0));
      return between(least, most);
    };
    return (name, ofFoe) => {
      const max = this.#maxima.get(foldName(name));
      if (max === undefined) return fixed(foldName(name));
      const { most } = estimate(parseAmount(String(max)), (unknown) =>
        unknown.kind === 'name' ? fixed(foldName(unknown.name)) : exactly(0),
      );
      return input(whose(poolKey(name), ofFoe), { least: 0, most: Math.max(0, most) });
    };
  }
}
