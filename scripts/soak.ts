import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { soak } from '../tests/support/soak.ts';

/** Then new tables are made in the same database, since a fight that ended would look stalled. */
const KILLS_A_FIGHT = 100;

const kills = Number(process.argv[2] ?? 100);
if (!Number.isInteger(kills) || kills < 1) {
  console.error('Give the number of kills, as in: npm run soak 100');
  process.exit(2);
}

const data = mkdtempSync(join(tmpdir(), 'quillon-soak-'));
console.log(`The data is in ${data}, and stays there if anything is lost.`);
let [steps, answers, sealed] = [0, 0, 0];
for (let done = 0; done < kills; done += KILLS_A_FIGHT) {
  const report = await soak(data, Math.min(KILLS_A_FIGHT, kills - done), (kill) => {
    if (kill % 10 === 0) console.log(`${done + kill} of ${kills} kills`);
  });
  steps += report.steps;
  answers += report.answers;
  sealed += report.sealed;
}
console.log(
  `${kills} kills lost nothing of ${steps} steps and ${answers} acknowledged answers, ${sealed} of them sealed.`,
);
rmSync(data, { recursive: true });
