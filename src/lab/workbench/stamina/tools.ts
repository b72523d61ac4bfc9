import { numbersIn, valueIn } from '../../../core/described.ts';
import { at } from '../../../core/lists.ts';
import type { StaminaPick } from '../../../rulesets/stamina/game.ts';
import { stamina } from '../../../rulesets/stamina/index.ts';
import { chanceOfMargin } from '../../../rulesets/stamina/margin.ts';
import type { Choice } from '../../choices.ts';
import type { GameTools } from '../game.ts';
import { QUALITIES, type Wishing, words } from '../tune/wishes.ts';
import { defenseAudit } from './futile-defense.ts';
import { type StaminaPlay, staminaHabits } from './habits.ts';

const wishing: Wishing = {
  example: 'cheap, steady damage',
  phrases: [
    ...['swingy damage', 'steady damage', 'high damage', 'low damage'],
    ...['cheap', 'costly', 'accurate', 'inaccurate'],
  ],
  words: new Map([
    ...QUALITIES,
    ...words('damage attack', { row: 'damage' }),
    ...words('cost', { row: 'cost' }),
    ...words('accuracy', { row: 'accuracy' }),
    ...words('cheap', { row: 'cost', level: 'low' }),
    ...words('costly expensive tiring', { row: 'cost', level: 'high' }),
    ...words('accurate precise', { row: 'accuracy', level: 'high' }),
    ...words('inaccurate clumsy', { row: 'accuracy', level: 'low' }),
  ]),
  levels: {
    damage: { low: 6, high: 10, drafts: [5, 8, 12] },
    cost: { low: 2, high: 5, drafts: [2, 3, 5] },
    accuracy: { low: -1, high: 1, drafts: [-1, 0, 1] },
  },
  draft: (row, wishes, power, { options }) => ({
    // The cost is left alone while damage can be scaled.
    cost: Math.max(1, at(row('cost', 1, wishes.get('damage')?.level ? 1 / power : 1), 0)),
    accuracy: at(row('accuracy', 1, 1), 0),
    damage: row('damage', numbersIn(options, 'bands').length, power),
  }),
};

const AMOUNTS = { bid: 'Bid', extra: 'Attack', spend: 'Defense' };

function naming(pick: StaminaPick): Choice | undefined {
  switch (pick.kind) {
    case 'attack':
      return { kind: 'attack', name: pick.weapon };
    case 'defend':
      return { kind: 'defense', name: stamina.label(pick) };
    case 'cede':
      return { kind: 'move', name: 'Cede' };
    case 'bid':
    case 'extra':
    case 'spend':
      return { kind: 'detail', name: `${AMOUNTS[pick.kind]}: ${stamina.label(pick)}` };
    default:
      return undefined;
  }
}

export const staminaTools: GameTools<StaminaPlay> = {
  slow: true,
  firstQuestion: { maxRecovery: 0 },
  pasted: 'Weapon, Cost, 1-3, 4-6, 7-9, 10+\nMaul, 5, 6, 10, 15, 22\nRapier, 2, 1, 3, 7, 11\n',
  wishing,
  naming,
  isRanged: (table) => valueIn(table, 'ranged') === true,
  defenseAudit,
  spreads: {
    assumes: 'One plain attack on a basic defense, misses included.',
    of({ options, fighters: [fighter] }, table) {
      const figure = (data: unknown, key: string): number => Number(valueIn(data, key));
      const edge =
        figure(fighter, 'attackBonus') +
        figure(table, 'accuracy') -
        figure(fighter, 'defenseBonus');
      const reaching = numbersIn(options, 'bands').map((least) =>
        chanceOfMargin(least, edge, figure(options, 'die')),
      );
      const hits = numbersIn(table, 'damage').map((value, band) => ({
        value,
        chance: at(reaching, band) - (reaching[band + 1] ?? 0),
      }));
      return [{ row: 'damage', chances: [{ value: 0, chance: 1 - at(reaching, 0) }, ...hits] }];
    },
  },
  bestPlay(study, lesson) {
    const { solved, situations } = study(stamina);
    const habits = staminaHabits(solved, situations, lesson.fighter);
    return { ruleset: 'stamina', ...lesson, score: solved.score, ...habits };
  },
};
