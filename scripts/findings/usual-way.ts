import { d20 } from '../../examples/d20.ts';
import { at } from '../../src/core/lists.ts';
import type { Ruleset } from '../../src/core/ruleset.ts';
import { percent } from '../../src/core/wording.ts';
import { blood } from '../../src/rulesets/blood/index.ts';
import { solve } from '../../src/solve/solve.ts';
import { FOLDER, mirrorDuels, named, SAME_FIGHTS } from './experiments.ts';
import { shareBars } from './figures.ts';
import { claim, type Section, table, tenths } from './section.ts';

/** Best play's score against a bot, over both places in the list, since d20 goes by it. */
function worthOfSkill(ruleset: Ruleset, weapon: string, bot: string): number {
  const thinker = { name: 'Thinker', weapons: [weapon] };
  const other = { name: 'Other', weapons: [weapon], bot };
  const score = (...fighters: object[]): number =>
    solve(ruleset, ruleset.schema.parse({ ruleset: ruleset.id, fighters })).score;
  return (score(thinker, other) + 1 - score(other, thinker)) / 2;
}

export function usualWay(): Section {
  const duel = (system: string, ruleset: Ruleset, weapon: string, naive: string) => {
    const { dullness, attacks, rolls } = mirrorDuels(ruleset, weapon);
    const skill = worthOfSkill(ruleset, weapon, naive);
    return { name: `${system}, ${weapon}`, dull: dullness.futileAttacks, attacks, rolls, skill };
  };
  const bloods = ['Shortsword', 'Axe', 'Spear', 'Dagger'].map((weapon) =>
    duel('Blood', blood, weapon, 'high-die'),
  );
  const usuals = ['Dagger', 'Longsword', 'Greataxe'].map((weapon) =>
    duel('d20', d20, weapon, 'random'),
  );
  const misses = at(usuals, 0).dull;
  const [sword, dagger] = [named(bloods, 'Blood, Shortsword'), named(bloods, 'Blood, Dagger')];
  const livelier = bloods.filter(({ dull }) => dull < misses);
  return {
    question: 'Blood against the usual way: fewer dull turns, and real decisions?',
    answer: `${claim('Yes to both', livelier.length > bloods.length / 2 && sword.skill > 0.55)}, ${claim('except that high Defense brings the dull turns back', dagger.dull > misses)}.`,
    body: [
      'The usual way is a d20 to hit against armor, then a damage roll. [That ruleset](../examples/d20.ts) runs on the same solver and simulator, with the same HP. A dull turn is an attack that does no damage, whether it missed or was soaked.',
      shareBars(
        {
          name: 'dull-turns',
          title: 'Attacks that do no damage',
          subtitle: 'Duels with the same weapon on both sides. Blue: Blood. Orange: a d20 to hit.',
        },
        'Share of attacks',
        [...bloods, ...usuals].map((each) => ({
          name: each.name,
          value: each.dull,
          highlighted: usuals.includes(each),
        })),
      ),
      table(
        ['Duel', 'Dull turns', 'Attacks', 'Rolls', 'Best play against thoughtless play'],
        [...bloods, ...usuals].map(({ name, dull, attacks, rolls, skill }) => [
          name,
          percent(dull),
          tenths(attacks),
          tenths(rolls),
          percent(skill),
        ]),
      ),
      `With a d20, ${percent(misses)} of attacks do nothing, a share that the armor and the bonus to hit fix. In Blood it is ${percent(sword.dull)} with Shortswords, but ${percent(dagger.dull)} with Daggers, where best play hides behind Defense. Such a turn still sets a Defense, which a miss does not.`,
      `Thoughtless play is the higher die to Attack in Blood, and any legal pick with the d20. ${claim(
        'In a d20 duel thought is worth nothing',
        usuals.every(({ skill }) => Math.abs(skill - 0.5) < 1e-6),
      )}, since there is nothing to pick. Real d20 games add spells and maneuvers, which this bare one lacks. In Blood ${claim(
        'the weapon with the most to decide also has the most dull turns',
        bloods.every(({ skill, dull }) => skill <= dagger.skill && dull <= dagger.dull),
      )}.`,
    ],
    recommendation: `Blood's claim holds. To keep it true of a new weapon, keep its Defense below its Attack on every face, as the Shortsword does: it ${claim('has both few dull turns and a real choice', sword.dull < misses / 2 && sword.skill > 0.6)}.`,
    commands: [`quillon simulate ${FOLDER}/blood-mirror.yaml --bot best ${SAME_FIGHTS}`],
    note: '`npm run findings` gives the d20 figures.',
  };
}
