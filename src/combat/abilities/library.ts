import type { Abilities } from '../../core/ability.ts';

/** The abilities that resolve by name in every game. Each game's vocabulary adds its own. */
export const sharedLibrary: Abilities = {
  Venom: [{ when: 'hit', then: [{ give: 'Poisoned', to: 'foe' }] }],
  Poisoned: [{ when: 'turn', uses: 2, then: [{ harm: 1 }] }],
  Stun: [{ when: 'hit', if: ['doubles'], then: [{ give: 'Stunned', to: 'foe' }] }],
  Stunned: [{ when: 'turn', uses: 1, then: [{ skip: true }] }],
  Rage: [
    { when: 'attack', if: ['bloodied'], then: [{ attack: 1 }] },
    { when: 'attacked', if: ['bloodied'], then: [{ defense: -1 }] },
  ],
  Regeneration: [{ when: 'round-end', then: [{ heal: 1 }] }],
  Morale: [
    {
      when: 'friend-down',
      uses: 1,
      refill: 'fight',
      check: '2d6>7',
      together: true,
      then: [{ flee: true }],
    },
  ],
};
