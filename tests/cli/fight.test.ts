import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { binary, node, quillon, quillonJson, scratchFile, scratchFolder } from '../support/cli.ts';

const samples = ['blood-duel', 'blood-ambush', 'stamina-duel', 'stamina-skirmish'];

test.each(samples)(
  '%s plays to the end, and its record replays to the same result',
  async (name) => {
    const record = await quillonJson('fight', `scenarios/${name}.yaml`, '--seed', '3');
    const standing = record.scenario.fighters.filter(
      (_, index) => record.result.fighters[index].hp > 0,
    );
    expect(new Set(standing.map(({ side }) => side))).toEqual(new Set([record.result.winner]));
    const replayed = await quillon('replay', scratchFile('fight.json', record), '--json');
    expect(replayed).toEqual({
      status: 0,
      stdout: `${JSON.stringify({ result: record.result })}\n`,
      stderr: '',
    });
  },
);

test('a seed repeats a fight, and replay tells the same story', async () => {
  const out = join(scratchFolder(), 'duel.json');
  const fight = (...flags) => quillon('fight', 'scenarios/blood-duel.yaml', ...flags);
  const told = await fight('--seed', '5', '--out', out);
  expect(told.stdout).toMatch(/^Round 1\.\n {2}Maren attacks Osk\.\n[\s\S]+Winner: /);
  expect(await fight('--seed', '5')).toEqual(told);
  expect(await fight('--seed', '6')).not.toEqual(told);
  expect(await quillon('replay', out)).toEqual(told);
});

test('replay works the result out from the steps, and says if the file states another', async () => {
  const record = await quillonJson('fight', 'scenarios/blood-duel.yaml', '--seed', '1');
  const edited = scratchFile('fight.json', { ...record, result: { ...record.result, rounds: 99 } });
  const { stdout, stderr } = await quillon('replay', edited, '--json');
  expect(JSON.parse(stdout)).toEqual({ result: record.result });
  expect(stderr).toContain('This record was edited');
});

test('--bot sets only the fighters that have no bot of their own', async () => {
  const { scenario } = await quillonJson(
    'fight',
    'scenarios/blood-ambush.yaml',
    '--bot',
    'high-die',
  );
  expect(scenario.fighters.slice(3, 5).map(({ bot }) => bot)).toEqual(['high-die', 'smart']);
});

test('a fight that nobody can win is called off as a draw', async () => {
  const wall = (name) => ({ name, weapons: ['Shield'], baseDefense: 2 });
  const file = scratchFile('walls.json', { ruleset: 'blood', fighters: [wall('A'), wall('B')] });
  expect((await quillonJson('fight', file)).result).toMatchObject({ winner: null, rounds: 200 });
  expect((await quillon('fight', file, '--max-rounds', '3')).stdout).toContain(
    'The fight is called off after 3 rounds: a draw.',
  );
});

test('ranks, pools and items are shown at the start, in a menu, and at the end', async () => {
  const file = scratchFile('doorway.json', {
    ruleset: 'blood',
    frontage: 1,
    pools: { Magic: { max: 'Wizard' } },
    abilities: {
      Zap: { when: 'action', spend: { Magic: 'any' }, then: { harm: '9 * spent', to: 'foes' } },
    },
    classes: { Wizard: [{ abilities: ['Zap'] }, {}] },
    fighters: [
      { name: 'Brann', side: 'party', initiative: 1, weapons: ['Axe'] },
      {
        name: 'Ila',
        side: 'party',
        initiative: 9,
        class: { Wizard: 2 },
        rank: 'back',
        weapons: ['Dagger'],
        items: { Potion: 2 },
      },
      { name: 'Rat', side: 'foes', count: 2, initiative: 2, hp: 4, damage: 1 },
    ],
  });
  const out = join(scratchFolder(), 'doorway.json');
  const { stdout } = await node([binary, 'fight', file, '--play', 'Ila', '--out', out], {
    input: '3\n1\n',
  });
  expect(stdout).toMatch(
    /Ila 10 HP, .*back rank, Magic 2\/2, Potion ×2 \| .*Rat 2 4 HP, .*waiting/,
  );
  expect(stdout).toContain('Left at the end:\n  Ila: Magic 1/2, Potion ×2\n');
  expect((await quillon('replay', out)).stdout).toContain(
    'At the start:\n  Brann: front rank\n  Ila: back rank, Magic 2/2, Potion ×2\n  Rat 1: front rank\n  Rat 2: waiting\n',
  );
});

describe('--play', () => {
  const play = (file, input, ...flags) =>
    node([binary, 'fight', `scenarios/${file}.yaml`, '--play', 'maren', '--seed', '2', ...flags], {
      input,
    });

  test('takes picks and real dice, asks again after a slip, and saves on quitting', async () => {
    const out = join(scratchFolder(), 'duel.json');
    const { stdout } = await play('blood-duel', '9\n1\n7 7\n5 6\n1\nq\n', '--out', out);
    expect(stdout).toContain('Type a number from 1 to 3.');
    expect(stdout).toContain('Die 1 is a d6');
    expect(stdout).toContain("Maren's blow deals 5 to Osk (5 HP left).");
    expect(stdout).toContain('The fight is not over.');
    expect(JSON.parse(readFileSync(out, 'utf8')).steps[1]).toEqual({
      kind: 'roll',
      faces: [5, 6],
      typed: true,
    });
  });

  test('plays Stamina to the end, with only the record on stdout under --json', async () => {
    const { stdout, stderr } = await play('stamina-duel', '1\n'.repeat(500), '--json');
    expect(JSON.parse(stdout).result.winner).toMatch(/Maren|Osk/);
    expect(stderr).toContain('What is the bid for the initiative? Choose in secret');
  });

  test('never shows a hidden fighter, even on quitting', async () => {
    const { stdout } = await play('blood-ambush', 'q\n');
    expect(stdout).toContain('Maren rolls 1d6 for initiative.');
    expect(stdout).not.toContain('Ogre');
  });
});

test('check shows a scenario with its counts expanded', async () => {
  const checked = await quillonJson('check', 'scenarios/stamina-skirmish.yaml');
  expect(Object.keys(checked)).toEqual(['ruleset', 'options', 'weapons', 'fighters']);
  expect(checked.fighters[7]).toMatchObject({ name: 'Bandit 4', hp: 8, initiative: 4 });
  expect((await quillon('check', 'scenarios/blood-ambush.yaml')).stdout).toMatch(
    /Ogre \(hidden\) +foes +18 +initiative 1, baseDefense 1, damage 2d4/,
  );
});
