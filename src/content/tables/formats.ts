const page = { extension: 'html', mediaType: 'text/html' } as const;

/** Of formats with one extension, the first is the one that a file's name stands for. */
export const EXPORT_FORMATS = {
  yaml: { label: 'YAML', extension: 'yaml', mediaType: 'application/yaml' },
  json: { label: 'JSON', extension: 'json', mediaType: 'application/json' },
  markdown: { label: 'Markdown', extension: 'md', mediaType: 'text/markdown' },
  text: { label: 'Blog notation', extension: 'txt', mediaType: 'text/plain' },
  csv: { label: 'CSV', extension: 'csv', mediaType: 'text/csv' },
  tsv: { label: 'TSV', extension: 'tsv', mediaType: 'text/tab-separated-values' },
  xlsx: {
    label: 'Excel workbook',
    extension: 'xlsx',
    mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  },
  foundry: { label: 'Foundry VTT RollTables', extension: 'json', mediaType: 'application/json' },
  cards: { label: 'Weapon cards', ...page },
  rules: { label: 'Rules sheet', ...page },
  sheet: { label: 'Character sheet', ...page },
  tracker: { label: 'Stamina initiative tracker', ...page, ruleset: 'stamina' },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

const isFormat = (name: string): name is ExportFormat => Object.hasOwn(EXPORT_FORMATS, name);

export const FORMAT_NAMES: readonly ExportFormat[] = Object.keys(EXPORT_FORMATS).filter(isFormat);

/** The one ruleset that a format is for, if it is not for all. */
export function rulesetOfFormat(format: ExportFormat): string | undefined {
  const about = EXPORT_FORMATS[format];
  return 'ruleset' in about ? about.ruleset : undefined;
}

/** The format that a name or an extension stands for. */
export function formatCalled(word: string): ExportFormat | undefined {
  const name = word.toLowerCase().replace(/^yml$/, 'yaml');
  return isFormat(name)
    ? name
    : FORMAT_NAMES.find((format) => EXPORT_FORMATS[format].extension === name);
}
