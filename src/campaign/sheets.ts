import { CombatState } from '../combat/saved.ts';
import type { Abilities } from '../core/ability.ts';
import { foldName } from '../core/names.ts';
import type { Armory, Sheet } from '../core/scenario.ts';
import { editsIn } from '../match/edits.ts';
import type { Match } from '../match/match.ts';

/** Sheets, with the weapons and abilities that they may name. */
export interface Sheets {
  readonly sheets: readonly Sheet[];
  readonly weapons: Armory;
  readonly abilities: Abilities;
}

/**
 * The sheet of each fighter that is in a fight, unhurt by it. A state need not keep sheets, so a
 * newcomer's is read from the edit that brought it in, as are the edits that any ruleset may take.
 */
export function sheetsIn(match: Match, revision = match.revision): Sheets {
  const { scenario, ruleset, steps } = match;
  const { state } = match.positionAt(revision);
  let { weapons } = scenario;
  const abilities = state instanceof CombatState ? state.defined : (scenario.abilities ?? {});
  const sheets = new Map(scenario.fighters.map((sheet) => [foldName(sheet.name), sheet]));
  const enlist = (roster: { fighters: unknown; weapons?: unknown }): void => {
    const fight = { ...scenario, weapons, abilities, fighters: [] };
    const added = ruleset.schema.parseNewcomers(roster, fight);
    weapons = added.weapons;
    for (const sheet of added.fighters) sheets.set(foldName(sheet.name), sheet);
  };
  const edits = match.line.toReversed().flatMap((taken) => {
    const step = steps[taken - 1];
    return taken <= revision && step?.kind === 'edit' ? editsIn(step.edit) : [];
  });
  for (const edit of edits) {
    if (edit.kind === 'add') enlist({ ...edit, fighters: edit.fighters });
    const sheet = sheets.get(foldName(String(edit.fighter)));
    if (sheet === undefined) continue;
    const change = (changes: object): void => {
      const kept = Object.entries({ ...sheet, ...changes }).filter(([, one]) => one !== undefined);
      enlist({ fighters: [Object.fromEntries(kept)] });
    };
    if (edit.kind === 'rename') change({ name: edit.name });
    if (edit.kind === 'hp' && edit.maxHp) {
      change({ hp: edit.maxHp, maxHp: undefined, hpDice: undefined });
    }
    // A simple monster that is given weapons loses its damage dice.
    if (edit.kind === 'weapons') {
      change({ weapons: edit.weapons, damage: undefined, attacks: undefined });
    }
  }
  return {
    weapons,
    abilities,
    sheets: state.fighters.flatMap(({ name }) => sheets.get(foldName(name)) ?? []),
  };
}
