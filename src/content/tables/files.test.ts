import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { FLAIL, Flail, SLING, Sling, sample } from '../../../tests/support/weapon-tables.ts';
import { importFile } from './import.ts';

describe('encodings', () => {
  const text = sample('one-row-a-face.csv').replaceAll('Flail', 'Fléau').replaceAll('-1', '–1');

  test.each(
    Object.entries({
      'UTF-8 with a byte-order mark': Buffer.from(`\uFEFF${text}`),
      'UTF-16': Buffer.from(`\uFEFF${text}`, 'utf16le'),
      'UTF-16, big-endian': Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
      'Windows-1252': Buffer.from(text.replaceAll('–', '\x96'), 'latin1'),
    }),
  )('%s', async (_encoding, bytes) => {
    expect(await importFile(bytes, 'a.csv')).toEqual({
      ruleset: 'blood',
      weapons: { Fléau: Flail, Sling },
      warnings: [],
    });
  });

  test('UTF-16 with no byte-order mark is refused, with the way out', async () => {
    await expect(importFile(Buffer.from(text, 'utf16le'), 'a.csv')).rejects.toThrow('in UTF-8');
  });
});

describe('workbooks', () => {
  const workbook = (sheets) =>
    writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
  const across = (flail = FLAIL) => [
    ['Weapon', 1, 2, 3, 4, 5, 6],
    ['Flail', ...flail],
    ['Sling', ...SLING],
  ];
  const byFace = (weapon) =>
    weapon.attack.map((attack, index) => [
      index + 1,
      attack,
      (weapon.aim ?? weapon.defense)[index],
    ]);

  const thrice = (value) => [{ value, columnSpan: 3 }, null, null];

  /** A workbook whose first sheet's XML has been changed. */
  async function edited(edit) {
    const parts = unzipSync(await workbook({ Arms: across() }));
    const path = 'xl/worksheets/sheet1.xml';
    return zipSync({ ...parts, [path]: strToU8(edit(strFromU8(parts[path]))) });
  }
  const withRow = (row) => edited((xml) => xml.replace('</sheetData>', `${row}</sheetData>`));

  const failing = (name) =>
    importFile(
      readFileSync(new URL(`../../../tests/fixtures/failing/${name}`, import.meta.url)),
      'a',
    );

  test('a sheet that is a chart is passed over', async () => {
    expect(Object.keys((await failing('with-a-chart-sheet.xlsx')).weapons)).toEqual([
      'Maul',
      'Knife',
    ]);
  });

  test('a formula that was never worked out is refused', async () => {
    await expect(failing('formula-never-worked-out.xlsx')).rejects.toThrow(
      /cell B2 .*never worked out/,
    );
  });

  test('a number is read as it is shown', async () => {
    const { weapons, warnings } = await failing('nearly-whole.xlsx');
    expect(weapons.Maul.damage).toEqual([6, 10, 15, 22]);
    expect(warnings).toEqual(['a, sheet "Sheet1", cell E2  9.6 was read as 10, as it is shown.']);
  });

  test.each(
    Object.entries({
      'a title, a margin and a sheet of notes': {
        Notes: [['Draft 2']],
        Arms: [['My weapons'], [], ...across().map((row) => [null, ...row])],
      },
      'a sheet for each weapon': {
        Flail: [['Roll', 'Attack', 'Defense'], ...byFace(Flail)],
        Sling: [['Roll', 'Attack', 'Aim'], ...byFace(Sling)],
      },
      'equal numbers merged across, after another sheet': {
        Notes: [[{ value: 'Draft 2', columnSpan: 3 }, null, null]],
        Arms: [
          ['Weapon', 'Stat', 1, 2, 3, 4, 5, 6],
          ['Flail', 'Attack', ...Flail.attack],
          [null, 'Defense', ...thrice(0), ...thrice(1)],
          ['Sling', 'Attack', ...Sling.attack],
          [null, 'Aim', ...thrice(-1), ...thrice(0)],
        ],
      },
      'equal numbers merged down': Object.fromEntries(
        Object.entries({ Flail, Sling }).map(([name, weapon]) => [
          name,
          [
            ['Roll', 'Attack', 'Defense/Aim'],
            ...byFace(weapon).map(([face, attack, value]) => [
              face,
              attack,
              face % 3 === 1 ? { value, rowSpan: 3 } : null,
            ]),
          ],
        ]),
      ),
      'merged names': {
        Sheet1: [
          ['Weapon', 'Roll', 'Attack', 'Defense/Aim'],
          ...Object.entries({ Flail, Sling }).flatMap(([value, weapon]) =>
            byFace(weapon).map((row, index) => [
              index === 0 ? { value, rowSpan: 6 } : null,
              ...row,
            ]),
          ),
        ],
      },
    }),
  )('%s', async (_layout, sheets) => {
    expect(await importFile(await workbook(sheets), 'a.xlsx')).toEqual({
      ruleset: 'blood',
      weapons: { Flail, Sling },
      warnings: [],
    });
  });

  test('a date cell is refused by its sheet and address', async () => {
    const date = { value: new Date('2026-04-01'), format: 'd-mmm' };
    await expect(
      importFile(await workbook({ Arms: across(FLAIL.with(3, date)) }), 'a.xlsx'),
    ).rejects.toThrow('a.xlsx, sheet "Arms", cell E2  Flail, face 4: "2026-04-01" is a date.');
  });

  test('a formula that failed is not taken for an empty cell', async () => {
    const bytes = await edited((xml) =>
      xml.replace(/<c r="B2".*?<\/c>/, '<c r="B2" t="e"><v>#REF!</v></c>'),
    );
    await expect(importFile(bytes, 'a.xlsx')).rejects.toThrow(/cell B2 .*not "#REF!"/);
  });

  test('formatting that runs to the end of the sheet does no harm', async () => {
    const bytes = await withRow('<row r="1048576"><c r="XFD1048576" s="0"/></row>');
    expect((await importFile(bytes, 'a.xlsx')).weapons).toEqual({ Flail, Sling });
  });

  test('a value in the far corner is refused before the sheet is filled in', async () => {
    const bytes = await withRow('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>');
    await expect(importFile(bytes, 'a.xlsx')).rejects.toThrow('more cells than the limit');
  });

  test('one that inflates hugely is refused, though it claims to be small', async () => {
    const bytes = Buffer.from(await edited((xml) => xml + ' '.repeat(20_000_000)));
    for (const [signature, offset] of [
      ['PK\x03\x04', 22],
      ['PK\x01\x02', 24],
    ]) {
      for (let at = bytes.indexOf(signature); at >= 0; at = bytes.indexOf(signature, at + 1)) {
        if (bytes.readUInt32LE(at + offset) > 20_000_000) bytes.writeUInt32LE(1000, at + offset);
      }
    }
    await expect(importFile(bytes, 'a.xlsx')).rejects.toThrow(
      'inflates to more than the limit of 16 MB',
    );
  });

  test.each(
    Object.entries({
      'cut short': async () => (await workbook({ Arms: across() })).subarray(0, 900),
      'another kind of zip': () => zipSync({ 'content.xml': strToU8('<a/>') }),
      'broken XML': () => edited((xml) => xml.replace('</row>', '</rwo>')),
      'an old xls file': () => Buffer.from('d0cf11e0a1b11ae10000000000000000', 'hex'),
    }),
  )('%s is refused', async (_fault, make) => {
    await expect(importFile(await make(), 'a.xlsx')).rejects.toThrow(/^a\.xlsx .* xlsx workbook/);
  });
});
