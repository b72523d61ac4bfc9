import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { namesIn } from '../../../content/references.ts';
import { leftBehindBy } from '../../../content/rulebook.ts';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  FORMAT_NAMES,
  rulesetOfFormat,
} from '../../../content/tables/formats.ts';
import { download, fileStem } from '../../browser/files.ts';
import { Button } from '../../kit/button.tsx';
import { DialogButton } from '../../kit/dialog-button.tsx';
import { Segments } from '../../kit/fields.tsx';
import { attempt, notify } from '../../kit/notices.tsx';
import { type ArmoryEntry, entryNamed, isOwn } from '../entries.ts';
import { armoryFrom, type Workspace } from '../workspace.ts';

const isPrintable = (format: ExportFormat): boolean => EXPORT_FORMATS[format].extension === 'html';

/** The formats that hold abilities without any weapon. */
const FOR_ABILITIES: readonly ExportFormat[] = ['yaml', 'json', 'cards'];

/** Saves the armory, or `only` one weapon of it, or some `abilities` alone. */
export function ExportButton({
  workspace,
  only,
  abilities,
}: {
  workspace: Workspace;
  only?: ArmoryEntry;
  abilities?: readonly string[];
}): JSX.Element {
  const { ruleset, entries, terms } = workspace;
  const own = entries.filter(isOwn);

  const [which, setWhich] = useState<'own' | 'all'>('own');
  const weapons = only ? [only] : which === 'own' && own.length > 0 ? own : entries;
  const what =
    only?.name ?? (abilities ? (abilities[1] ? 'the abilities' : abilities[0]) : 'the armory');
  const offered = abilities
    ? FOR_ABILITIES
    : FORMAT_NAMES.filter((format) => (rulesetOfFormat(format) ?? ruleset) === ruleset);
  const save = async (format: ExportFormat): Promise<void> => {
    const { exportArmory, exportForFoundry } = await import('../../../content/tables/export.ts');
    const { houseRules, baseline, classes } = terms;
    const printed =
      isPrintable(format) && format !== 'cards' ? { houseRules, baseline, classes } : {};
    const named = abilities ?? [
      ...namesIn(printed, 'abilities'),
      ...(only ? [] : Object.keys(terms.abilities ?? {})),
    ];
    const issued = namesIn(printed, 'weapons').flatMap((name) => entryNamed(own, name) ?? []);
    const data = armoryFrom(workspace, abilities ? [] : [...weapons, ...issued], named);
    const { content, extension, mediaType, leftOut } =
      format === 'foundry' ? exportForFoundry(data) : await exportArmory(data, format);
    const stem = fileStem(
      `${only?.name ?? ruleset} ${isPrintable(format) ? format : abilities ? 'abilities' : 'armory'}`,
    );
    download(`${stem}.${extension}`, content, mediaType);
    const warning = leftOut ?? (isPrintable(format) ? undefined : leftBehindBy(data));
    if (warning) notify(warning, 'warning');
  };
  const buttons = (formats: readonly ExportFormat[]): JSX.Element => (
    <div class="columns formats">
      {formats.map((format) => (
        <Button key={format} onClick={() => attempt(() => save(format))}>
          {abilities && format === 'cards' ? 'Cards' : EXPORT_FORMATS[format].label}
        </Button>
      ))}
    </div>
  );
  return (
    <DialogButton icon={Download} label="Export" title={`Export ${what}`}>
      {!only && !abilities && own.length > 0 && (
        <Segments
          label="Weapons"
          value={which}
          choices={[
            { value: 'own', label: `Mine (${own.length})` },
            { value: 'all', label: `All (${entries.length})` },
          ]}
          onChange={setWhich}
        />
      )}
      <h3>As a file</h3>
      <p class="hint">
        Each of these can be imported again.
        {!abilities &&
          ' Foundry takes one table a file, so several come in a zip, to unpack first. Only YAML and JSON hold abilities.'}
      </p>
      {buttons(offered.filter((format) => !isPrintable(format)))}
      <h3>For paper</h3>
      <p class="hint">Open the page that is saved, and print it.</p>
      {buttons(offered.filter(isPrintable))}
    </DialogButton>
  );
}
