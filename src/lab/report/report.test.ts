// @module-tag slow
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { overlaid } from '../../content/rulebook.ts';
import { parseNewRulebook } from '../../content/rulebook-file.ts';
import { rulesets } from '../../rulesets/index.ts';
import { solve } from '../../solve/solve.ts';
import { parseFight } from '../workbench/arena.ts';
import { playBout } from './bout.ts';
import { changesBetween } from './changes.ts';
import { cure } from './cure.ts';
import { reportPage } from './page.ts';
import { checkGame } from './report.ts';

const rulebookOf = (written) => parseNewRulebook(written, rulesets);

const SWORD = { attack: [2, 2, 3, 3, 3, 4], defense: [0, 1, 1, 2, 2, 2] };

/** A Blood game with one weapon. */
const smallGame = (keys) => ({
  ...rulebookOf({ ruleset: 'blood', weapons: { Sword: SWORD }, ...keys }),
  starters: false,
});

const summary = (findings) => findings.map(({ kind, about }) => `${kind} ${about.join(' + ')}`);

const cured = (terms, { changes: { options = terms.options, ...definitions } }) => ({
  ...terms,
  options,
  ...Object.fromEntries(
    Object.entries(definitions).map(([key, named]) => [key, overlaid(terms[key], named)]),
  ),
});

describe('the planted game', async () => {
  const terms = rulebookOf(parse(readFileSync('tests/fixtures/planted-rulebook.yaml', 'utf8')));
  const known = new Map();
  const report = await checkGame(terms, { known });
  const finding = (kind, name) =>
    report.findings.find((one) => one.kind === kind && one.about.includes(name));

  test('has each of its faults found, and none in what is sound', () => {
    const sound = ['Duelist', 'Squire', 'Sturdy'];
    expect(summary(report.findings)).toEqual(
      expect.arrayContaining([
        'strong Knight',
        'combination Hex + Witchbolt',
        'never-taken Flourish',
        'always-taken Keen',
      ]),
    );
    expect(report.findings.filter(({ about }) => sound.some((one) => about.includes(one)))).toEqual(
      [],
    );
    expect(summary(report.findings).filter((one) => /Hex|Flourish/.test(one))).toHaveLength(2);
    expect(finding('stall', 'Longbow').text).toMatch(
      /^Spear against Longbow .* Move, which Spear picks/,
    );
  });

  test('has the gravest first', () => {
    const grave = report.findings.map((one) => one.grave);
    expect(grave).toEqual(grave.toSorted().toReversed());
    expect(grave).toContain(false);
  });

  test("a finding's fight gives its figure", () => {
    const { fight, figure, exact } = finding('combination', 'Hex');
    const { score } = solve(parseFight(fight).ruleset, fight);
    expect([figure, exact, Math.round(100 * score) - 50]).toEqual(['44 points', true, 44]);
  });

  test('after an edit, only the fights that it touches are played again', async () => {
    const Witchbolt = [{ when: 'attack', if: [{ foeHas: 'Hexed' }], then: [{ attack: 3 }] }];
    const played = [];
    const play = async (bout) => {
      played.push(bout);
      return playBout(bout);
    };
    await checkGame({ ...terms, abilities: { ...terms.abilities, Witchbolt } }, { known, play });
    expect(played.length).toBeGreaterThan(0);
    expect(played.filter(({ scenario }) => !scenario.abilities?.Witchbolt)).toEqual([]);
  });

  test.each([
    ['strong', 'Knight'],
    ['combination', 'Hex'],
    ['always-taken', 'Keen'],
  ])('the cure for %s %s ends that finding', async (kind, name) => {
    const fault = finding(kind, name);
    const after = await checkGame(cured(terms, cure({ terms, finding: fault })), { known });
    expect(changesBetween(report, after)).toContain(`No longer found: ${fault.headline}.`);
  });

  test('the cure for the stall drops the option, and that for a weapon keeps its locks', () => {
    expect(cure({ terms, finding: finding('stall', 'Longbow') }).changes).toEqual({ options: {} });
    const { changes } = cure({ terms, finding: finding('strong', 'Axe'), locks: ['defense'] });
    expect(changes.weapons.Axe.defense).toEqual([0, 0, 1, 1, 1, 2]);
    expect(changes.weapons.Axe.attack).not.toEqual([1, 1, 1, 6, 6, 7]);
  });
});

test('a healer is not called weak, nor are the others called strong for beating it', async () => {
  const Mend = { when: 'turn-end', then: { heal: 1, to: 'friend' }, if: 'bloodied', uses: 1 };
  const Hymn = { when: 'start', then: { give: 'Warded', to: 'friends' } };
  const Warded = { when: 'struck', uses: 1, then: { damage: -2 } };
  const { findings, notes } = await checkGame(
    smallGame({
      abilities: { Mend, Hymn, Warded },
      classes: {
        Guard: [{ hp: 0 }],
        Thug: [{ hp: 0 }],
        Healer: [{ hp: -4, abilities: ['Mend', 'Hymn'] }],
      },
    }),
  );
  expect(summary(findings).filter((one) => /Guard|Thug|Healer/.test(one))).toEqual([]);
  expect(summary(notes)).toContain('specialist Healer');
});

test('a game with nothing wrong has no findings, and says what was not tried', async () => {
  const report = await checkGame(
    smallGame({
      abilities: {
        Sturdy: { when: 'struck', uses: 1, then: { damage: -1 } },
        Sharp: { when: 'hit', uses: 1, then: { damage: 1 } },
        Fireproof: { when: 'struck', if: { type: 'fire' }, then: { damage: -3 } },
        Bite: { when: 'hit', then: { damage: 9 } },
      },
      classes: { Guard: [{ abilities: ['Sturdy'] }], Thug: [{ abilities: ['Sharp'] }] },
      monsters: [{ name: 'Wolf', hp: 5, damage: '1d4', abilities: ['Bite'] }],
    }),
  );
  expect(report.findings).toEqual([]);
  expect(report.untried).toContain('Guard and Thug were given Sword, for want of any weapon.');
  expect(report.untried.join(' ')).toMatch(/not tried: Fireproof.*only monsters have .* Bite/);
});

test('abilities that are too strong, do nothing, or work only as a chain of three', async () => {
  const { findings } = await checkGame(
    smallGame({
      abilities: {
        Smite: { when: 'hit', then: { damage: 6 } },
        Bane: { when: 'attack', if: { foeHas: 'Cursed' }, then: { attack: 3 } },
        Oil: { when: 'start', then: { give: 'Oiled' } },
        Spark: { when: 'turn', if: { has: 'Oiled' }, uses: 1, then: { give: 'Alight' } },
        Blaze: { when: 'attack', if: { has: 'Alight' }, then: { attack: 1 } },
        Cursed: [],
        Oiled: [],
        Alight: [],
      },
    }),
  );
  expect(summary(findings).sort()).toEqual([
    'combination Oil + Spark + Blaze',
    'strong Smite',
    'weak Bane',
  ]);
  expect(findings.at(-1).text).toMatch('needs Cursed, which nothing gives');
});

test('an optional rule is judged only where it matters, and may be the cause of a stall', async () => {
  const Harakiri = { when: 'hit', optional: true, then: { harm: 4 } };
  const Shrug = { when: 'struck', optional: true, then: { damage: -9 } };
  const { findings } = await checkGame(smallGame({ abilities: { Harakiri } }));
  expect(summary(findings)).toEqual(['never-taken Harakiri']);
  const shrugging = await checkGame(smallGame({ abilities: { Shrug }, houseRules: ['Shrug'] }));
  expect(shrugging.findings[0].text).toMatch(/stalls.* cause is Shrug/);
});

test('an ability that mends without end is tried against itself', async () => {
  const Prayer = { when: 'action', then: { heal: 4 } };
  const { findings } = await checkGame(smallGame({ abilities: { Prayer } }));
  expect(summary(findings).sort()).toEqual(['stall Prayer', 'strong Prayer']);
});

test('a class that cannot be worn down stalls against itself', async () => {
  const Regrow = { when: 'turn', then: { heal: 4 } };
  const { findings } = await checkGame(
    smallGame({ abilities: { Regrow }, classes: { Troll: [{ abilities: ['Regrow'] }] } }),
  );
  expect(findings.find(({ kind }) => kind === 'stall').text).toMatch(
    /cause is Regrow.*healing.*Troll 1 against itself/,
  );
});

describe('in Stamina', () => {
  const Sword = { cost: 3, damage: [2, 5, 9, 14] };
  const game = (keys) => ({
    ...rulebookOf({
      ruleset: 'stamina',
      baseline: { hp: 5, stamina: 5 },
      weapons: { Sword },
      ...keys,
    }),
    starters: false,
  });
  const kinds = async (keys) => summary((await checkGame(game(keys))).findings);

  test('a blow that no defense lessens is found, and a usual one is not', async () => {
    const Doom = { cost: 4, accuracy: 20, damage: [3, 3, 3, 3] };
    const { findings, untried } = await checkGame(game({ weapons: { Sword, Doom } }));
    expect(summary(findings).filter((one) => /futile/.test(one))).toEqual(['futile-defense Doom']);
    expect(untried.join(' ')).toMatch('plain defense of up to 2 stamina');
  });

  test('a defense that is never taken is found', async () => {
    const Flinch = [
      { when: 'defense', then: { defense: -2 } },
      { when: 'struck', then: { damage: 3 } },
    ];
    expect(await kinds({ abilities: { Flinch } })).toContain('never-taken Flinch');
  });

  test('stamina that never comes back is a stall', async () => {
    const options = { bidding: 'once', breath: 0, opening: 'free' };
    expect(await kinds({ options, baseline: { hp: 15, stamina: 5 } })).toContain('stall Sword');
  });
});

test('a stopped report has what was found so far, and starts no more bouts', async () => {
  const stop = new AbortController();
  let playedSince = 0;
  const report = await checkGame(
    rulebookOf({ ruleset: 'blood', abilities: { Smite: { when: 'hit', then: { damage: 6 } } } }),
    {
      signal: stop.signal,
      onPart: (_done, { findings }) => findings.length > 0 && stop.abort(),
      async play(bout) {
        playedSince += Number(stop.signal.aborted);
        return playBout(bout);
      },
    },
  );
  expect([report.complete, playedSince]).toEqual([false, 0]);
  expect(summary(report.findings)).toContain('strong Spear');
  expect(summary(report.findings)).not.toContain('strong Smite');
});

test("a designer's names stay text in the page", async () => {
  const name = '<img src=x onerror=alert(1)>';
  const abilities = { [name]: { when: 'hit', then: { damage: 6 } } };
  const page = reportPage(await checkGame(smallGame({ name, abilities })));
  expect(page).toContain('&lt;img src=x onerror=alert(1)&gt; is too strong');
  expect(page).not.toContain('<img');
});
