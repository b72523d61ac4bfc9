import { expect, test } from 'vitest';
import { ambushIn } from './opening.ts';

const maren = { side: 'party', hidden: false };
const lurker = { side: 'foes', hidden: true };

test('a side that is all hidden suggests surprising each other side', () => {
  expect(ambushIn([maren, lurker, lurker, { side: 'wolves' }], {})).toEqual({
    hidden: ['foes'],
    victims: ['party', 'wolves'],
  });
});

test('it still does if the hidden side is the one that is surprised', () => {
  expect(ambushIn([maren, lurker], { surprised: 'foes' })?.victims).toEqual(['party']);
});

test.each([
  ['one of that side is in sight', [maren, lurker, { side: 'foes' }], {}],
  ['the other side is surprised already', [maren, lurker], { surprised: 'Party' }],
  ['everyone is hidden', [{ ...maren, hidden: true }, lurker], {}],
])('nothing is suggested if %s', (_, fighters, opening) => {
  expect(ambushIn(fighters, opening)).toBeNull();
});
