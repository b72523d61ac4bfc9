import type { AbilityKeys, Rule } from '../../core/ability.ts';
import type { CharacterKeys } from '../../core/character.ts';
import { InputError, refuse, restating, within } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { foldName, matchName, unknownName } from '../../core/names.ts';
import { readAbility } from './read.ts';
import type { WrittenAbilities } from './schema.ts';
import type { Vocabulary } from './vocabulary.ts';

/** What a fight has defined already. Where it `trustsNames`, its stats, pools and classes are not known. */
export type Defined<Options> = AbilityKeys &
  CharacterKeys & { readonly options: Options; readonly trustsNames?: boolean };

/** The abilities that a scenario can name: its own, and then the library's. */
export class Catalog<Options> {
  readonly #vocabulary: Vocabulary<Options>;
  readonly #options: Options;
  readonly #keys: CharacterKeys | undefined;
  /** The spelling of each name, by its folded form. */
  readonly #spellings = new Map<string, string>();
  readonly #defined: Map<string, readonly Rule[]>;
  readonly #houseRules: readonly string[];

  /** `fight` holds what is defined already, which nothing that is `written` may change. */
  constructor(
    vocabulary: Vocabulary<Options>,
    written: { readonly abilities?: WrittenAbilities; readonly houseRules?: readonly string[] },
    fight: Defined<Options>,
  ) {
    this.#vocabulary = vocabulary;
    this.#options = fight.options;
    this.#keys = fight.trustsNames ? undefined : fight;
    this.#defined = new Map(Object.entries(fight.abilities ?? {}));
    for (const name of this.#defined.keys()) this.#spellings.set(foldName(name), name);
    within(['abilities'], () => this.#define(written.abilities ?? {}));
    this.#houseRules =
      fight.houseRules ?? within(['houseRules'], () => this.resolveAll(written.houseRules ?? []));
  }

  /** What a scenario must hold, so that it needs no library. */
  get definitions(): AbilityKeys {
    return {
      ...(this.#defined.size > 0 && { abilities: Object.fromEntries(this.#defined) }),
      ...(this.#houseRules.length > 0 && { houseRules: this.#houseRules }),
    };
  }

  /** The spelling of a name. One from the library is defined from now on. */
  resolve(given: string): string {
    const folded = foldName(given);
    const known = this.#spellings.get(folded);
    if (known !== undefined) return known;
    const { library } = this.#vocabulary;
    const entry = Object.entries(library).find(([name]) => foldName(name) === folded);
    if (entry === undefined) {
      const names = [...this.#spellings.values(), ...Object.keys(library)];
      throw new InputError(unknownName('ability', given, names));
    }
    const [name, rules] = entry;
    this.#spellings.set(folded, name);
    const written = rules.map((rule) => ({ ...rule, if: rule.if?.slice(), then: [...rule.then] }));
    restating(
      ({ message }) => ({ message: `${name} cannot be used here. ${message}` }),
      () => this.#defined.set(name, this.#read(written)),
    );
    return name;
  }

  /** The name of an item: as the ability that it gives is spelt, if it gives one. */
  item(given: string): string {
    const isAbility =
      this.#spellings.has(foldName(given)) ||
      matchName(given, Object.keys(this.#vocabulary.library));
    return isAbility ? this.resolve(given) : given;
  }

  /** Those of some items that give an ability. */
  abilitiesAmong(items: object = {}): string[] {
    return Object.keys(items).filter((name) => this.#spellings.has(foldName(name)));
  }

  /** Having an ability twice is the same as once. */
  resolveAll(names: readonly string[]): string[] {
    return [...new Set(names.map((name, index) => within([index], () => this.resolve(name))))];
  }

  /** A fighter or a weapon, with the names of its abilities resolved. */
  link<Holder extends { readonly abilities?: readonly string[] }>(holder: Holder): Holder {
    const { abilities } = holder;
    if (abilities === undefined) return holder;
    return { ...holder, abilities: within(['abilities'], () => this.resolveAll(abilities)) };
  }

  /** The rules of all that a fighter has through the house, itself, its weapons and its items. */
  rulesOf(
    fighter: string,
    holders: readonly {
      readonly abilities?: readonly string[];
      readonly items?: object | undefined;
    }[],
  ): Rule[] {
    const held = holders.flatMap(({ abilities = [], items }) => [
      ...abilities,
      ...this.abilitiesAmong(items),
    ]);
    const names = new Set([...this.#houseRules, ...held]);
    if (names.size > LIMITS.abilitiesHeld) {
      const limit = `the limit of ${LIMITS.abilitiesHeld}`;
      refuse(['abilities'], `${fighter} has ${names.size} abilities in all, more than ${limit}.`);
    }
    return [...names].flatMap((name) => this.#defined.get(name) ?? []);
  }

  #define(written: WrittenAbilities): void {
    const entries = Object.entries(written);
    const seen = new Set<string>();
    for (const [name] of entries) {
      const folded = foldName(name);
      if (seen.has(folded)) {
        refuse([name], `Two abilities are named "${name}". Names match in any letter case.`);
      }
      seen.add(folded);
      if (!this.#spellings.has(folded)) this.#spellings.set(folded, name);
    }
    const library = new Set(Object.keys(this.#vocabulary.library).map(foldName));
    if (
      [...this.#spellings.keys()].filter((name) => !library.has(name)).length > LIMITS.abilities
    ) {
      throw new InputError(`There are more abilities than the limit of ${LIMITS.abilities}.`);
    }
    for (const [given, ability] of entries) {
      const name = this.resolve(given);
      const rules = within([given], () => this.#read(ability));
      if (JSON.stringify(this.#defined.get(name) ?? rules) !== JSON.stringify(rules)) {
        refuse([given], `This fight has another ability named "${name}". Rename this one.`);
      }
      this.#defined.set(name, rules);
    }
  }

  #read(written: WrittenAbilities[string]): Rule[] {
    return readAbility(written, this.#vocabulary, this.#options, {
      resolve: (name) => this.resolve(name),
      keys: this.#keys,
    });
  }
}
