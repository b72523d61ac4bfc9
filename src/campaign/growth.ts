/**
 * How a character follows a new level, an edit or newer rules. Its sheet is settled both as it was
 * written and as it is written now, and only the difference is taken. So its wounds, the HP that
 * it rolled and whatever fights have changed of it all stay.
 */
import { unsettled } from '../combat/characters/settle.ts';
import type { Level } from '../core/character.ts';
import { descriptionOf, type Values, valueIn } from '../core/described.ts';
import { type Dice, diceMoments, makeDice, parseDice, rollDice } from '../core/dice.ts';
import { InputError, unlessRefused } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { at, sum } from '../core/lists.ts';
import type { Random } from '../core/random.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { same } from '../core/same.ts';
import type { Sheet } from '../core/scenario.ts';
import { listed } from '../core/wording.ts';
import type { Character, Member, Plan } from './campaign.ts';
import { characterOf, musterOf, settledSheet } from './characters.ts';
import { health, namesAt, without } from './party.ts';

/** A character under some rules. */
export interface Standing {
  readonly plan: Plan;
  readonly character: Member;
}

/** A sheet as a file would write it if it were unhurt, with the weapons that it now has. */
export function writtenOf(ruleset: Ruleset, sheet: Member): Member {
  const written = (key: string): unknown => valueIn(sheet.written, key);
  const { hp, ...entry }: Values = unsettled(descriptionOf(ruleset), sheet);
  // Unless settling changed it, `hp` is only what fights have left.
  const most = written('maxHp') ?? (written('hp') === undefined ? sheet.maxHp : undefined) ?? hp;
  const weapons = namesAt(sheet, 'weapons');
  return {
    ...without(entry, ['maxHp', ...(weapons.length > 0 ? ['damage', 'attacks'] : [])]),
    name: sheet.name,
    ...(most !== undefined && { hp: most }),
    ...(weapons.length > 0 && { weapons }),
  };
}

const hpDiceOf = (sheet: Sheet): Dice => parseDice(String(valueIn(sheet, 'hpDice') ?? sheet.hp));

/** What is added to the maximum HP. Dice that are only added are rolled, and any other change is taken at its mean. */
function hpGained(before: Dice, after: Dice, random?: Random): { hp: number; rolled?: string } {
  const added = [...after.sides];
  const areKept = before.sides.every(
    (sides) => added.includes(sides) && added.splice(added.indexOf(sides), 1),
  );
  const isPlain = (after.pools ?? []).length === (before.pools ?? []).length;
  if (!random || !areKept || !isPlain || added.length === 0) {
    return { hp: Math.round(diceMoments(after).mean) - Math.round(diceMoments(before).mean) };
  }
  const faces = rollDice(added, random);
  return {
    hp: sum(faces) + after.modifier - before.modifier,
    rolled: `${sum(faces)} on ${makeDice({ sides: added, modifier: 0 })}`,
  };
}

/**
 * The sheet of a character once it is written as `next` is, under those rules. Without `random`, no
 * die is rolled. A figure among those `set` forgets what fights have changed of it.
 */
export function followed(
  ruleset: Ruleset,
  last: Standing,
  next: Standing,
  { random, set = [] }: { random?: Random; set?: readonly string[] } = {},
): { sheet: Sheet; rolled?: string | undefined } {
  const now = settledSheet(ruleset, last.plan, last.character);
  const was = settledSheet(ruleset, last.plan, writtenOf(ruleset, { ...now }));
  const fresh = settledSheet(ruleset, next.plan, next.character);
  const figures = descriptionOf(ruleset).fighter.flatMap((field) => {
    const { key, parsedAs = key } = field;
    const [own, old, newer] = [now, was, fresh].map((sheet) => valueIn(sheet, key));
    if (field.kind !== 'number' || key === 'hp' || set.includes(key)) return [];
    if (typeof own !== 'number' || own === old) return [];
    const added = typeof old === 'number' && typeof newer === 'number' ? newer - old : 0;
    return [
      [parsedAs, undefined],
      [key, Math.max(field.least, Math.min(field.most, own + added))],
    ];
  });
  const sheet: Sheet = { ...fresh, ...Object.fromEntries(figures) };
  // HP that has yet to be rolled is rolled whole, as its first fight starts.
  if (valueIn(now, 'hpDice') !== undefined) return { sheet };
  const { hp: gained, rolled } = hpGained(hpDiceOf(was), hpDiceOf(fresh), random);
  const most = Math.max(1, Math.min(LIMITS.hp, (now.maxHp ?? now.hp) + gained));
  return { sheet: { ...without(sheet, ['hpDice']), ...health(now.hp + gained, most) }, rolled };
}

/** What a form makes of a character: `entry` is as it is now written, and the rest is kept apart. */
export interface Revision {
  readonly entry: Character;
  readonly wounds: number;
  /** Added to its maximum HP by hand, whatever its levels give. */
  readonly raise: number;
}

/** `last` is what the character was, unless it is new. */
export function revised(
  ruleset: Ruleset,
  plan: Plan,
  last: Character | undefined,
  { entry, wounds, raise }: Revision,
  random: Random,
): Character {
  const hurt = (one: Character): Character => {
    const most = one.maxHp ?? one.hp;
    if (typeof most !== 'number' || one.hpDice !== undefined) return one;
    const raised = Math.max(1, most + raise);
    return { ...one, ...health(raised - wounds, raised) };
  };
  const fresh = settledSheet(ruleset, plan, entry);
  const isPlain = (last?.written ?? fresh.written) === undefined;
  if (isPlain) return hurt({ hp: fresh.hp, ...entry });
  const isSound =
    last && !(unlessRefused(() => settledSheet(ruleset, plan, last)) instanceof InputError);
  if (!isSound) return hurt(characterOf(fresh, entry));
  const was = writtenOf(ruleset, last);
  const set = Object.keys(entry).filter(
    (key) => entry[key] !== undefined && !same(entry[key], was[key]),
  );
  const { sheet } = followed(
    ruleset,
    { plan, character: last },
    { plan, character: entry },
    { random, set },
  );
  return hurt(characterOf(sheet, entry));
}

export interface NextLevel {
  /** Of its class. */
  readonly name: string;
  readonly level: number;
  readonly adds: Level;
}

/** The next level of each class that has one, the character's own classes first. */
export function nextLevels(ruleset: Ruleset, plan: Plan, character: Member): NextLevel[] {
  const { classes = {}, fighters } = musterOf(ruleset, plan, [character]);
  const next = Object.entries(classes).flatMap(([name, levels]) => {
    const had = Number(valueIn(at(fighters, 0).class, name) ?? 0);
    const level = levels[had];
    if (level === undefined) return [];
    // It keeps the weapons that it has.
    return { name, level: had + 1, adds: without(level, ['weapons']) };
  });
  return next.sort((first, second) => second.level - first.level);
}

export function gainLevel(
  ruleset: Ruleset,
  plan: Plan,
  character: Member,
  name: string,
  random: Random,
): { told: string[]; sheet: Sheet } {
  const now = settledSheet(ruleset, plan, character);
  const { level } = nextLevels(ruleset, plan, character).find((one) => one.name === name) ?? {};
  if (level === undefined) throw new InputError(`${now.name} has every level of ${name}.`);
  const risen = { ...writtenOf(ruleset, { ...now }), class: { ...now.class, [name]: level } };
  const { sheet, rolled } = followed(
    ruleset,
    { plan, character },
    { plan, character: risen },
    { random },
  );
  const most = valueIn(sheet, 'hpDice') ?? sheet.maxHp ?? sheet.hp;
  const learned = namesAt(sheet, 'abilities').filter(
    (it) => !namesAt(now, 'abilities').includes(it),
  );
  const told = [
    `${now.name} is now ${name} ${level}.`,
    ...(rolled ? [`The roll for HP is ${rolled}.`] : []),
    ...(most === (now.maxHp ?? now.hp) ? [] : [`The maximum HP is ${most}.`]),
    ...(learned.length > 0 ? [`${now.name} learns ${listed(learned)}.`] : []),
  ];
  return { told, sheet };
}
