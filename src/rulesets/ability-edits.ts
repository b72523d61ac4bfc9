/** How abilities enter a fight of either ruleset, and what the game master's edits do to them. */
import * as z from 'zod';
import { endCondition, give, isFull } from '../abilities/conditions.ts';
import { holdingsOf } from '../abilities/holdings.ts';
import type { Step } from '../abilities/host.ts';
import { afterLeaving, afterLoss, join } from '../abilities/schedule.ts';
import { repeats, until } from '../abilities/schema.ts';
import {
  type AbilityDraft,
  type AbilityState,
  type Arms,
  draftAbilities,
  hasAbilities,
  NO_ABILITIES,
} from '../abilities/state.ts';
import { bookFor } from '../abilities/summary.ts';
import { holdingsAmong, workAmong } from '../abilities/view.ts';
import type { Vocabulary } from '../abilities/vocabulary.ts';
import type { Abilities, AbilityKeys } from '../core/ability.ts';
import { InputError } from '../core/errors.ts';
import { fighterNamed, isStanding } from '../core/fighters.ts';
import { LIMITS } from '../core/limits.ts';
import { resolveName } from '../core/names.ts';
import { checkNew } from '../core/new-input.ts';
import type { Edit } from '../core/ruleset.ts';
import type { Armory, Scenario, ScenarioSchema } from '../core/scenario.ts';
import { fields, name } from '../core/shapes.ts';
import { type AbilityTraits, openCatalog } from './ability-schema.ts';
import { type Combatant, type Draft, type Field, revise } from './draft.ts';

export const abilityEdits = [
  /** `abilities` may define the condition, as a scenario would. */
  fields({
    kind: z.literal('give'),
    fighter: name,
    name,
    rounds: repeats.optional(),
    until: until.optional(),
    abilities: z.unknown().optional(),
  }),
  fields({ kind: z.literal('cure'), fighter: name, name }),
] as const;

/** A step in progress, in a fight that may have abilities. */
interface AbilityField<F extends Combatant, Options = unknown> extends Field<F> {
  readonly state: { fighters: readonly F[]; abilities: AbilityDraft | undefined; options: Options };
}

/** A step as the interpreter sees it. `state` is the field's own, known to have abilities. */
export const stepOf = <F extends Combatant>(field: Field<F>, state: Step['state']): Step => ({
  state,
  events: field.events,
  revise: (fighter) => revise(field, fighter),
});

/** A state as the scenario that newcomers join. */
export const scenarioOf = <S extends { readonly abilities?: AbilityState | undefined }>(
  state: S,
): Omit<S, 'abilities'> & AbilityKeys => ({
  ...state,
  abilities: state.abilities?.defined ?? {},
  houseRules: state.abilities?.houseRules ?? [],
});

/** Brings everyone's abilities into line with their weapons, and the book with their abilities. */
export function fitAbilities<F extends Combatant>(
  field: AbilityField<F>,
  armsOf: (fighter: F) => Arms,
): void {
  const { state } = field;
  if (!state.abilities) return;
  state.fighters = state.fighters.map((before) => {
    const fighter = field.copyFighter(before);
    const holder: Draft<Combatant> = fighter;
    holder.holdings = { ...holdingsOf(before), ...armsOf(before) };
    return fighter;
  });
  state.abilities.book = bookFor(state.abilities, state.fighters);
}

function define<F extends Combatant>(field: AbilityField<F>, keys: AbilityKeys): AbilityDraft {
  const abilities = field.state.abilities ?? draftAbilities(NO_ABILITIES);
  abilities.defined = keys.abilities ?? {};
  abilities.houseRules = keys.houseRules ?? [];
  field.state.abilities = abilities;
  return abilities;
}

/** Takes in the abilities of fighters who have just joined, and has them start. */
export function admitAbilities<F extends Combatant>(
  field: AbilityField<F>,
  added: AbilityKeys & {
    readonly fighters: readonly (AbilityTraits & { readonly name: string })[];
  },
  armsOf: (fighter: F) => Arms,
): void {
  if (!added.abilities && added.fighters.every(({ hpDice }) => hpDice === undefined)) return;
  const abilities = define(field, added);
  fitAbilities(field, armsOf);
  abilities.idleRounds = 0;
  join(abilities, added.fighters, field.state.fighters);
}

export function editConditions<F extends Combatant, Options>(
  field: AbilityField<F, Options>,
  edit: z.output<(typeof abilityEdits)[number]>,
  vocabulary: Vocabulary<Options>,
  armsOf: (fighter: F) => Arms,
): void {
  const { state } = field;
  const holder = fighterNamed(state.fighters, edit.fighter);
  if (edit.kind === 'cure') {
    const names = holdingsOf(holder).conditions.map((condition) => condition.name);
    const cured = resolveName('condition', edit.name, names);
    if (hasAbilities(state)) endCondition(stepOf(field, state), holder.name, cured);
    return;
  }
  const catalog = openCatalog(vocabulary, edit, scenarioOf(state));
  const given = catalog.resolve(edit.name);
  define(field, catalog.definitions).idleRounds = 0;
  if (!hasAbilities(state)) return;
  if (isFull(state, holder, given)) {
    throw new InputError(`${holder.name} is at the limit of ${LIMITS.abilitiesHeld} abilities.`);
  }
  give(stepOf(field, state), holder.name, { ...edit, name: given });
  fitAbilities(field, armsOf);
}

/** HP lost, a fall or a flight is the same to a rule when it comes by the game master's hand. */
export function afterEdit<F extends Combatant>(
  field: AbilityField<F>,
  kind: string,
  before: F,
): void {
  const { state } = field;
  if (!hasAbilities(state)) return;
  const { abilities } = state;
  abilities.idleRounds = 0;
  if (kind === 'remove') {
    const stays = (other: string): boolean => other !== before.name;
    Object.assign(abilities, workAmong(abilities, stays));
    for (const fighter of state.fighters) {
      stepOf(field, state).revise(fighter.name).holdings = holdingsAmong(
        holdingsOf(fighter),
        stays,
      );
    }
    return;
  }
  if (kind === 'hp') {
    abilities.queue = abilities.queue.filter(
      (task) => task.kind !== 'hp' || task.fighter !== before.name,
    );
  }
  if (!isStanding(before)) return;
  if (kind === 'flee') afterLeaving(state, before.name);
  else if (fighterNamed(state.fighters, before.name).hp < before.hp) afterLoss(state, before.name);
}

/** An edit with the definition of each ability that it brings into the fight. */
export function completeEdit<Options, Weapon>(
  state: {
    readonly options: Options;
    readonly weapons: Armory<Weapon>;
    readonly abilities?: AbilityState | undefined;
  },
  edit: Edit,
  schema: ScenarioSchema<Scenario<Options, Weapon>>,
  vocabulary: Vocabulary<Options>,
  stored: boolean,
): Edit {
  let defined: Abilities | undefined;
  try {
    if (edit.kind === 'add') {
      const added = { ...edit, fighters: edit.fighters };
      defined = schema.parseNewcomers(added, { ...scenarioOf(state), fighters: [] }).abilities;
    }
    if (edit.kind === 'give' && typeof edit.name === 'string') {
      const catalog = openCatalog(vocabulary, { abilities: edit.abilities }, scenarioOf(state));
      catalog.resolve(edit.name);
      defined = catalog.definitions.abilities;
    }
  } catch (error) {
    // The edit itself will be refused, and say why.
    if (!(error instanceof InputError)) throw error;
  }
  const known = state.abilities?.defined ?? {};
  const brought = Object.entries(defined ?? {}).filter(([one]) => !Object.hasOwn(known, one));
  if (brought.length === 0) return edit;
  if (!stored) checkNew(vocabulary, { abilities: defined }, { abilities: known });
  return { ...edit, abilities: Object.fromEntries(brought) };
}
