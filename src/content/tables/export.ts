import { writeScenario } from '../scenario-file.ts';
import { type ArmoryData, parseArmory } from './armory.ts';

export const EXPORT_FORMATS = {
  yaml: { label: 'YAML', extension: 'yaml', mediaType: 'application/yaml' },
  json: { label: 'JSON', extension: 'json', mediaType: 'application/json' },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

export interface Exported {
  readonly content: string | Uint8Array<ArrayBuffer>;
  readonly extension: string;
  readonly mediaType: string;
}

/** Writes weapons as a file in one of the formats. */
export async function exportArmory(data: ArmoryData, format: ExportFormat): Promise<Exported> {
  const armory = parseArmory(data);
  const { extension, mediaType } = EXPORT_FORMATS[format];
  const content = format === 'yaml' ? writeScenario(armory) : JSON.stringify(armory, null, 2);
  return { content, extension, mediaType };
}
