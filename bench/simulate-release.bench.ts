/** Simulating, beside the release. */
import { readFileSync } from 'node:fs';
import { milliseconds } from './measure.ts';
import { againstRelease, libraryIn } from './release.ts';

/** A `time` for so many fights, less that of one, which has to solve whatever must be solved. */
const fightsOf =
  (file: string, bot: string, fights: number, fightsInRelease = fights) =>
  async (folder: string): Promise<number> => {
    const { readScenario, rulesets, simulate } = await libraryIn(folder);
    const { ruleset, scenario } = readScenario(readFileSync(`scenarios/${file}`, 'utf8'), rulesets);
    const timeOf = (count: number): Promise<number> =>
      milliseconds(() => simulate(ruleset, scenario, { bot, fights: count }), {
        warm: false,
        seconds: 0,
      });
    const played = folder === process.cwd() ? fights : fightsInRelease;
    return ((await timeOf(played)) - (await timeOf(1))) * (fights / played);
  };

await againstRelease({
  // The release keeps nothing from fight to fight here, so it plays a fiftieth and is scaled up.
  name: '100,000 Stamina duels with best, after solving',
  time: fightsOf('stamina-duel.yaml', 'best', 100_000, 2_000),
  atMost: 1 / 50,
  turns: 3,
});
await againstRelease({
  name: '5,000,000 Blood duels with high-die',
  time: fightsOf('blood-duel.yaml', 'high-die', 5_000_000),
  atMost: 1,
});
for (const file of ['blood-ambush.yaml', 'stamina-skirmish.yaml']) {
  await againstRelease({
    name: `4,000 fights of ${file}`,
    time: fightsOf(file, 'smart', 4_000),
    atMost: 1,
  });
}
