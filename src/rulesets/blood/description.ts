import type { GameDescription } from '../../combat/declaration.ts';
import { DAMAGE_TYPE, REACH, USES } from '../../combat/forms.ts';
import { LIMITS } from '../../core/limits.ts';
import { MOST_FACES } from './weapons.ts';

export const description: GameDescription = {
  title: 'Blood',
  color: '#8f1d21',
  options: [
    {
      key: 'dualWield',
      label: 'Two weapons roll',
      noun: 'roll for two weapons',
      help: 'One weapon gives the Attack, and the other the Defense.',
      kind: 'choice',
      choices: [
        { value: 'each', label: '2d6 each', phrase: 'two weapons roll 2d6 each' },
        {
          value: 'drop-middle',
          label: '3d6, drop the middle',
          phrase: 'two weapons drop the middle die',
        },
      ],
    },
    {
      key: 'shotSpoiledBy',
      label: 'What spoils a shot',
      help: 'A spoiled shot is lost before it lands.',
      kind: 'choices',
      choices: [
        {
          value: 'hurt',
          label: 'A wound spoils the shooter’s shot',
          phrase: 'a wound spoils a shot',
        },
        {
          value: 'moved',
          label: 'Moving spoils a shot aimed at you',
          phrase: 'moving spoils a shot',
        },
      ],
    },
    {
      key: 'initiativeBy',
      label: 'Initiative is rolled by',
      noun: 'who rolls initiative',
      help: 'A group is the fighters of one name, such as four goblins.',
      kind: 'choice',
      choices: [
        { value: 'fighter', label: 'Fighter', phrase: 'each fighter rolls initiative' },
        { value: 'group', label: 'Group', phrase: 'each group rolls initiative together' },
        { value: 'side', label: 'Side', phrase: 'each side rolls initiative together' },
      ],
      usual: 'fighter',
      rare: true,
    },
    {
      key: 'rerollInitiative',
      label: 'Roll initiative each round',
      help: 'Otherwise the first order holds all fight.',
      phrase: 'initiative is rolled again each round',
      kind: 'toggle',
      usual: false,
      rare: true,
    },
  ],
  status: [{ phrase: 'Defense #', keys: ['defense', 'baseDefense'] }],
  hiddenHelp: 'It still has its turns, and appears when it attacks.',
  table: {
    rows: [
      {
        key: 'attack',
        label: 'Attack',
        help: 'The target loses this much, less its Defense.',
        least: 0,
        most: LIMITS.hp,
        columns: 'faces',
        harms: true,
      },
      {
        key: 'defense',
        label: 'Defense',
        help: 'It comes off each Attack until your next turn. Below 0, it adds to them.',
        phrase: 'melee',
        least: -LIMITS.hp,
        most: LIMITS.hp,
        columns: 'faces',
        reminder: 'Roll 2d#. Give one die to Attack and the other to Defense.',
      },
      {
        key: 'aim',
        label: 'Aim',
        help: 'The shot lands this many counts after your own.',
        phrase: 'ranged',
        least: -LIMITS.initiative,
        most: 0,
        columns: 'faces',
        // Slower shots than this all land after every turn of a duel with rolled initiative.
        tuned: { least: -6, most: 0 },
        reminder: 'Roll 2d#. Give one die to Attack and the other to Aim.',
      },
    ],
    details: [{ ...DAMAGE_TYPE, rare: true }, USES, REACH],
    faces: { least: 2, most: MOST_FACES },
  },
  loadout: { kind: 'pair', row: 'defense', help: 'A pair is two melee weapons.' },
};
