import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { soak } from '../tests/support/soak.ts';

const kills = Number(process.argv[2] ?? 100);
if (!Number.isInteger(kills) || kills < 1) {
  console.error('Give the number of kills, as in: npm run soak 100');
  process.exit(2);
}

const data = mkdtempSync(join(tmpdir(), 'quillon-soak-'));
console.log(`The data is in ${data}, and stays there if anything is lost.`);
const { steps, answers, sealed } = await soak(data, kills, (kill) => {
  if (kill % 10 === 0) console.log(`${kill} of ${kills} kills`);
});
console.log(
  `${kills} kills lost nothing of ${steps} steps and ${answers} acknowledged answers, ${sealed} of them sealed.`,
);
rmSync(data, { recursive: true });
