import { at, mean } from '../../src/core/lists.ts';
import { listed, percent } from '../../src/core/wording.ts';
import { rankAbilities } from '../../src/lab/abilities/worth.ts';
import { blood } from '../../src/rulesets/blood/index.ts';
import { vocabulary } from '../../src/rulesets/blood/vocabulary.ts';
import { scoreDuel } from '../../src/solve/solve.ts';
import { BLOOD, host, lowest, MELEE, named } from './experiments.ts';
import { claim, points, type Section, table, tenths } from './section.ts';

const ARMORS = ['Padded Armor', 'Mail Armor', 'Plate Armor'];
const FREE_HAND = 'Free Hand';
const freeHand = at(vocabulary.library[FREE_HAND] ?? [], 0);

const BONUSES = [
  { name: 'nothing', rules: [] },
  { name: '1 Defense half the time', rules: [{ ...freeHand, check: '1d6>=4' }] },
  { name: '1 Defense', rules: [freeHand] },
  { name: '2 Defense', rules: [{ ...freeHand, then: [{ defense: 2 }] }] },
];

/** The mean score of a pair against each single melee weapon, when a free hand has these rules. */
function pairsScore(rules: readonly object[], pairFor: (single: string) => string[]): number {
  const scores = MELEE.map((single) => {
    const fighters = [
      { name: 'Maren', weapons: pairFor(single) },
      { name: 'Osk', weapons: [single] },
    ];
    const house = { abilities: { [FREE_HAND]: rules }, houseRules: [FREE_HAND] };
    return scoreDuel(blood, blood.schema.parse({ ruleset: blood.id, ...house, fighters }));
  });
  return mean(scores);
}

export function armor(): Section {
  const abilities = [...ARMORS, FREE_HAND];
  const { worths } = rankAbilities({ terms: BLOOD, loadout: 'Shortsword', abilities }, host);
  const priced = worths.map((worth) => ({
    ...worth,
    name: worth.ability,
    hp: worth.inHp?.hp ?? 0,
  }));
  const hp = ARMORS.map((name) => named(priced, name).hp);
  const rises = hp.every((each, place) => place === 0 || each > at(hp, place - 1));
  const rows = BONUSES.map(({ name, rules }) => ({
    name,
    doubled: pairsScore(rules, (single) => [single, single]),
    mixed: pairsScore(rules, () => ['Axe', 'Shield']),
  }));
  const forDoubled = lowest(rows, ({ doubled }) => Math.abs(doubled - 0.5));
  const most = at(rows, rows.length - 1);
  const answers = Math.abs(forDoubled.doubled - 0.5) < 0.1;
  return {
    question: 'Blood: what is armor worth, and how much free hand answers two weapons?',
    answer: `The three armors are worth ${listed(hp.map(tenths))} HP. A free hand of ${forDoubled.name} ${claim('answers two of a weapon', answers)}, ${claim('but not Axe + Shield', most.mixed > 0.7)}.`,
    body: [
      `One of two fighters with Shortswords has an ability of the [library](abilities.md). ${claim('Each armor is worth more than the last', rises)}.`,
      table(
        ['Ability', 'Rule', 'Worth', 'As much as'],
        abilities.map((name) => {
          const { sentence, gain, hp } = named(priced, name);
          return [name, sentence, points(gain), `${tenths(hp)} HP`];
        }),
      ),
      'As a house rule, a free hand helps only the fighter with one weapon. Here is the mean score of a pair against the five single melee weapons, under `dualWield: each`.',
      table(
        ['A free hand gives', 'Two of the same weapon', 'Axe + Shield'],
        rows.map(({ name, doubled, mixed }) => [name, percent(doubled), percent(mixed)]),
      ),
    ],
    recommendation: `Let a free hand give ${forDoubled.name}, which brings two of a weapon down to ${percent(forDoubled.doubled)}. Go no further: ${most.name} ${claim('overshoots there', most.doubled < 0.4)}, and still leaves Axe + Shield at ${percent(most.mixed)}. That pair needs weaker tables.`,
    commands: [],
    note: '`npm run findings` solves these duels. [The guide](designer.md#price-an-ability) says how to price an ability of your own.',
  };
}
