import { at, mean, range, sum } from '../../src/core/lists.ts';
import { percent } from '../../src/core/wording.ts';
import { openArena } from '../../src/lab/workbench/arena.ts';
import { weaponNamed } from '../../src/lab/workbench/weapons/entrants.ts';
import { spreadsOf } from '../../src/lab/workbench/weapons/spreads.ts';
import { blood } from '../../src/rulesets/blood/index.ts';
import { stamina } from '../../src/rulesets/stamina/index.ts';
import { starterWeapons } from '../../src/rulesets/stamina/weapons.ts';
import { FOLDER, host, lowest, mirrorDuels, SAME_FIGHTS } from './experiments.ts';
import { scoreGrid } from './figures.ts';
import { claim, points, type Section, table, tenths } from './section.ts';

const TERMS = { ruleset: 'stamina' };
const COSTS = range(1, 7);

export function attackCosts(): Section {
  const arena = openArena(TERMS, host);
  const sword = weaponNamed('Arming Sword', starterWeapons).table;
  const rows = Object.entries(starterWeapons).map(([name, weapon]) => {
    const scores = COSTS.map((cost) =>
      arena.duel({ tables: [{ ...weapon, cost }] }, { tables: [sword] }),
    );
    const fair = lowest(COSTS, (cost) => Math.abs(at(scores, cost - 1) - 0.5));
    const damage = at(spreadsOf(weapon, TERMS), 0).mean;
    return { name, weapon, scores, fair, damage, step: at(scores, fair - 1) - at(scores, fair) };
  });
  const rate = sum(rows.map(({ damage }) => damage)) / sum(rows.map(({ fair }) => fair));
  const ruleHolds = rows.every(({ damage, fair }) => Math.abs(damage / rate - fair) < 1);
  const duels = [
    { name: 'Stamina, Arming Swords', ...mirrorDuels(stamina, 'Arming Sword') },
    { name: 'Blood, Shortswords', ...mirrorDuels(blood, 'Shortsword') },
    { name: 'Blood, Axes', ...mirrorDuels(blood, 'Axe') },
  ];
  const [swords, shortswords] = [at(duels, 0), at(duels, 1)];
  const perAttack = ({ decisions, attacks }: typeof swords): number => decisions / attacks;
  return {
    question: 'Stamina: what should an attack cost, and how long is a fight?',
    answer: `One stamina for every ${tenths(rate)} of average damage. A duel takes ${claim('about as many rolls as one of Shortswords in Blood', Math.abs(swords.rolls / shortswords.rolls - 1) < 0.2)}.`,
    body: [
      scoreGrid(
        {
          name: 'costs',
          title: 'Each damage row at each cost, against the Arming Sword',
          subtitle: 'Score out of 100. The palest square of a row is its fair cost.',
        },
        'Cost',
        rows.flatMap(({ name, scores }) =>
          scores.map((value, index) => ({ row: name, column: String(at(COSTS, index)), value })),
        ),
      ),
      table(
        ['Attack', 'Damage row', 'Average damage', 'Fair cost', 'Score at that cost'],
        rows.map(({ name, weapon, damage, fair, scores }) => [
          name,
          weapon.damage.join(' '),
          tenths(damage),
          String(fair),
          percent(at(scores, fair - 1)),
        ]),
      ),
      `Average damage is for one attack against a basic defense, misses included; \`quillon assess\` prints it. ${claim(
        'Cost is a coarse dial',
        rows.every(({ step }) => step > 0.05),
      )}: one stamina more than the fair cost loses ${points(mean(rows.map(({ step }) => step)))} on average.`,
      table(
        ['Duel', 'Attacks', 'Rolls', 'Decisions'],
        duels.map(({ name, attacks, rolls, decisions }) => [
          name,
          ...[attacks, rolls, decisions].map(tenths),
        ]),
      ),
      `Both fighters are counted, and a decision is any pick with more than one option. Stamina ${claim('has fewer attacks', swords.attacks < shortswords.attacks)} than a duel of Shortswords, and ${claim('more to decide in each', perAttack(swords) > 1.5 * perAttack(shortswords))}: ${tenths(perAttack(swords))} picks against ${tenths(perAttack(shortswords))}.`,
    ],
    recommendation: `Divide an attack's average damage by ${tenths(rate)} for its cost, which is ${claim('within one stamina of fair for all five', ruleHolds && rows.length === 5)}. Then settle it with the damage row, which \`quillon tune\` will do for you.`,
    commands: [
      'quillon sweep scenarios/stamina-duel.yaml --vary Greataxe.cost=1..7',
      `quillon simulate ${FOLDER}/stamina-mirror.yaml --bot best ${SAME_FIGHTS}`,
      `quillon simulate ${FOLDER}/blood-mirror.yaml --bot best ${SAME_FIGHTS}`,
    ],
    note: "The sweep gives the sword's score, which is the rest of the Greataxe's hundred.",
  };
}
