import { sharedLibrary } from '../../combat/abilities/library.ts';
import { type Vocabulary, wordsOf } from '../../combat/abilities/vocabulary.ts';
import { MOMENTS } from '../../combat/moments.ts';
import type { Abilities } from '../../core/ability.ts';

const library: Abilities = {
  'Padded Armor': [{ when: 'struck', if: [{ face: [1, 2, 3] }], then: [{ damage: -1 }] }],
  'Mail Armor': [{ when: 'struck', check: '1d6>=4', then: [{ damage: -1 }] }],
  'Plate Armor': [{ when: 'attacked', then: [{ defense: 1 }] }],
  'Splintering Shield': [{ when: 'struck', uses: 1, optional: true, then: [{ damage: -10 }] }],
  'Free Hand': [{ when: 'attacked', if: ['free-hand', { not: 'ranged' }], then: [{ defense: 1 }] }],
  Piercing: [{ when: 'attack', then: [{ pierce: 1 }] }],
  Brutal: [{ when: 'attack', if: ['doubles'], then: [{ attack: 2 }] }],
  Surprise: [{ when: 'attack', if: ['hidden'], then: [{ attack: 3 }] }],
  Reload: [{ when: 'attack', every: 2, then: [{ give: 'Reloading' }] }],
  Reloading: [{ when: 'turn', uses: 1, then: [{ skip: true }] }],
  Cleave: [{ when: 'kill', then: [{ harm: 2, to: 'other-foes', upTo: 1 }] }],
  Trip: [{ when: 'hit', if: [{ face: [6] }], then: [{ give: 'Prone', rounds: 2, to: 'foe' }] }],
  Prone: [
    { when: 'attack', then: [{ attack: -1 }] },
    { when: 'attacked', if: [{ not: 'ranged' }], then: [{ defense: -1 }] },
  ],
  Potion: [{ when: 'action', uses: 1, refill: 'never', then: [{ heal: '1d6', to: 'friend' }] }],
  Firebolt: [{ when: 'action', uses: 2, then: [{ harm: '1d6', type: 'fire', to: 'foe' }] }],
  Guard: [{ when: 'action', then: [{ guard: true, to: 'friend' }] }],
  ...sharedLibrary,
};

export const vocabulary: Vocabulary<unknown> = {
  game: 'blood',
  ...wordsOf(MOMENTS, ['ranged', 'hidden', 'free-hand', 'pierce', 'atLeast', 'again']),
  costs: [],
  library,
};
