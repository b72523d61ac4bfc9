import { preference } from '../browser/preference.ts';
import { Stored } from '../browser/storage.ts';

export const diceSource = preference('dice', ['rolled', 'real']);

/** For the fights on this screen, and the setting that a new shared table starts with. */
export const foesHp = preference('foes-hp', ['shown', 'hidden']);

// A second tab may be the one that faces the players.
const storedFoesHp = new Stored('preference.foes-hp', { version: 1, parse: String });
storedFoesHp.watch(() => {
  const reading = storedFoesHp.read();
  if (reading.status === 'read') foesHp.value = reading.value === 'hidden' ? 'hidden' : 'shown';
});

export const pace = preference('pace', ['steady', 'quick', 'instant']);

const PACES = { steady: 1, quick: 0.4, instant: 0 };

/** A wait at the steady pace, scaled to the pace that was chosen. */
export const paced = (milliseconds: number): number => milliseconds * PACES[pace.peek()];
