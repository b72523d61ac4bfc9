/** A party from one fight to the next: for one screen, a shared table and the simulator alike. */
import { refilled } from '../combat/characters/refilled.ts';
import type { AbilityKeys } from '../core/ability.ts';
import type { CharacterKeys } from '../core/character.ts';
import { valueIn } from '../core/described.ts';
import { fighterNamed } from '../core/fighters.ts';
import type { Game, Ruleset } from '../core/ruleset.ts';
import type { Sheet } from '../core/scenario.ts';
import type { Match } from '../match/match.ts';
import type { Rest } from './campaign.ts';
import { sheetsIn } from './sheets.ts';

/** The keys of a sheet that fights leave on it, besides its wounds. */
export const AFTER_EFFECTS = [
  'spent',
  'counted',
  'pools',
  'spentAttacks',
  'conditions',
  'labels',
] as const;

/** Nobody starts a fight down: one who fell gets up with 1 HP. */
export function health(hp: number, maxHp: number): { hp: number; maxHp: number | undefined } {
  const now = Math.min(maxHp, Math.max(1, hp));
  return { hp: now, maxHp: now < maxHp ? maxHp : undefined };
}

/** A sheet without some of its keys. */
export function without<S extends object>(sheet: S, keys: readonly string[]): S {
  const copy = { ...sheet };
  for (const key of keys) Reflect.deleteProperty(copy, key);
  return copy;
}

/** A name, or a list of them, as a list. */
export const namesAt = (sheet: object, key: string): string[] =>
  [valueIn(sheet, key) ?? []].flat().map(String);

/** A sheet as a fight has left its fighter. HP is rolled once, and it keeps what it rolled. */
export function sheetAfter<G extends Game>(
  ruleset: Ruleset<G>,
  state: G['state'],
  sheet: G['scenario']['fighters'][number],
): G['scenario']['fighters'][number] {
  const { hp, maxHp, hidden } = fighterNamed(state.fighters, sheet.name);
  const now = ruleset.sheetOf?.(state, sheet) ?? sheet;
  return { ...without(now, ['hpDice']), ...health(hp, maxHp), hidden };
}

/** The sheets of one side, as a fight has left them by some revision. */
export function sideAfter(match: Match, side: string, revision = match.revision): Sheet[] {
  const { state, bots, conditions } = match.positionAt(revision);
  return sheetsIn(match, revision)
    .sheets.filter((sheet) => sheet.side === side)
    .map((sheet) => {
      const labels = conditions
        .filter((one) => one.fighter === sheet.name && one.lastRound === null && !one.lastTurn)
        .map(({ name }) => name);
      const after = sheetAfter(match.ruleset, state, sheet);
      return {
        ...without(after, ['labels']),
        ...(labels.length > 0 && { labels }),
        // Neither hiding for a while, nor a bot that only stood in for a person, outlasts the fight.
        hidden: sheet.hidden && after.hidden,
        bot: sheet.bot && bots.get(sheet.name),
      };
    });
}

/** A partial rest gives back half of the maximum HP, rounded up. A full one mends everything. */
export function mended<S extends object>(sheet: S, rest: Rest): S {
  const { hp, maxHp }: { hp?: unknown; maxHp?: unknown } = sheet;
  const cleared = rest === 'full' ? without(sheet, AFTER_EFFECTS) : sheet;
  if (typeof hp !== 'number' || typeof maxHp !== 'number') return cleared;
  return { ...cleared, ...health(rest === 'full' ? maxHp : hp + Math.ceil(maxHp / 2), maxHp) };
}

/** Mended, but with its pools and uses as the `refill` of each has it. */
export const rested = <S extends Sheet>(
  sheet: S,
  rest: Rest | undefined,
  keys: CharacterKeys & AbilityKeys,
): S => (rest === undefined ? sheet : { ...mended(sheet, rest), ...refilled(sheet, rest, keys) });
