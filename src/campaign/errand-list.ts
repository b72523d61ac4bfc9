/** A campaign's list of errands. Each holds what it changed, so that any one can be taken back. */
import { valueIn } from '../core/described.ts';
import { InputError } from '../core/errors.ts';
import { same } from '../core/same.ts';
import type { Campaign, Character, Errand } from './campaign.ts';
import { without } from './party.ts';

type Change = Errand['changes'][number];

/** The keys in which two sheets of one character differ. */
export function changeBetween(before: Character, after: Character): Change {
  const unlike = (one: Character, other: Character): Change['to'] =>
    Object.fromEntries(
      Object.entries(one).filter(([key, value]) => value !== undefined && !same(value, other[key])),
    );
  return { id: before.id, from: unlike(before, after), to: unlike(after, before) };
}

function changed(party: readonly Character[], { id, from, to }: Change): Character[] {
  const character = party.find((one) => one.id === id);
  if (character === undefined) throw new InputError('That character has been deleted since.');
  const keys = Object.keys({ ...from, ...to });
  if (keys.some((key) => !same(character[key], valueIn(from, key)))) {
    throw new InputError(`${character.name} has changed since. Undo what came later first.`);
  }
  return party.with(party.indexOf(character), { ...without(character, keys), ...to });
}

export const withErrand = (campaign: Campaign, errand: Errand): Campaign => ({
  ...campaign,
  party: errand.changes.reduce(changed, campaign.party),
  errands: [...(campaign.errands ?? []), errand],
});

export function takenBack(campaign: Campaign, place: number): Campaign {
  const { party, errands = [] } = campaign;
  const errand = errands[place];
  if (errand === undefined) throw new InputError('The campaign has no such errand.');
  const reversed = errand.changes.map(({ id, from, to }) => ({ id, from: to, to: from }));
  return {
    ...campaign,
    party: reversed.reduce(changed, party),
    errands: errands.toSpliced(place, 1),
  };
}

/** After a fight or a rest, the sheets can no longer tell what an errand did. */
export const withNoErrands = (campaign: Campaign): Campaign => without(campaign, ['errands']);
