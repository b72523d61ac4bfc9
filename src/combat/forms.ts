/** The parts of a description that every game has. */
import type { Field } from '../core/description.ts';
import { LIMITS } from '../core/limits.ts';

export const HP: Field = {
  key: 'hp',
  label: 'HP',
  noun: 'HP',
  help: 'At 0 a fighter is down.',
  phrase: '# HP',
  kind: 'number',
  least: 1,
  most: LIMITS.hp,
  diceHelp: 'Such as 2d8, rolled for each as the fight starts.',
  parsedAs: 'hpDice',
};

export const NOTES: Field = {
  key: 'notes',
  label: 'Notes',
  help: 'For the game master alone.',
  kind: 'text',
  rare: true,
};

export const DAMAGE_TYPE: Field = {
  key: 'type',
  label: 'Type of damage',
  help: 'Such as fire, for foes that resist it.',
  phrase: '#',
  kind: 'word',
};

export const REACH: Field = {
  key: 'reach',
  label: 'Reach',
  help: 'It can strike from the back rank, at the foe’s front rank.',
  phrase: 'reach',
  kind: 'toggle',
  rare: true,
};

export const RANGED: Field = {
  key: 'ranged',
  label: 'Ranged',
  help: 'It can strike from either rank, at either rank.',
  phrase: 'ranged',
  kind: 'toggle',
  rare: true,
};

export const USES: Field = {
  key: 'uses',
  label: 'Uses',
  help: 'How many attacks it makes in a fight.',
  phrase: 'uses: #',
  kind: 'number',
  least: 1,
  most: LIMITS.repeats,
  otherwise: { label: 'No limit' },
  rare: true,
};
