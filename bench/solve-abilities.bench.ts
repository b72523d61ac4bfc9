/** Each ability of the libraries, given to both fighters of a duel at the default HP. */
import type { Ruleset } from '../src/core/ruleset.ts';
import { blood } from '../src/rulesets/blood/index.ts';
import { vocabulary as bloodVocabulary } from '../src/rulesets/blood/vocabulary.ts';
import { stamina } from '../src/rulesets/stamina/index.ts';
import { vocabulary as staminaVocabulary } from '../src/rulesets/stamina/vocabulary.ts';
import { solve } from '../src/solve/solve.ts';
import { milliseconds } from './measure.ts';
import { report } from './report.ts';

async function compare(ruleset: Ruleset, weapons: string[], library: object): Promise<void> {
  const timeWith = (abilities: string[]): Promise<number> => {
    const fighters = weapons.map((name) => ({ name, weapons: [name], abilities }));
    return milliseconds(() => solve(ruleset, { ruleset: ruleset.id, fighters }), { seconds: 0.5 });
  };
  await timeWith([]);
  const baseline = { name: 'the plain duel', figure: await timeWith([]) };
  for (const name of Object.keys(library)) {
    const figure = await timeWith([name]);
    report({
      name: `${ruleset.id}, ${name}`,
      unit: 'ms',
      figure,
      baseline,
      ratioTarget: { atMost: 10 },
    });
  }
}

await compare(blood, ['Spear', 'Axe'], bloodVocabulary.library);
await compare(stamina, ['Arming Sword', 'Greataxe'], staminaVocabulary.library);
