import { describe, expect, test } from 'vitest';
import { optionsInWords, parseOptions, presetNamed, rowsOf } from '../core/described.ts';
import { InputError } from '../core/errors.ts';
import { builtIn, rulesets } from './index.ts';

describe.each(rulesets)('the description of $id', (ruleset) => {
  const { id, schema, description } = ruleset;
  const [[name, table]] = Object.entries(schema.starterWeapons);
  const duel = ({ options = {}, fighter = {}, weapon = {} }) =>
    schema.parse({
      ruleset: id,
      options,
      weapons: { [name]: { ...table, ...weapon } },
      fighters: ['A', 'B'].map((each) => ({ name: each, weapons: [name], ...fighter })),
    });
  const keysAt = (...path) => {
    const json = schema.shape.toJSONSchema({ io: 'input', unrepresentable: 'any' });
    return Object.keys(path.reduce((part, key) => part[key], json.properties).properties).sort();
  };

  test('has every option that the schema takes, and no field that it lacks', () => {
    expect(description.options.map(({ key }) => key).sort()).toEqual(keysAt('options'));
    const fields = description.fighter.flatMap(({ key, parsedAs }) => [key, parsedAs ?? []].flat());
    expect(keysAt('fighters', 'items')).toEqual(expect.arrayContaining(fields));
  });

  const ranges = [
    ...description.options.map((field) => ['options', field]),
    ...description.fighter.map((field) => ['fighter', field]),
    ...[...description.table.details, ...rowsOf(description, table)].map((row) => ['weapon', row]),
  ].filter(([, field]) => 'least' in field);

  test.each(ranges)(
    "gives the schema's own range (%s, %#)",
    (part, { key, columns, least, most }) => {
      const set = (value) => () =>
        duel({ [part]: { [key]: columns ? table[key].map(() => value) : value } });
      for (const value of [least, most]) expect(set(value)).not.toThrow();
      for (const value of [least - 1, most + 1]) expect(set(value)).toThrow(InputError);
    },
  );

  test('words each choice but the default as a house rule', () => {
    for (const { key, kind, choices = [] } of description.options) {
      const worded = choices.flatMap(({ value }) =>
        optionsInWords(ruleset, parseOptions(ruleset, { [key]: value })),
      );
      expect(worded).toHaveLength(choices.length - Number(kind === 'choice'));
    }
  });
});

test('a preset is known by its key or its label', () => {
  const post = { bidding: 'once', breath: 0, opening: 'free' };
  expect(presetNamed(builtIn('stamina'), 'post')).toEqual(post);
  expect(presetNamed(builtIn('stamina'), 'as the post has it')).toEqual(post);
  expect(() => presetNamed(builtIn('blood'), 'post')).toThrow('Unknown Blood preset "post".');
});
