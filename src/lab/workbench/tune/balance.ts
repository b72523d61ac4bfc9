import { InputError } from '../../../core/errors.ts';
import { at, indexOfBest, mean } from '../../../core/lists.ts';
import { resolveName } from '../../../core/names.ts';
import { counted, finePercent, listed } from '../../../core/wording.ts';
import { openArena } from '../arena.ts';
import { duelScorer, type Scorer } from '../assess/scorer.ts';
import { FAIR_MARGIN } from '../assess/verdict.ts';
import type { BalanceJob, Host, Weapon } from '../jobs.ts';
import type { Balance } from '../results.ts';
import { type Cell, cellsOf, withValues } from '../weapons/cells.ts';
import { weaponNamed } from '../weapons/entrants.ts';
import { checkShare } from './goal.ts';
import { propose } from './proposal.ts';
import { bestFirst, nearestOf } from './search.ts';
import { gently, objectiveFor, searchInShape, TABLES_TRIED } from './tune.ts';

/** The most times that one weapon is tuned, as the others shift around it. */
const MOST_TURNS = 5;
/** Each is tuned to this much of the tolerance, which leaves it room to drift. */
const HEADROOM = 0.6;
const MOST_NAMED = 12;

/**
 * Tunes weapons until each scores near 0.5 on average against the others. The one furthest out is
 * tuned next, always from its first table, so that changes never pile up and it keeps its character.
 */
export function balance(job: BalanceJob, host: Host = {}): Balance {
  const { onProgress, scores = new Map() } = host;
  const arena = openArena(job.terms, { ...host, scores });
  const { description } = arena;

  const tolerance = checkShare('tolerance', job.tolerance ?? FAIR_MARGIN);
  const given = job.weapons?.length ? job.weapons : Object.keys(arena.weapons);
  const names = [...new Set(given.map((name) => weaponNamed(name, arena.weapons).name))];
  const chosen = job.opponents?.length ? job.opponents : undefined;
  if (!chosen && names.length < 2) throw new InputError('Balancing needs two weapons or more.');
  const firsts = names.map((name) => weaponNamed(name, arena.weapons).table);
  const cells = firsts.map((table) => cellsOf(description, table));
  const locked = lockedByWeapon(names, cells, job.locks ?? []);
  const scorerOf = (field: readonly Weapon[]): Scorer => {
    const present = Object.fromEntries(names.map((name, place) => [name, at(field, place)]));
    const weapons = { ...arena.weapons, ...present };
    return duelScorer({ ...arena, weapons }, { kind: 'duels', opponents: chosen ?? names });
  };
  const assumes = (): string =>
    chosen
      ? scorerOf(firsts).assumes
      : `Duels among ${counted(names.length, 'single weapon')}, solved for ${arena.conditions}.`;

  const isFixed = (place: number): boolean => at(locked, place).size === at(cells, place).length;
  if (names.every((_, place) => isFixed(place))) throw new InputError('Every cell is locked.');
  const free = names.filter((_, place) => !isFixed(place));
  scorerOf(firsts).size?.(firsts, names.length + free.length * TABLES_TRIED);
  const scoresOf = (field: readonly Weapon[]): number[] => {
    const scorer = scorerOf(field);
    return field.map((table, place) => scorer.score(table, at(names, place)));
  };
  const excessOf = (field: readonly Weapon[]): number[] =>
    scoresOf(field).map((score, place) =>
      isFixed(place) ? 0 : Math.max(0, Math.abs(score - 0.5) - tolerance),
    );

  function retune(field: readonly Weapon[], place: number): Weapon {
    const first = at(firsts, place);
    const scorer = scorerOf(field);
    const objective = objectiveFor(arena, at(names, place), first, scorer, {
      tolerance: HEADROOM * tolerance,
    });
    const { trials } = searchInShape(first, arena, at(locked, place), objective, gently);
    return withValues(
      description,
      first,
      (bestFirst(trials, objective)[0] ?? nearestOf(trials, objective)).values,
    );
  }

  const turns = names.map(() => MOST_TURNS);
  let field: readonly Weapon[] = firsts;
  let best = field;
  for (let taken = 1; ; taken++) {
    const needs = excessOf(field).map((excess, place) => (at(turns, place) > 0 ? excess : 0));
    const place = indexOfBest(needs, (need) => need);
    if (at(needs, place) === 0) break;
    turns[place] = at(turns, place) - 1;
    field = field.with(place, retune(field, place));
    if (mean(excessOf(field)) < mean(excessOf(best))) best = field;
    // How many turns it will take is unknown, so the share only ever nears 1.
    onProgress?.(taken / (taken + names.length / 2));
  }

  const [before, after, excess] = [scoresOf(firsts), scoresOf(best), excessOf(best)];
  const everyReport = names.map((name, place) => ({
    name,
    before: at(before, place),
    ...propose(description, at(firsts, place), at(best, place), at(after, place)),
  }));
  const reports = everyReport.filter((_, place) => !isFixed(place));
  const band = `between ${finePercent(0.5 - tolerance)} and ${finePercent(0.5 + tolerance)}`;
  const out = names.filter((_, place) => at(excess, place) > 0);
  const changed = reports.filter(({ points }) => points > 0).length;
  const stillUnfair = everyReport
    .filter(({ score }, place) => isFixed(place) && Math.abs(score - 0.5) > tolerance)
    .map(({ name, score }) => ({ name, score }));
  const who = stillUnfair.length === 0 ? 'every one' : 'every one that was free to change';
  const rivals = chosen
    ? ' against the chosen opponents'
    : names.length < Object.keys(arena.weapons).length
      ? ` among these ${names.length}`
      : '';
  const outcome =
    out.length === 0
      ? `With ${counted(changed, 'weapon')} changed, ${who} scores ${band}${rivals}.`
      : `${listed(out)} could not be brought ${band}. Unlock a cell, or widen the tolerance.`;
  return {
    weapons: Object.fromEntries(reports.map(({ name, table }) => [name, table])),
    reports,
    stillUnfair,
    tolerance,
    reached: out.length === 0,
    message: outcome + leftOutside(stillUnfair),
    assumes: assumes(),
  };
}

function leftOutside(weapons: Balance['stillUnfair']): string {
  if (weapons.length === 0) return '';
  const named = weapons.map(({ name, score }) => `${name} (${finePercent(score)})`);
  const which = named.length > MOST_NAMED ? counted(named.length, 'weapon') : listed(named);
  return ` Left unchanged, and outside that range: ${which}.`;
}

/** A lock is a weapon, a row or a cell, or a row or a cell of one weapon. */
function lockedByWeapon(
  names: readonly string[],
  tables: readonly (readonly Cell[])[],
  locks: readonly string[],
): Set<string>[] {
  const cells = names.map((weapon, place) =>
    at(tables, place).map(({ name, row: { key: row } }) => ({
      name,
      holders: [weapon, row, name, `${weapon}.${row}`, `${weapon}.${name}`],
    })),
  );
  const known = [...new Set(cells.flat().flatMap(({ holders }) => holders))];
  const held = new Set(locks.map((lock) => resolveName('lock', lock, known)));
  return cells.map(
    (own) =>
      new Set(own.flatMap(({ name, holders }) => (holders.some((h) => held.has(h)) ? [name] : []))),
  );
}
