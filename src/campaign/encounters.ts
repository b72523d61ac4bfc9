import { InputError } from '../core/errors.ts';
import { matchName } from '../core/names.ts';
import type { Encounter, Plan } from './campaign.ts';

type Prepared = Pick<Plan, 'encounters' | 'evening'>;

/** Adds an encounter, or puts it in place of the one named `was`, in the evening too. */
export function withEncounter(
  plan: Prepared,
  was: string | undefined,
  encounter: Encounter,
): Prepared {
  const others = plan.encounters.flatMap(({ name }) => (name === was ? [] : name));
  const twin = matchName(encounter.name, others);
  if (twin !== undefined) throw new InputError(`There is already an encounter named ${twin}.`);
  const encounters = plan.encounters.map((one) => (one.name === was ? encounter : one));
  return {
    encounters: encounters.includes(encounter) ? encounters : [...encounters, encounter],
    evening: plan.evening.map((stage) =>
      stage.encounter === was ? { ...stage, encounter: encounter.name } : stage,
    ),
  };
}

export const withoutEncounter = ({ encounters, evening }: Prepared, gone: string): Prepared => ({
  encounters: encounters.filter(({ name }) => name !== gone),
  evening: evening.filter(({ encounter }) => encounter !== gone),
});

/** Such as `3 × Rat, Ogre`. */
export const foesInBrief = ({ foes }: Encounter): string =>
  foes.map(({ name, count }) => (Number(count) > 1 ? `${count} × ${name}` : name)).join(', ');
