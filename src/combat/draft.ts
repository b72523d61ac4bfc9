import type { AbilityKeys } from '../core/ability.ts';
import type { Event } from '../core/game.ts';
import { at } from '../core/lists.ts';
import type { Armory } from '../core/scenario.ts';
import type { Declaration, ScenarioOf } from './declaration.ts';
import type { Fight, Fighter, Terms, WeaponDetails } from './fight.ts';
import { rebuild } from './rebuild.ts';
import type { Scene, SceneFighter } from './scene.ts';
import { bookFor, type Ledger, type Sight, see, WHOLE } from './see.ts';
import { newcomer } from './sheets.ts';
import { join } from './turns.ts';

/** A fight whose lineup may change, for which it is compiled again. */
export class Draft {
  readonly game: Declaration;
  readonly events: Event[] = [];
  fight: Fight;
  ledger: Ledger;

  constructor(game: Declaration, fight: Fight, ledger: Ledger) {
    this.game = game;
    this.fight = this.#telling(fight);
    this.ledger = ledger;
  }

  /** The fight so far, as the scenario that newcomers join. */
  get scenario(): Omit<ScenarioOf<Terms>, 'ruleset' | 'fighters'> & {
    fighters: { name: string; id: string | undefined }[];
  } {
    const { weapons, defined, characters, tags } = this.ledger;
    const { options, houseRules, profiles } = this.fight.roster;
    const fighters = profiles.map(({ name }, place) => ({ name, id: tags[place]?.id }));
    return { ...characters, options, weapons, abilities: defined, houseRules, fighters };
  }

  /** Builds the fight again as a sight has it: with other names, or without somebody. */
  recast(nameOf: Sight['nameOf']): void {
    this.#rebuild(see(this.fight, this.ledger, { ...WHOLE, nameOf }));
  }

  /** Builds the fight again with other fighters, and with the abilities that those need. */
  revise(
    change: (fighters: readonly SceneFighter[]) => readonly SceneFighter[],
    keys: AbilityKeys = {},
    wanted: readonly string[] = [],
  ): void {
    const { abilities: defined = this.ledger.defined, houseRules = this.fight.roster.houseRules } =
      keys;
    const before = see(this.fight, this.ledger, WHOLE);
    const scene = { ...before, fighters: change(before.fighters) };
    const book = bookFor(this.game, scene, defined, [...houseRules, ...wanted]);
    this.ledger = { ...this.ledger, defined };
    this.#rebuild({ ...scene, abilities: { defined, book, houseRules } });
  }

  setFrontage(frontage: number | undefined): void {
    this.#rebuild({ ...see(this.fight, this.ledger, WHOLE), frontage });
  }

  /** Returns the fighter as it now is. */
  reviseOne({ place }: Fighter, change: (fighter: SceneFighter) => SceneFighter): Fighter {
    this.revise((fighters) => fighters.with(place, change(at(fighters, place))));
    return at(this.fight.fighters, place);
  }

  admit(added: AbilityKeys & Pick<ScenarioOf<Terms>, 'weapons' | 'fighters'>): void {
    const { game } = this;
    const weapons: Armory<WeaponDetails> = added.weapons;
    const first = this.fight.fighters.length;
    this.ledger = { ...this.ledger, weapons };
    const keys = { ...this.scenario, ...added };
    this.revise(
      (old) => [...old, ...added.fighters.map((one) => newcomer(game, one, weapons, keys))],
      added,
    );
    join(
      this.fight,
      first,
      added.fighters.map(({ hpDice }) => hpDice),
    );
  }

  #rebuild(scene: Scene): void {
    this.fight = this.#telling(rebuild(this.game, scene));
    this.ledger = { ...this.ledger, tags: scene.fighters.map(({ id, notes }) => ({ id, notes })) };
  }

  #telling(fight: Fight): Fight {
    fight.tell = (event) => this.events.push(event);
    return fight;
  }
}
