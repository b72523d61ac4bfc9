import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod';
import { ATTRIBUTE_KEYS } from '../../content/attributes.ts';
import type { Rulebook } from '../../content/rulebook.ts';
import { parseRulebook } from '../../content/rulebook-file.ts';
import { type ArmoryFile, isEmpty, parseArmory } from '../../content/tables/armory.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { range } from '../../core/lists.ts';
import { parseShape } from '../../core/shapes.ts';
import { rulesets } from '../../rulesets/index.ts';
import { withDiceAsRead } from '../migrations/encounters.ts';
import { type Encounter, parseEncounter } from './encounters.ts';

// A link is `#/link/VERSION/DATA`, where DATA is JSON, deflated, in base64url. It all follows the
// `#`, so no server ever sees it.

/**
 * Version 2 may hold abilities, 3 a rulebook, 4 stats, pools and classes, and 5 a playtest. A parcel
 * is sent in the earliest that holds it.
 */
const VERSION = 5;
/** Chat programs cut longer links short. It also bounds what a link can inflate to. */
export const LONGEST_LINK = 8_000;

export type Parcel =
  | { readonly kind: 'weapons'; readonly armory: ArmoryFile }
  | { readonly kind: 'rulebook'; readonly rulebook: Rulebook }
  /** A game to play, whose fights are to be sent back. */
  | { readonly kind: 'playtest'; readonly rulebook: Rulebook }
  | { readonly kind: 'encounter'; readonly encounter: Encounter };

const parcelShape = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('weapons'),
    armory: z.object({
      ruleset: z.string(),
      options: z.unknown().optional(),
      weapons: z.unknown(),
      abilities: z.unknown().optional(),
    }),
  }),
  z.object({ kind: z.enum(['rulebook', 'playtest']), rulebook: z.unknown() }),
  z.object({
    kind: z.literal('encounter'),
    encounter: z.object({ name: z.unknown(), scenario: z.looseObject({}) }),
  }),
]);

/** The part of an address from its `#` on. */
export function makeLink(parcel: Parcel): string {
  const json = JSON.stringify(parcel);
  const bytes = strToU8(json);
  const data = toBase64url(deflateSync(bytes, { level: 9 }));
  if (data.length > LONGEST_LINK || bytes.length > LIMITS.fileBytes) {
    throw new InputError(
      `This is too much for a link, which holds ${LONGEST_LINK} characters. Send it as a file.`,
    );
  }
  return `#/link/${versionFor(json)}/${data}`;
}

function versionFor(json: string): number {
  const has = (key: string): boolean => json.includes(`"${key}":`);
  if (json.includes('"kind":"playtest"')) return 5;
  if (ATTRIBUTE_KEYS.some(has)) return 4;
  if (has('rulebook')) return 3;
  return has('abilities') ? 2 : 1;
}

/** Reads the parts of an address that follow `#/link`. */
export function parseLink([version = '', data = '']: readonly string[]): Parcel {
  if (Number(version) > VERSION) {
    throw new InputError('This link was made by a newer Quillon. Update Quillon to open it.');
  }
  if (data.length > LONGEST_LINK) {
    throw new InputError(`This link is longer than the limit of ${LONGEST_LINK} characters.`);
  }
  const contents = range(1, VERSION).includes(Number(version)) ? unpack(data) : undefined;
  if (contents === undefined) {
    throw new InputError('This link is damaged or cut short. Ask for it again, whole.');
  }
  const parcel = parseShape(parcelShape, contents);
  if (parcel.kind === 'encounter') {
    const { name, scenario } = parcel.encounter;
    return { ...parcel, encounter: parseEncounter({ name, scenario: withDiceAsRead(scenario) }) };
  }
  if (parcel.kind !== 'weapons') {
    return { ...parcel, rulebook: parseRulebook(parcel.rulebook, rulesets) };
  }
  const armory = parseArmory(parcel.armory);
  if (isEmpty(armory)) throw new InputError('This link has no weapons.');
  return { ...parcel, armory };
}

function unpack(data: string): unknown {
  try {
    // A link at the end of a sentence is often copied with its full stop or bracket.
    const bytes = inflateSync(fromBase64url(data.replace(/[.,;:!)>\]]{1,3}$/, '')));
    return bytes.length > LIMITS.fileBytes ? undefined : JSON.parse(strFromU8(bytes));
  } catch {
    return undefined;
  }
}
