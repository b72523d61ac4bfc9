import { sharedLibrary } from '../../combat/abilities/library.ts';
import { type Vocabulary, wordsOf } from '../../combat/abilities/vocabulary.ts';
import { EVERY_MOMENT } from '../../combat/moments.ts';
import type { Abilities, Moment } from '../../core/ability.ts';
import { LIMITS } from '../../core/limits.ts';
import { AGAINST_FOES, checkLaws, DEFENDING, WOUNDED } from './laws.ts';
import { lawsBroken } from './loopholes.ts';

const library: Abilities = {
  Feint: [{ when: 'hit', then: [{ stamina: -3, to: 'foe' }] }],
  Riposte: [
    { when: 'defense', then: [{ defense: -1 }] },
    { when: 'missed', then: [{ harm: 2, to: 'foe' }] },
  ],
  Dodge: [
    { when: 'defense', then: [{ defense: 2 }] },
    { when: 'struck', then: [{ damage: 2 }] },
  ],
  Block: [
    { when: 'defense', then: [{ defense: -1 }] },
    { when: 'struck', then: [{ damage: -2 }] },
  ],
  Ranged: [{ when: 'miss', then: [{ seize: true }] }],
  Combo: [{ when: 'attack', if: [{ chain: 2 }], then: [{ attack: 2 }] }],
  'Second Wind': [{ when: 'action', uses: 1, cost: 3, then: [{ heal: '1d6' }] }],
  Potion: [
    { when: 'action', uses: 1, refill: 'never', cost: 3, then: [{ heal: '1d6', to: 'friend' }] },
  ],
  Guard: [{ when: 'action', cost: 1, then: [{ guard: true, to: 'friend' }] }],
  ...sharedLibrary,
};

const words = wordsOf(EVERY_MOMENT, ['ranged', 'margin', 'chain', 'stamina', 'seize']);
const except = (some: readonly Moment[]): Moment[] =>
  EVERY_MOMENT.filter((when) => !some.includes(when));

/** It leaves out what the two laws forbid at any moment. `checkLaws` has the rest. */
export const vocabulary: Vocabulary<{ readonly activeDefenseBonus: number }> = {
  game: 'stamina',
  loosestOptions: { activeDefenseBonus: LIMITS.bonus },
  ...words,
  effects: { ...words.effects, heal: except(WOUNDED) },
  reaches: {
    ...words.reaches,
    foe: AGAINST_FOES,
    foes: AGAINST_FOES,
    'other-foes': AGAINST_FOES,
    'front-foes': AGAINST_FOES,
  },
  costs: except(DEFENDING),
  library,
  checkLaws,
  lawsBroken,
};
