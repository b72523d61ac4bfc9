/** A rulebook as the report reads it: what there is to try, and the fights that try it. */
import { attributesIn, withAttributes } from '../../content/attributes.ts';
import { namesIn } from '../../content/references.ts';
import { withLibrary } from '../../content/tables/abilities.ts';
import type { Abilities } from '../../core/ability.ts';
import type { Level, Numbers, Rank } from '../../core/character.ts';
import { type Values, valueIn } from '../../core/described.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import { freeName, matchName } from '../../core/names.ts';
import { shortened } from '../../core/wording.ts';
import { withoutAbilities } from '../abilities/needs.ts';
import { type Arena, openArena } from '../workbench/arena.ts';
import { fightOn, forDuels } from '../workbench/baseline.ts';
import { wieldedBy } from '../workbench/classes/careers.ts';
import type { GameTools } from '../workbench/game.ts';
import { toolsFor } from '../workbench/games.ts';
import type { Terms } from '../workbench/jobs.ts';
import type { Showing } from './findings.ts';

/** A fighter, as it differs from the baseline. */
export interface Build {
  readonly name: string;
  readonly class?: Numbers | undefined;
  /** Left out, they are its class's, the baseline's, or the first weapon. */
  readonly weapons?: readonly string[] | undefined;
  readonly abilities?: readonly string[] | undefined;
  readonly rank?: Rank | undefined;
}

/** Two sides, each of some builds. */
export interface Pairing {
  /** In a sentence, such as `Spear against Longbow`. */
  readonly title: string;
  /** The classes, weapons and abilities that set it apart. */
  readonly about: readonly string[];
  readonly sides: readonly [readonly Build[], readonly Build[]];
  /** Abilities that only those builds have which name them, whatever a class or a weapon gives. */
  readonly reserved?: readonly string[];
}

export const duelOf = (first: Build, second: Build, about: readonly string[]): Pairing => ({
  title: `${first.name} against ${first.name === second.name ? 'itself' : second.name}`,
  about: [...new Set(about)],
  sides: [[first], [second]],
});

export const isMirror = ({ sides: [first, second] }: Pairing): boolean =>
  first[0]?.name === second[0]?.name;

/** Where the Lab shows how a match is played. */
export const showingOf = ({ sides }: Pairing): Showing => ({
  screen: sides[0].length === 1 ? 'duel' : 'encounter',
});

export class GameUnderStudy {
  readonly terms: Terms;
  readonly arena: Arena;
  readonly tools: GameTools;
  /** Those that a player might wield, and those of its own that only monsters have. */
  readonly weapons: readonly string[];
  readonly monstersWeapons: readonly string[];
  /** The tables of `weapons`. */
  readonly armory: Arena['weapons'];
  readonly classes: Readonly<Record<string, readonly Level[]>>;
  /** Its own abilities, and the library's. */
  readonly known: Abilities;

  constructor(terms: Terms) {
    this.tools = toolsFor(terms.ruleset, 'check a game');
    this.terms = terms;
    this.arena = openArena(terms);
    const { weapons, ruleset } = this.arena;
    const starters = Object.keys(ruleset.schema.starterWeapons);
    const carried = namesIn(terms.monsters, 'weapons');
    const open = [...starters, ...namesIn([terms.classes, terms.baseline], 'weapons')];
    const all = Object.keys(weapons);
    const players = all.filter((name) => matchName(name, open) || !matchName(name, carried));
    this.weapons = players.length > 0 ? players : all;
    this.monstersWeapons = all.filter((name) => !this.weapons.includes(name));
    this.armory = Object.fromEntries(
      Object.entries(weapons).filter(([name]) => this.weapons.includes(name)),
    );
    this.classes = terms.classes ?? {};
    this.known = withLibrary(terms.ruleset, terms.abilities);
  }

  get firstWeapon(): string {
    return at(this.weapons, 0);
  }

  weaponsOf({ weapons, class: career = {} }: Omit<Build, 'name'>): readonly string[] {
    const names = weapons ?? wieldedBy(Object.keys(career)[0] ?? '', this.terms, this.firstWeapon);
    return names.map((name) => matchName(name, this.weapons) ?? name);
  }

  /** An archer stands in the back rank, and in a game with a frontage so does one with reach. */
  rankOf(build: Omit<Build, 'name'>): Rank | undefined {
    const [weapon = ''] = this.weaponsOf(build);
    const table = this.armory[matchName(weapon, this.weapons) ?? ''];
    if (table === undefined) return undefined;
    const reaches = this.terms.frontage !== undefined && valueIn(table, 'reach') === true;
    return this.tools.isRanged(table) || reaches ? 'back' : undefined;
  }

  /**
   * A match as a file would give it. It holds nothing of the rulebook that cannot bear on it, so it
   * stays the same through an edit to anything else.
   */
  scenarioOf({ sides, reserved = [] }: Pairing): Values {
    const builds = sides.flat();
    const taken = new Set<string>();
    const ownName = (wanted: string): string => {
      const name = freeName(shortened(wanted, LIMITS.nameLength - 4), (one) => taken.has(one));
      taken.add(name);
      return name;
    };
    const fighters = sides.flatMap((side, place) =>
      side.map((build) => ({
        ...build,
        name: ownName(build.name),
        weapons: this.weaponsOf(build),
        ...(side.length > 1 && { side: place === 0 ? 'First party' : 'Second party' }),
      })),
    );
    const careers = builds.flatMap((build) =>
      Object.entries(build.class ?? {}).map(([name, level]) => ({ name, level })),
    );
    const terms = { ...forDuels(this.terms, careers), monsters: undefined, surprised: undefined };
    return withNamedAttributes({ ...fightOn(withoutAbilities(terms, reserved), fighters) });
  }
}

/** The scenario with only those stats, pools and classes that something in it names. */
function withNamedAttributes(scenario: Values): Values {
  const attributes = attributesIn(scenario);
  const all = Object.keys(attributes);
  const namedBy = (data: unknown): string[] =>
    namesIn(data, 'attributes').flatMap((name) => matchName(name, all) ?? []);
  const named = new Set(namedBy(withAttributes(scenario, {})));
  for (const name of named) for (const next of namedBy(attributes[name])) named.add(next);
  const kept = Object.entries(attributes).filter(([name]) => named.has(name));
  return withAttributes(scenario, Object.fromEntries(kept));
}
