import { readFileSync } from 'node:fs';

export const Flail = { attack: [0, 1, 3, 4, 6, 8], defense: [0, 0, 0, 1, 1, 1] };
export const Sling = { attack: [1, 1, 2, 2, 3, 5], aim: [-1, -1, -1, 0, 0, 0] };
export const Maul = { cost: 5, accuracy: 0, damage: [6, 10, 15, 22], type: 'bludgeoning' };
export const Rapier = { cost: 2, accuracy: 0, damage: [1, 3, 7, 11], type: 'piercing' };

export const FLAIL = ['0/0', '1/0', '3/0', '4/1', '6/1', '8/1'];
export const SLING = ['1/-1', '1/-1', '2/-1', '2/-0', '3/-0', '5/-0'];

/** One of the files in examples/tables. */
export const sample = (name) =>
  readFileSync(new URL(`../../examples/tables/${name}`, import.meta.url), 'utf8');

export const lines = (...parts) => parts.flat().join('\n');

/** A line for each face, from the face and that face's result for Flail and for Sling. */
export const byFace = (write) => FLAIL.map((pair, index) => write(index + 1, pair, SLING[index]));

/** Results as a blog lists them. */
export const list = (results) => results.map((result, index) => `${index + 1}. ${result}`);

/** A pair as two fields. */
export const fields = (pair) => pair.replace('/', ',');
