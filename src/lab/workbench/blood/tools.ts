import { InputError } from '../../../core/errors.ts';
import type { BloodPick } from '../../../rulesets/blood/game.ts';
import { blood } from '../../../rulesets/blood/index.ts';
import { FACES } from '../../../rulesets/blood/weapons.ts';
import type { Choice } from '../../choices.ts';
import type { GameTools } from '../game.ts';
import { QUALITIES, type Wishing, words } from '../tune/wishes.ts';
import { type BloodPlay, bloodHabits } from './habits.ts';

const wishing: Wishing = {
  example: 'swingy attack, low defense',
  phrases: [
    ...['swingy attack', 'steady attack', 'high attack', 'low attack'],
    ...['swingy defense', 'steady defense', 'high defense', 'low defense', 'no defense'],
    ...['ranged', 'quick aim', 'slow aim', 'swingy aim'],
  ],
  words: new Map([
    ...QUALITIES,
    ...words('attack damage offense offence', { row: 'attack' }),
    ...words('defense defence guard parry', { row: 'defense' }),
    ...words('aim speed', { row: 'aim' }),
    ...words('ranged bow', { row: 'aim', kind: true }),
    ...words('defensive', { row: 'defense', level: 'high' }),
    ...words('quick fast', { row: 'aim', level: 'high' }),
    ...words('slow', { row: 'aim', level: 'low' }),
    ...words('no', { level: 'none' }),
    ...words('melee', { row: 'defense', kind: true }),
  ]),
  optional: 'defense',
  levels: {
    attack: { low: 2.2, high: 3.5, drafts: [1.9, 2.9, 3.9] },
    defense: { low: 1, high: 2.5, drafts: [0.7, 1.7, 2.9] },
    aim: { low: -2, high: -1, drafts: [-2.5, -1.5, -0.6] },
  },
  settle(wishes) {
    if (wishes.has('aim') && wishes.get('defense')?.level === 'none') wishes.delete('defense');
    if (wishes.has('aim') && wishes.has('defense')) {
      throw new InputError('A weapon has either defense (melee) or aim (ranged), not both.');
    }
  },
  draft(row, wishes, power) {
    const attack = row('attack', FACES, power);
    return wishes.has('aim')
      ? { attack, aim: row('aim', FACES, 1 / power).reverse() }
      : { attack, defense: row('defense', FACES, power) };
  },
};

function naming(pick: BloodPick): Choice | undefined {
  if (pick.kind !== 'assign') return undefined;
  const die = pick.attackFace < pick.otherFace ? 'Lower' : 'Higher';
  return { kind: 'detail', name: `${die} die to Attack` };
}

export const bloodTools: GameTools<BloodPlay> = {
  firstQuestion: { dualWield: 'drop-middle' },
  pasted: 'Flail\n1. 0/0\n2. 1/0\n3. 3/0\n4. 4/1\n5. 6/1\n6. 8/1\n',
  wishing,
  naming,
  isRanged: (table) => 'aim' in table,
  bestPlay(study, lesson) {
    const { solved, situations } = study(blood);
    const habits = bloodHabits(solved, situations, lesson.fighter, lesson.foe);
    return { ruleset: 'blood', ...lesson, score: solved.score, ...habits };
  },
};
