import { InputError } from '../core/errors.ts';
import { matchName } from '../core/names.ts';
import { type Encounter, type Entry, FOES, isPresent, PARTY, type Plan } from './campaign.ts';
import { isFriendly } from './play.ts';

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

/** Who would be in an encounter's fight, each with the side that the encounter knows it by. */
export const lineupOf = (
  { party }: Pick<Plan, 'party'>,
  { foes }: Pick<Encounter, 'foes'>,
): (Entry & { side: string })[] => [
  ...party.filter(isPresent).map((member) => ({ ...member, side: PARTY })),
  ...foes.map((foe) => ({ ...foe, side: isFriendly(foe) ? PARTY : String(foe.side ?? FOES) })),
];

/** An encounter with other foes. A side that has lost its last one is no longer surprised. */
export function withOtherFoes(encounter: Encounter, foes: Entry[]): Encounter {
  const { surprised, ...rest } = encounter;
  const sides = [PARTY, ...lineupOf({ party: [] }, { foes }).map(({ side }) => side)];
  return { ...(matchName(surprised ?? '', sides) ? encounter : rest), foes };
}

/** Such as `3 × Rat, Ogre`. */
export const foesInBrief = ({ foes }: Encounter): string =>
  foes.map(({ name, count }) => (Number(count) > 1 ? `${count} × ${name}` : name)).join(', ');
