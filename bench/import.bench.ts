/** Reading weapon tables or monsters, and refusing junk, takes time in step with the size of the file. */
import { searchMonsters } from '../src/campaign/bestiary.ts';
import { importMonsters } from '../src/content/monsters/import.ts';
import { importText } from '../src/content/tables/import.ts';
import { InputError } from '../src/core/errors.ts';
import { range } from '../src/core/lists.ts';
import { milliseconds } from './measure.ts';
import { report } from './report.ts';

/** Ten times the input, with room for noise. Quadratic work would take a hundred times as long. */
const LINEAR = 25;

const weapons = (count: number): string =>
  range(1, count)
    .map((number) => `Sword ${number}\n1-2. 1/0\n3. 2/1\n4. 3/1\n5. 4/1\n6. ${number}/2\n`)
    .join('\n');

// The reader has many patterns to compile, so the first case needs a long warm-up.
report({
  name: 'Import 500 weapons in blog notation',
  figure: await milliseconds(() => importText(weapons(500)), { seconds: 4 }),
  unit: 'ms',
  baseline: { name: '50 weapons', figure: await milliseconds(() => importText(weapons(50))) },
  ratioTarget: { atMost: LINEAR },
});

const bestiary = (count: number): string =>
  range(1, count)
    .map(
      (number) =>
        `Fen Hound ${number}\nIt hunts by night.\nAC 6 [13], HD 2 (${number}hp), Att 2 × paw (1d3),\n1 × bite (1d6 + poison), MV 150' (50'), ML 8\n`,
    )
    .join('\n');

const [many, few] = [bestiary(1_000), bestiary(100)];
if (importMonsters(many).monsters.length !== 1_000) throw new Error('Some monsters were not read.');
report({
  name: 'Import 1,000 monsters',
  figure: await milliseconds(() => importMonsters(many), { seconds: 3 }),
  unit: 'ms',
  baseline: { name: '100 monsters', figure: await milliseconds(() => importMonsters(few)) },
  ratioTarget: { atMost: LINEAR },
});

function timeToSearch(text: string): Promise<number> {
  const { monsters } = importMonsters(text);
  return milliseconds(() => searchMonsters(monsters, 'hound 7'), { seconds: 0.3 });
}

report({
  name: 'Search 1,000 monsters',
  figure: await timeToSearch(many),
  unit: 'ms',
  baseline: { name: '100 monsters', figure: await timeToSearch(few) },
  ratioTarget: { atMost: LINEAR },
});

function timeToRefuse(piece: string, bytes: number): Promise<number> {
  const junk = piece.repeat(bytes / piece.length);
  const refuse = (): void => {
    try {
      importText(junk);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };
  return milliseconds(refuse, { seconds: 0.3 });
}

for (const piece of ['"a",', '| ', '<p', 'Some words, and 2 more.\n', `${'*_['.repeat(100)}\n`]) {
  report({
    name: `Refuse 1 MB of ${JSON.stringify(piece.slice(0, 12))}`,
    figure: await timeToRefuse(piece, 1_000_000),
    unit: 'ms',
    baseline: { name: '100 kB', figure: await timeToRefuse(piece, 100_000) },
    ratioTarget: { atMost: LINEAR },
  });
}
