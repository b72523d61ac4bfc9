import { importMonsters } from '../../src/content/monsters/import.ts';

/**
 * Each monster as `name: hp, Defense, damage, Morale`, with ` (check)` if it is marked, and then
 * each that was not read.
 */
export function brief(contents, source = 'a') {
  const { read, unread } = importMonsters(contents, source);
  const blow = (one) => (one.ranged ? `${one.dice} ranged` : one);
  const figures = ({ hp, baseDefense, damage, abilities = [] }) =>
    [hp, baseDefense, [damage].flat().map(blow).join('/'), ...abilities].join(', ');
  return [
    ...read.map(
      ({ monster, doubts }) =>
        `${monster.name}: ${figures(monster)}${doubts.length > 0 ? ' (check)' : ''}`,
    ),
    ...unread.map(({ place, name, cause }) => `${place} ${name}: ${cause}`),
  ];
}
