import type { GameDescription } from '../../combat/declaration.ts';
import { DAMAGE_TYPE, RANGED, REACH, USES } from '../../combat/forms.ts';
import { LIMITS } from '../../core/limits.ts';

const upTo = (most: number, least = 0) => ({ kind: 'number', least, most }) as const;

export const description: GameDescription = {
  title: 'Stamina',
  color: '#14586b',
  options: [
    {
      key: 'activeDefenseBonus',
      label: 'Active defense bonus',
      help: 'An active defense adds this, and what is spent on it.',
      phrase: 'an active defense adds #',
      ...upTo(LIMITS.bonus),
      tries: [0, 1, 2, 3, 4, 5],
    },
    {
      key: 'maxRecovery',
      label: 'Most stamina recovered in a bid',
      noun: 'cap on recovery',
      help: 'A fighter recovers by lowering its initiative.',
      phrase: 'a bid recovers # at most',
      ...upTo(LIMITS.initiative),
      otherwise: { label: 'No cap', value: null, phrase: 'recovery has no cap' },
      tries: [0, 1, 2, 3, null],
    },
    {
      key: 'bidding',
      label: 'Bid',
      noun: 'bidding',
      help: 'With one bid, its order holds all fight.',
      kind: 'choice',
      choices: [
        { value: 'each-round', label: 'Each round', phrase: 'there is a bid each round' },
        { value: 'once', label: 'Once', phrase: 'there is one bid a fight' },
      ],
    },
    {
      key: 'breath',
      label: 'Stamina regained at a lull',
      noun: 'breath',
      help: 'A lull comes once everyone has ceded.',
      phrase: 'a lull restores # stamina',
      ...upTo(LIMITS.stamina),
      otherwise: { label: 'All of it', value: 'full', phrase: 'a lull restores all stamina' },
      tries: [2, 4, 6, 8, 'full'],
    },
    {
      key: 'opening',
      label: 'The winner of the bid',
      noun: 'opening',
      help: 'One that cannot pay for an attack always cedes.',
      kind: 'choice',
      choices: [
        { value: 'attack', label: 'Must attack', phrase: 'the winner of the bid must attack' },
        { value: 'free', label: 'May cede', phrase: 'the winner of the bid may cede' },
      ],
    },
    {
      key: 'cedeTo',
      label: 'Cede to',
      noun: 'who is ceded to',
      help: 'Who holds the initiative after a holder gives it up.',
      kind: 'choice',
      choices: [
        {
          value: 'next',
          label: 'The next in order',
          phrase: 'a holder cedes to the next in order',
        },
        { value: 'chosen', label: 'Anyone', phrase: 'a holder cedes to anyone' },
      ],
    },
    {
      key: 'die',
      label: 'Sides of the die',
      noun: 'die',
      help: 'Attacker and defender each roll one.',
      phrase: 'both roll a d#',
      ...upTo(LIMITS.sides, 2),
      tries: [6, 8, 10, 12, 20],
    },
    {
      key: 'bands',
      label: 'Lowest margin of each damage band',
      noun: 'bands',
      help: 'A weapon has one damage for each.',
      phrase: 'damage bands begin at #',
      kind: 'numbers',
    },
    {
      key: 'recoveryCost',
      label: 'Cost of recovery',
      help: 'The initiative given up for each stamina recovered.',
      phrase: 'each stamina recovered costs # initiative',
      ...upTo(LIMITS.initiative, 1),
      usual: 1,
      rare: true,
    },
  ],
  presets: [
    {
      key: 'post',
      label: 'As the post has it',
      help: 'One bid a fight, no stamina back at a lull, and the winner may cede.',
      options: { bidding: 'once', breath: 0, opening: 'free' },
    },
  ],
  status: [{ phrase: '# stamina', keys: ['stamina'] }],
  hiddenHelp: 'It sits out until you reveal it, from its card.',
  table: {
    rows: [
      {
        key: 'cost',
        label: 'Cost',
        help: 'The stamina that one attack takes.',
        phrase: 'costs #',
        least: 1,
        most: LIMITS.stamina,
        paidFrom: 'stamina',
        reminder: 'Pay the cost in the open, and any extra in secret.',
      },
      {
        key: 'accuracy',
        label: 'Accuracy',
        help: 'Added to the attack roll.',
        phrase: '± to hit',
        least: -LIMITS.bonus,
        most: LIMITS.bonus,
        tuned: { least: -4, most: 4 },
      },
      {
        key: 'damage',
        label: 'Damage',
        help: 'What a hit deals, by its margin.',
        least: 0,
        most: LIMITS.hp,
        columns: 'bands',
        harms: true,
        rises: true,
      },
    ],
    details: [DAMAGE_TYPE, USES, RANGED, REACH],
    bandsLabel: 'Margin',
  },
  loadout: { kind: 'any' },
};
