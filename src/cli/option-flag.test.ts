import { expect, test } from 'vitest';
import { addOption } from './option-flag.ts';

test.each([
  ['dualWield=drop-middle', { dualWield: 'drop-middle' }],
  [' breath = 2 ', { breath: 2 }],
  ['maxRecovery=none', { maxRecovery: null }],
  ['shotSpoiledBy=hurt,moved', { shotSpoiledBy: ['hurt', 'moved'] }],
  ['shotSpoiledBy=hurt+moved', { shotSpoiledBy: ['hurt', 'moved'] }],
  ['shotSpoiledBy=["hurt", "moved"]', { shotSpoiledBy: ['hurt', 'moved'] }],
  ['shotSpoiledBy=', { shotSpoiledBy: [] }],
  ['bands=[1]', { bands: [1] }],
  ['bands=1,4,7,10', { bands: [1, 4, 7, 10] }],
])('%s', (text, options) => {
  expect(addOption(text)).toEqual(options);
});

test('options add up, but none is overwritten in silence', () => {
  expect(addOption('die=6', { breath: 2 })).toEqual({ breath: 2, die: 6 });
  expect(() => addOption('breath=3', { breath: 2 })).toThrow('"breath" is already set');
});

test.each(['breath', '=2', ''])('"%s" is refused', (text) => {
  expect(() => addOption(text)).toThrow('KEY=VALUE');
});
