import { at, mean, range } from '../../src/core/lists.ts';
import { percent } from '../../src/core/wording.ts';
import { outlook } from '../../src/lab/workbench/encounters/outlook.ts';
import { FOLDER, lowest, MELEE, RANGED } from './experiments.ts';
import { scoreGrid } from './figures.ts';
import { claim, points, type Section, table, tenths } from './section.ts';

const DICE = ['1d4', '1d6', '1d8', '1d10', '1d12'];
const DEFENSES = range(0, 2);

export function monsters(): Section {
  const weapons = [...MELEE, ...RANGED];
  const duels = weapons.flatMap((weapon) =>
    DEFENSES.flatMap((baseDefense) =>
      DICE.map((damage) => {
        const fighters = [
          { name: 'Hero', weapons: [weapon] },
          { name: 'Monster', damage, baseDefense },
        ];
        const found = outlook({ scenario: { ruleset: 'blood', fighters } });
        return { weapon, baseDefense, damage, ...found };
      }),
    ),
  );
  const miss = ({ score }: { score: number }): number => Math.abs(score - 0.5);
  // An endless fight scores one half too, and is nobody's idea of a match.
  const matches = weapons.map((name) =>
    lowest(
      duels.filter(({ weapon, rounds }) => weapon === name && rounds !== null),
      miss,
    ),
  );
  const average = (baseDefense: number, damage: string): number =>
    mean(
      duels
        .filter((duel) => duel.baseDefense === baseDefense && duel.damage === damage)
        .map(({ score }) => score),
    );
  const usual = lowest(DICE, (damage) => miss({ score: average(0, damage) }));
  const larger = at(DICE, DICE.indexOf(usual) + 1);
  const helpless = duels.filter(
    ({ weapon, baseDefense }) => weapon === 'Shield' && baseDefense === 2,
  );
  return {
    question: 'Blood: what makes a simple monster a match for each weapon?',
    answer: `For the average weapon, ${usual} damage and no Defense. The table gives each weapon its own.`,
    body: [
      `The monster has the hero's HP, a static Defense and one damage die. These come nearest to an even fight. ${claim(
        'Only the Shield has no close match',
        matches.every((match) => miss(match) > 0.1 === (match.weapon === 'Shield')),
      )}.`,
      table(
        ['Weapon', 'Damage', 'Defense', "Hero's score", 'Rounds'],
        matches.map(({ weapon, damage, baseDefense, score, rounds }) => [
          weapon,
          damage,
          String(baseDefense),
          percent(score),
          tenths(rounds ?? 0),
        ]),
      ),
      scoreGrid(
        {
          name: 'monsters',
          title: 'Each weapon against each simple monster',
          subtitle: "The hero's score out of 100. The palest squares are the even fights.",
        },
        "The monster's damage and Defense",
        duels.map(({ weapon, damage, baseDefense, score }) => ({
          row: weapon,
          column: `${damage}, Def ${baseDefense}`,
          value: score,
        })),
      ),
      `Over all eight weapons, a hero scores ${percent(average(0, usual))} against ${usual} with no Defense. The next larger die takes ${points(average(0, usual) - average(0, larger))} off that, and a point of Defense takes ${points(average(0, usual) - average(1, usual))}. At Defense 2, ${claim(
        'a lone Shield cannot win at all',
        helpless.every(({ win }) => win < 1e-9),
      )}.`,
    ],
    recommendation: `Start from ${usual} and no Defense, which is ${claim('near to even', Math.abs(average(0, usual) - 0.5) < 0.12)}. Make a monster harder with a larger die before you add Defense, which ${claim('is the bigger step', average(1, usual) < average(0, larger))} and can shut a light weapon out.`,
    commands: [
      `quillon sweep ${FOLDER}/simple-monster.yaml --vary Monster.damage=${DICE.join()} --vary Hero.weapons`,
      `quillon sweep ${FOLDER}/simple-monster.yaml --vary Monster.damage=${DICE.join()} --vary Monster.baseDefense=0..2`,
    ],
    note: 'The second command is for the Spear. Change the weapon in the file for another row.',
  };
}
