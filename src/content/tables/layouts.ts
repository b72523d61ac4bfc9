/** The registry of table layouts: how each ruleset's weapons are read and written. */
import type { ArmoryFile } from './armory.ts';
import { bloodReader } from './blood/read.ts';
import { bloodLayout } from './blood/write.ts';
import type { TableReader } from './read/reader.ts';
import { staminaReader } from './stamina/read.ts';
import { staminaLayout } from './stamina/write.ts';
import type { Layout } from './write/layout.ts';

/** Where two have the same claim to a table, it goes to the first. */
export const READERS: readonly TableReader[] = [bloodReader, staminaReader];

export const layoutOf = (armory: ArmoryFile): Layout =>
  armory.ruleset === 'blood' ? bloodLayout(armory) : staminaLayout(armory);
