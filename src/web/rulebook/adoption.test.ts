import { expect, onTestFinished, test } from 'vitest';
import { formerBuiltIn } from '../../campaign/former-library.ts';
import { definitionsIn, NAME_KINDS, renameIn } from '../../content/references.ts';
import { parseRulebook } from '../../content/rulebook-file.ts';
import { parseScenario } from '../../content/scenario.ts';
import { rulesets } from '../../rulesets/index.ts';
import { readyFights } from '../home/ready-fights.ts';
import { encounterNamed } from '../lab/encounters/catalogue.ts';
import { workspaceOf } from '../lab/workspace.ts';
import { adopted } from './adoption.ts';
import { fightIn } from './encounters.ts';
import { attributeShelf, SHELVES } from './shelves.ts';
import { deleteBook, takeIn } from './whole.ts';

function taken(rulebook) {
  const book = takeIn(parseRulebook(rulebook, rulesets), 'Imported');
  onTestFinished(() => deleteBook(book));
  return book;
}
const fightOf = (book, title) => fightIn(workspaceOf(book), encounterNamed(book, title));
const fightersIn = (fight) => parseScenario(fight, rulesets).scenario.fighters;
const shipped = readyFights.filter(({ rulebook }) => rulebook);

test.each(shipped)('$title follows every rename in its rulebook', ({ title, rulebook }) => {
  const book = taken(rulebook);
  let expected = fightOf(book, title);
  for (const kind of NAME_KINDS) {
    const shelf = SHELVES[kind];
    for (const [old] of definitionsIn(rulebook, kind)) shelf.rename(book, old, `New ${old}`);
    expected = renameIn(expected, (its, name) =>
      its === kind && shelf.isOwn(book, `New ${name}`) ? `New ${name}` : name,
    );
    expect(fightersIn(fightOf(book, title))).toEqual(fightersIn(expected));
  }
});

test.each(shipped)('$title keeps its names and meaning in an empty rulebook', (ready) => {
  const book = taken({ ruleset: ready.rulebook.ruleset, name: 'Empty' });
  const { scenario } = encounterNamed(book, ready.title);
  const fight = fightOf(book, ready.title);
  expect(fightersIn(fight)).toEqual(fightersIn(scenario));
  expect(fight.weapons).toEqual(scenario.weapons);
});

test('a thing that only shares a former name keeps that name and its meaning', () => {
  const book = taken({ ruleset: 'blood', name: 'Test', stats: { Wits: 1, Luck: 0 } });
  attributeShelf.rename(book, 'Wits', 'Mind');
  attributeShelf.rename(book, 'Luck', 'Fate');
  const fight = { stats: { Wits: 3, Luck: 0 }, fighters: [{ name: 'A', hp: 'Wits + Luck' }] };
  expect(adopted(book, fight)).toEqual({
    stats: { Wits: 3 },
    fighters: [{ name: 'A', hp: 'Wits + Fate' }],
  });
});

test('an earlier release’s Potion is the library’s, and one that was changed is kept', () => {
  const book = taken({ ruleset: 'blood', name: 'Test' });
  const holding = (Potion) =>
    adopted(book, { abilities: { Potion }, fighters: [{ name: 'A', abilities: ['Potion'] }] });
  const [former] = formerBuiltIn('blood', 'Potion');
  expect(holding([former])).toEqual({
    abilities: {},
    fighters: [{ name: 'A', abilities: ['Potion'] }],
  });
  expect(holding([{ ...former, uses: 2 }]).abilities).toEqual({
    'Potion (2)': [{ ...former, uses: 2 }],
  });
});
