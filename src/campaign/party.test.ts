import { describe, expect, test } from 'vitest';
import { d20 } from '../../examples/d20.ts';
import { GM } from '../core/fighters.ts';
import { seededRandom } from '../core/random.ts';
import { Match } from '../match/match.ts';
import { blood } from '../rulesets/blood/index.ts';
import { stamina } from '../rulesets/stamina/index.ts';
import { newCampaign } from './campaign.ts';
import { meet, parseOutline, sameFoes } from './meeting.ts';
import { rested, sideAfter } from './party.ts';
import { fightOf, waveOf } from './play.ts';
import { resultOf } from './result.ts';
import { sheetsIn } from './sheets.ts';
import { applyStep } from './steps.ts';

const maren = { name: 'Maren', id: 'm', side: 'party', hp: 10, initiative: 9, weapons: ['Spear'] };
const osk = { name: 'Osk', id: 'o', side: 'party', hp: 12, initiative: 2, weapons: ['Axe'] };
const rat = { name: 'Rat', side: 'foes', hp: 30, initiative: 1, damage: '1d4' };
const ford = { ruleset: 'blood', fighters: [maren, osk, rat] };

function fight(scenario, edits = [], ruleset = blood) {
  const match = new Match(ruleset, scenario, { random: seededRandom(1) });
  for (const edit of edits) match.edit(edit);
  return match;
}

function next(match, foes?, rest?) {
  const party = { ...sheetsIn(match), side: 'party' };
  const members = sideAfter(match, 'party').map((sheet) => rested(sheet, rest, match.scenario));
  const given = foes ? parseOutline({ ruleset: 'blood', ...foes }) : sameFoes(match, 'party');
  return fight(meet(match.ruleset, { ...party, members }, given), [], match.ruleset);
}

const sheet = (match, name) => match.scenario.fighters.find((one) => one.name === name);
const lineUp = (match) => match.position.state.fighters.map((f) => `${f.name} ${f.side} ${f.hp}`);
const hurt = (fighter, hp) => ({ kind: 'hp', fighter, hp });

function choose(match, fits) {
  const [{ id, options }] = match.requests();
  match.answer(id, { option: options.findIndex(({ pick }) => fits(pick)) });
}

describe('from one fight to the next', () => {
  test('an edited initiative lasts', () => {
    const edit = { kind: 'initiative', fighter: 'Maren', initiative: 7 };
    expect(sheet(next(fight(ford, [edit])), 'Maren').initiative).toBe(7);
    const fighters = [maren, { name: 'Rat' }].map((one) => ({ ...one, weapons: ['Greataxe'] }));
    const duel = fight({ ruleset: 'stamina', fighters }, [edit], stamina);
    expect(sheet(next(duel), 'Maren').initiative).toBe(7);
  });

  test('a fighter who rolls for initiative rolls afresh', () => {
    const match = fight({ ...ford, fighters: [{ ...maren, initiative: undefined }, rat] });
    match.answer(match.requests()[0].id, { faces: [4] });
    expect(sheet(next(match), 'Maren').initiative).toBeUndefined();
  });

  test('a raised maximum HP lasts, and the fallen get up with 1 HP', () => {
    const after = next(fight(ford, [hurt('Maren', 15), hurt('Maren', 11), hurt('Osk', 0)]));
    expect(sheet(after, 'Maren')).toMatchObject({ hp: 11, maxHp: 15 });
    expect(sheet(after, 'Osk')).toMatchObject({ hp: 1, maxHp: 12 });
  });

  test('a condition lasts unless it had an end', () => {
    const after = next(
      fight(ford, [
        { kind: 'condition', fighter: 'Osk', name: 'Cursed' },
        { kind: 'condition', fighter: 'Osk', name: 'Prone', rounds: 5 },
        { kind: 'give', fighter: 'Osk', name: 'Poisoned' },
        { kind: 'give', fighter: 'Osk', name: 'Rage', rounds: 5 },
      ]),
      { fighters: [rat] },
    );
    const view = after.view(GM);
    expect(view.conditions).toEqual([{ fighter: 'Osk', name: 'Cursed', lastRound: null }]);
    expect(view.fight.fighters[1].abilities).toEqual([
      { name: 'Poisoned', source: 'condition', usesLeft: [2] },
    ]);
  });

  test('spent uses and ammunition last until a full rest', () => {
    const match = fight({
      ruleset: 'blood',
      abilities: { Salve: { when: 'action', uses: 2, then: { heal: 1 } } },
      weapons: { Dart: { attack: [1, 1], defense: [0, 0], uses: 3 } },
      fighters: [
        { ...maren, hp: 2, maxHp: 11, abilities: ['Salve'] },
        { ...osk, weapons: ['Dart'], spentAttacks: { dart: 1 } },
        rat,
      ],
    });
    choose(match, (pick) => pick.ability === 'Salve');
    choose(match, (pick) => pick.kind === 'attack');
    match.answer(match.requests()[0].id, { faces: [1, 2] });
    if (match.requests()[0].fighter === 'Osk') choose(match, () => true);
    const left = (rest) => {
      const after = next(match, { fighters: [rat] }, rest);
      const [first, second] = after.view(GM).fight.fighters;
      return [first.hp, first.abilities[0].usesLeft, second.kit.usesLeft];
    };
    expect(left(undefined)).toEqual([3, [1], [1]]);
    expect(left('partial')).toEqual([9, [1], [1]]);
    expect(left('full')).toEqual([11, [2], [3]]);
  });

  test('in Stamina, ammunition lasts too', () => {
    const weapons = { Dart: { cost: 1, damage: [1, 1, 1, 1], uses: 3 } };
    const fighters = [
      { ...maren, weapons: ['Greataxe', 'Dart'], spentAttacks: { Dart: 2 } },
      { name: 'Rat', weapons: ['Greataxe'] },
    ];
    const after = next(fight({ ruleset: 'stamina', weapons, fighters }, [], stamina));
    expect(after.view(GM).fight.fighters[0].used).toEqual([0, 2]);
  });

  test('a new name and Defense last', () => {
    const after = next(
      fight(ford, [
        { kind: 'baseDefense', fighter: 'Maren', baseDefense: 2 },
        { kind: 'rename', fighter: 'Maren', name: 'Dame Maren' },
      ]),
    );
    expect(sheet(after, 'Dame Maren')).toMatchObject({ id: 'm', baseDefense: 2 });
  });

  test('wounds last under a ruleset that cannot read a sheet back', () => {
    const [weapon] = Object.keys(d20.schema.starterWeapons);
    const fighters = [
      { name: 'Ash', side: 'party', hp: 3, maxHp: 9 },
      { name: 'Birch', hp: 7 },
    ];
    const armed = fighters.map((one) => ({ ...one, weapons: weapon ? [weapon] : [] }));
    const after = next(fight({ ruleset: 'd20', fighters: armed }, [], d20), undefined, 'partial');
    expect(lineUp(after)).toEqual(['Ash party 8', 'Birch Birch 7']);
  });

  test('the same again has the second wave, and not those who were removed', () => {
    const wave = { kind: 'add', fighters: [{ ...rat, name: 'Wolf', hp: 8, labels: 'Wet' }] };
    const match = fight(ford, [wave, hurt('Wolf', 2), { kind: 'remove', fighter: 'Rat' }]);
    expect(match.view(GM).conditions).toMatchObject([{ fighter: 'Wolf', name: 'Wet' }]);
    expect(lineUp(next(match))).toEqual(['Maren party 10', 'Osk party 12', 'Wolf foes 8']);
  });

  test('a foe with the name of a member is someone else', () => {
    const after = next(fight(ford, [hurt('Maren', 3)]), { fighters: [{ ...rat, name: 'maren' }] });
    expect(lineUp(after)).toEqual(['Maren party 3', 'Osk party 12', 'Maren 2 foes 30']);
  });

  test('a file may call the party by another name, and the foes by the party’s', () => {
    const fighters = [
      { ...rat, side: 'Party' },
      { name: 'Maren', side: 'heroes', hp: 16, weapons: ['Axe'] },
    ];
    const after = next(fight(ford, [hurt('Maren', 3)]), { party: 'heroes', fighters });
    expect(lineUp(after)).toEqual(['Maren party 9', 'Osk party 12', 'Rat rival party 30']);
    expect(sheet(after, 'Maren')).toMatchObject({ id: 'm', maxHp: 16, weapons: ['Axe'] });
  });

  test('no side of foes becomes the party once it is gone', () => {
    const match = fight(
      { ...ford, fighters: [maren, rat, { ...rat, name: 'Owl', side: 'owls' }] },
      [{ kind: 'remove', fighter: 'Maren' }],
    );
    expect(() => next(match)).toThrow('Nobody is left in the party.');
  });
});

describe('a campaign', () => {
  const den = { name: 'Den', foes: [{ name: 'Rat', count: 2, initiative: 1, damage: '1d4' }] };
  const wren = { ...osk, name: 'Wren', id: 'w', hp: 2, maxHp: 8, status: 'away' };
  const campaign = newCampaign({
    id: 'c',
    name: 'Mill',
    ruleset: 'blood',
    party: [{ ...maren, hp: 8, maxHp: 10, abilities: ['Potion'] }, osk, wren],
    encounters: [den],
    current: { encounter: 'Den', fight: 'f' },
  });
  const won = { kind: 'end', winner: 'party' };
  const after = (match) =>
    applyStep(campaign, resultOf(campaign, match, { at: 5, idFor: () => 'new' }));

  test('takes in who was hurt, who left and who joined', () => {
    const match = fight(fightOf(blood, campaign, den), [
      waveOf(campaign, den, 0),
      hurt('Maren', 0),
      hurt('Osk', 5),
      {
        kind: 'add',
        weapons: { Flail: { attack: [1, 2], defense: [0, 0] } },
        fighters: [{ name: 'Wren', side: 'party', weapons: ['Flail'] }],
      },
      { kind: 'remove', fighter: 'Osk' },
      won,
    ]);
    expect(lineUp(match)).toContain('Rat 4 foes 10');
    expect(after(match).party.map(({ id, name, hp, status }) => [id, name, hp, status])).toEqual([
      ['m', 'Maren', 1, undefined],
      ['o', 'Osk', 5, 'away'],
      ['w', 'Wren', 2, 'away'],
      ['new', 'Wren (2)', 10, undefined],
    ]);
    expect(after(match).history).toMatchObject([
      { encounter: 'Den', outcome: 'won', down: ['Maren'] },
    ]);
    const again = fight(
      fightOf(blood, applyStep(after(match), { kind: 'rest', rest: 'partial' }), den),
    );
    expect(lineUp(again).slice(0, 2)).toEqual(['Maren party 6', 'Wren (2) party 10']);
  });

  test('a character who is removed keeps what the fight did to it, and is among the fallen', () => {
    const match = fight(fightOf(blood, campaign, den));
    choose(match, (pick) => pick.ability === 'Potion');
    while (match.requests()[0].type === 'roll') match.answer(match.requests()[0].id, { option: 0 });
    match.edit({ kind: 'condition', fighter: 'Maren', name: 'Cursed' });
    match.edit({ kind: 'rename', fighter: 'Maren', name: 'Mara' });
    for (const edit of [hurt('Mara', 0), { kind: 'remove', fighter: 'Mara' }, won])
      match.edit(edit);
    const { party, history } = after(match);
    expect(party[0]).toMatchObject({
      name: 'Mara',
      hp: 1,
      spent: { Potion: [1] },
      labels: ['Cursed'],
      status: 'away',
    });
    expect(history[0].down).toEqual(['Mara']);
  });

  test('each of the fallen is up or dead, and the journal stays', () => {
    const noted = {
      ...campaign,
      party: campaign.party.map((one) => ({ ...one, journal: 'Mine' })),
    };
    const match = fight(fightOf(blood, noted, den), [hurt('Maren', 0), hurt('Osk', 0)]);
    const taken = (dead) =>
      applyStep(noted, resultOf(noted, match, { at: 5, idFor: String, dead }));
    expect(taken(['osk']).party.slice(0, 2)).toMatchObject([
      { hp: 1, status: undefined, journal: 'Mine' },
      { status: 'dead', journal: 'Mine' },
    ]);
    expect(taken(['osk']).history).toMatchObject([
      { outcome: 'lost', down: ['Maren', 'Osk'], dead: ['Osk'] },
    ]);
    expect(() => taken(['Wren'])).toThrow('dead[0]  Unknown fallen character "Wren"');
  });

  test('a party that retreats goes home as it stood, and so does the history tell of foes', () => {
    const retreat = (side) => ({ kind: 'retreat', side });
    const played = (...edits) => after(fight(fightOf(blood, campaign, den), edits));
    const { party, history } = played(hurt('Osk', 5), retreat('party'));
    expect(history).toMatchObject([{ outcome: 'retreated', down: [] }]);
    expect(party.slice(0, 2)).toMatchObject([
      { hp: 8, status: undefined },
      { hp: 5, status: undefined },
    ]);
    expect(played(retreat('Foes')).history).toMatchObject([{ outcome: 'won', routed: ['foes'] }]);
    const back = played(retreat('party'), { kind: 'return', fighter: 'Osk' });
    expect(back.history).toMatchObject([{ outcome: 'left' }]);
  });

  test('its fights have its classes and pools, and the ground of their encounter', () => {
    const classed = newCampaign({
      ...campaign,
      side: 'heroes',
      stats: { Might: 1 },
      pools: { Grit: { max: 'Fighter + Might' } },
      classes: { Fighter: [{ hp: 2, weapons: ['Axe'] }] },
      baseline: { hp: 6 },
      party: [{ name: 'Brann', id: 'b', class: { Fighter: 1 }, items: { Potion: 2 } }],
    });
    const match = fight(fightOf(blood, classed, { ...den, frontage: 1, surprised: 'party' }), [
      { kind: 'pool', fighter: 'Brann', pool: 'Grit', value: 1 },
      { kind: 'item', fighter: 'Brann', item: 'Potion', count: 1 },
      hurt('Brann', 5),
    ]);
    expect(match.scenario).toMatchObject({ frontage: 1, surprised: 'heroes' });
    const later = applyStep(classed, resultOf(classed, match, { at: 5, idFor: String }));
    expect(fight(fightOf(blood, later, den)).view(GM).fight.fighters[0]).toMatchObject({
      hp: 5,
      maxHp: 8,
      pools: [{ name: 'Grit', now: 1, max: 2 }],
      items: { Potion: 1 },
    });
  });

  test('hiding, and a bot that stood in, end with the fight', () => {
    const match = fight(fightOf(blood, campaign, den), [{ kind: 'hide', fighter: 'Osk' }]);
    match.control('Osk', 'smart');
    expect(after(match).party[1]).toMatchObject({ hidden: false, bot: undefined });
  });

  test("an encounter's fighter on the party's side is its ally, and does not join it", () => {
    const cell = {
      name: 'Cell',
      foes: [...den.foes, { name: 'Guide', side: 'Party', weapons: ['Axe'] }],
    };
    const match = fight(fightOf(blood, campaign, cell));
    match.edit(waveOf(campaign, cell, match.revision));
    expect(lineUp(match).filter((one) => one.startsWith('Guide'))).toEqual([
      'Guide party 10',
      'Guide 2 party 10',
    ]);
    expect(after(match).party.map(({ name }) => name)).toEqual(['Maren', 'Osk', 'Wren']);
  });
});
