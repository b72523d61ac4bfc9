import { expect, test } from 'vitest';
import { definitionsFor } from './abilities.ts';
import { exportArmory } from './export.ts';
import { importText } from './import.ts';

const table = { attack: [1, 1, 2, 2, 3, 4], defense: [0, 0, 1, 1, 2, 2] };
const abilities = {
  'Barbed <b>': [{ when: 'hit', then: [{ give: 'Poisoned', to: 'foe' }] }],
  Attack: [],
};
const Fang = { ...table, type: 'bite', uses: 6, abilities: ['Barbed <b>'] };
const armory = { ruleset: 'blood', weapons: { Fang, Stick: table }, abilities };

test.each(['yaml', 'json'])('%s keeps abilities, with weapons or alone', async (format) => {
  for (const given of [armory, { ...armory, weapons: {} }]) {
    const { content, leftOut } = await exportArmory(given, format);
    expect(leftOut).toBeUndefined();
    expect(importText(content, 'pasted')).toEqual({ ...given, warnings: [] });
  }
});

test.each(['markdown', 'text', 'csv', 'tsv', 'foundry'])(
  '%s says just what it loses',
  async (format) => {
    const { content, leftOut } = await exportArmory(armory, format);
    expect(importText(content, 'pasted').weapons.Fang).toEqual(table);
    expect(leftOut).toContain(
      'the rules of Barbed <b> and Attack; the abilities on Fang; the uses of Fang; the type of Fang.',
    );
    const Brand = { cost: 3, damage: [1, 2, 3, 4], type: 'fire' };
    const typed = await exportArmory({ ruleset: 'stamina', weapons: { Brand } }, format);
    expect(typed.leftOut).toBeUndefined();
    expect(importText(typed.content, 'pasted').weapons.Brand.type).toBe('fire');
  },
);

test.each(['cards', 'rules'])(
  '%s print each ability and the condition it gives',
  async (format) => {
    const { content } = await exportArmory(armory, format);
    for (const words of [
      '6 attacks a fight',
      'bite',
      'Barbed &lt;b&gt;',
      'the foe is Poisoned',
      'I lose 1 HP',
    ]) {
      expect(content).toContain(words);
    }
  },
);

test('an armory that names an unknown ability is refused at its place', () => {
  const text = `weapons:\n  Fang: ${JSON.stringify({ ...table, abilities: ['Venon'] })}`;
  expect(() => importText(text, 'a.yaml')).toThrow(/^a\.yaml:2:\d+ .*Did you mean "Venom"/);
});

test('a file needs one’s own version of a condition that a library ability gives', () => {
  const poisoned = [{ when: 'turn', then: [{ harm: 3 }] }];
  expect(definitionsFor('blood', { poisoned, Other: [] }, ['Venom'])).toEqual({
    abilities: { poisoned },
  });
});
