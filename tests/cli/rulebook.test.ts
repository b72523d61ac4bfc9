import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { quillon, quillonJson, scratchFile, scratchFolder } from '../support/cli.ts';

const BOOK = 'armories/low-fantasy.yaml';
const { name, baseline, monsters, ...rules } = parse(readFileSync(BOOK, 'utf8'));
const fighters = [
  { name: 'Maren', weapons: ['Flail'] },
  { name: 'Osk', weapons: ['Axe'] },
];

test('every command gives one score for a duel under a rulebook', async () => {
  const duel = scratchFile('duel.json', { fighters });
  const whole = { ...rules, fighters: fighters.map((one) => ({ ...baseline, ...one })) };
  const under = (...args) => quillonJson(...args, '--rulebook', BOOK);
  const [{ score }, ...answers] = await Promise.all([
    quillonJson('solve', scratchFile('whole.json', whole)),
    under('solve', duel).then(({ score }) => score),
    under('sweep', duel, '--vary', 'Maren.weapons=Flail').then(({ points }) => points[0].score),
    under('matrix', '--loadout', 'Flail', '--loadout', 'Axe').then(({ score }) => score[0][1]),
    under('assess', '--against', 'Axe').then(({ reports }) => reports[0].score),
    under('assess', 'Flail', '--encounter', duel).then(({ reports }) => reports[0].score),
    under('strategy', duel, '--fights', '1').then(({ score }) => score),
  ]);
  expect(answers).toEqual(answers.map(() => expect.closeTo(score, 5)));
});

test('an evening is played under a rulebook', async () => {
  const plan = (more) => ({
    party: [{ ...more, ...fighters[0] }],
    encounters: [{ name: 'Bridge', foes: [{ ...more, ...fighters[1] }] }],
  });
  const play = (data, ...args) =>
    quillonJson('evening', scratchFile('e.json', data), '--evenings', '50', '--seed', '1', ...args);
  expect(await play(plan({}), '--rulebook', BOOK)).toEqual(
    await play({ ...rules, ...plan(baseline) }),
  );
});

test('tuning saves the whole rulebook, and its rules sheet states the baseline', async () => {
  const out = join(scratchFolder(), 'tuned.yaml');
  const flags = ['--against', 'Axe', '--answers', '1', '--rulebook', BOOK, '--out', out];
  const { answers } = await quillonJson('tune', 'Flail', ...flags);
  expect(parse(readFileSync(out, 'utf8'))).toEqual({
    ...{ name, baseline, monsters, ...rules },
    weapons: { Flail: answers[0].table },
  });
  const { stdout } = await quillon('export', '--rulebook', out, '--format', 'rules');
  expect(stdout).toMatch(/Start with 8 HP.*Axe.*Flail.*Everyone has Brutal/s);
});

test('a weapon’s four bands come back from an export, an import and the tuning of its cost', async () => {
  const Club = { cost: 1, accuracy: 0, damage: [1, 2, 3, 4] };
  const bands = [1, 3, 6, 9];
  const book = scratchFile('salle.json', {
    ruleset: 'stamina',
    baseline: { hp: 3, stamina: 2 },
    weapons: { Club: { ...Club, bands } },
  });
  const exported = await quillon('export', '--rulebook', book, '--format', 'json');
  for (const armory of [JSON.parse(exported.stdout), await quillonJson('import', book)]) {
    expect([armory.options, armory.weapons]).toEqual([{ bands }, { Club }]);
  }
  const out = join(scratchFolder(), 'tuned.yaml');
  await quillonJson(
    'tune',
    'Club',
    '--rulebook',
    book,
    '--against',
    'Knife',
    '--lock',
    'damage',
    '--pick',
    '1',
    '--out',
    out,
  );
  const tuned = parse(readFileSync(out, 'utf8')).weapons.Club;
  expect(tuned).toMatchObject({ damage: Club.damage, bands });
  expect(tuned).not.toMatchObject(Club);
});

test('tuning offers no answer that changes nothing', async () => {
  const { stdout } = await quillon(
    'tune',
    'Axe',
    '--against',
    'Dagger',
    '--lock',
    'attack',
    '--lock',
    'defense',
  );
  expect(stdout).toMatch(/^Axe cannot come .* the target\.\n\nDuels against Dagger/);
});

test('every command that takes a scenario or weapons takes a rulebook', async () => {
  const commands = [
    'check',
    'fight',
    'solve',
    'simulate',
    'evening',
    'matrix',
    'assess',
    'sweep',
    'strategy',
    'compare',
    'export',
    ...['weapon', 'armory', 'new', 'encounter'].map((job) => `tune ${job}`),
    ...['worth', 'rank', 'tune', 'sweep'].map((job) => `ability ${job}`),
  ];
  for (const command of commands) {
    expect((await quillon(...command.split(' '), '--help')).stdout, command).toContain(
      '--rulebook <file>',
    );
  }
});

test.each([
  [['solve', 'scenarios/stamina-duel.yaml'], /stamina-duel\.yaml:\d+:1 .*is for blood/],
  [['matrix', '--ruleset', 'stamina'], /is for blood, not for stamina/],
])('%j is refused under a rulebook of the other ruleset', async (args, message) => {
  const { status, stderr } = await quillon(...args, '--rulebook', BOOK);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
