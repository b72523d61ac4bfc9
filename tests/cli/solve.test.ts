import { describe, expect, test } from 'vitest';
import { quillon, quillonJson, scratchFile } from '../support/cli.ts';

describe('solve', () => {
  test('--json gives the odds, and --bot plays everyone that has no bot', async () => {
    expect(await quillonJson('solve', 'scenarios/blood-duel.yaml', '--bot', 'High-Die')).toEqual({
      score: expect.closeTo(0.5654290666, 9),
      win: expect.closeTo(0.5654290666, 9),
      lose: expect.closeTo(0.4345709334, 9),
      draw: 0,
      errorBound: expect.closeTo(0, 10),
      rounds: expect.closeTo(2.726, 3),
    });
  });

  test('a person gets the same in words', async () => {
    const { stdout } = await quillon('solve', 'scenarios/stamina-duel.yaml');
    expect(stdout).toContain('Maren (best play) against Osk (best play)');
    expect(stdout).toContain('Score for Maren: 0.509619');
    expect(stdout).toMatch(/Osk wins +49\.0/);
  });

  test('a fight that never ends has no length', async () => {
    const fighters = ['A', 'B'].map((name) => ({ name, damage: '1', baseDefense: 1 }));
    const file = scratchFile('wall.json', { ruleset: 'blood', fighters });
    expect(await quillonJson('solve', file)).toMatchObject({ score: 0.5, rounds: null });
    expect((await quillon('solve', file)).stdout).toContain('may never end');
  });

  test.each([['solve'], ['fight', '--bot', 'best'], ['simulate', '--bot', 'best']])(
    '%s refuses a fight that is not a duel, or is too large',
    async (command, ...flags) => {
      const fighters = ['A', 'B'].map((name) => ({ name, weapons: ['Axe'], hp: 10_000 }));
      const giants = scratchFile('giants.json', { ruleset: 'blood', fighters });
      for (const [file, cause] of [
        ['scenarios/blood-ambush.yaml', /^Only a duel.*quillon simulate.*\n$/],
        [giants, /^This duel is too large.*quillon simulate.*\n$/],
      ]) {
        const result = await quillon(command, file, ...flags, '--json');
        expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
      }
    },
  );
});

describe('matrix', () => {
  const blood = ['matrix', '--ruleset', 'blood'];

  test('--json gives every score, under the options', async () => {
    const { loadouts, score, meta } = await quillonJson(
      ...blood,
      ...['--option', 'dualWield=drop-middle', '--option', 'shotSpoiledBy=hurt'],
    );
    const cell = (row, column) => score[loadouts.indexOf(row)][loadouts.indexOf(column)];
    expect(cell('Shortsword + Shield', 'Axe')).toBeCloseTo(0.442445304, 9);
    expect(cell('Longbow', 'Shortsword')).toBeCloseTo(0.3645103849, 9);
    expect(meta).toHaveLength(23);
  });

  test("--weapons adds a designer's own, and a person gets a ranked grid", async () => {
    const file = scratchFile(
      'maul.csv',
      `Face,Maul\n${[1, 2, 3, 4, 5, 6].map((face) => `${face},9/5`).join('\n')}`,
    );
    const { stdout } = await quillon(...blood, '--weapons', file, '--hp', '6', '--no-pairs');
    expect(stdout).toContain('Best play at 6 HP');
    expect(stdout).toMatch(/^1 +Maul /m);
    expect(stdout).toContain('would carry only Maul');
  });

  test.each([
    [['--option', 'dualwield=each'], 'Did you mean "dualWield"?'],
    [['--option', 'dualWield'], 'KEY=VALUE'],
    [['--loadout', 'Axe + Longbow'], 'Nobody can wield Axe + Longbow'],
    [['--hp', '0'], 'from 1 to 10000'],
    [['--hp', '10000'], 'too large to solve'],
  ])('%j is refused', async (flags, message) => {
    const result = await quillon(...blood, ...flags);
    expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});
