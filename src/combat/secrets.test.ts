import { expect, test } from 'vitest';
import { bloodFight, SPECTATOR } from '../../tests/support/script.ts';

const abilities = {
  Boast: { when: 'start', optional: true, then: { heal: 1 } },
  Parry: { when: 'attacked', optional: true, then: { defense: 1 } },
  Sting: { when: 'attack', optional: true, then: { attack: 1 } },
};

/** The same fight with a hidden ogre, and without. */
const twins = (Maren, ogres) =>
  [{}, { Ogre: { side: 'Osk', hidden: true, abilities: ogres } }].map((hidden) =>
    bloodFight({ Maren, Osk: {}, ...hidden }, { abilities }),
  );

test('a newcomer does not wait for a hidden fighter to start', () => {
  const troll = { name: 'Troll', initiative: 1, damage: 1, abilities: ['Boast'] };
  const ogre = { side: 'Osk', hidden: true };
  const fight = bloodFight({ Osk: {}, Maren: { abilities: ['Boast'] }, Ogre: ogre }, { abilities });
  expect(fight.edit({ kind: 'add', fighters: [troll] }).asked()).toEqual(['Troll: optional']);
});

test('a moment that only a hidden fighter has a rule for is not in a player’s view', () => {
  const [alone, watched] = twins({ damage: 1, abilities: ['Sting'] }, ['Parry']).map(
    (fight) => fight.pick('Maren', { kind: 'attack' }).view(SPECTATOR).work.queue,
  );
  expect(alone.map(({ kind }) => kind)).toEqual(['offer', 'judge']);
  expect(watched).toEqual(alone);
});
