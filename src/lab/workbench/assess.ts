import { at } from '../../core/lists.ts';
import { percent } from '../../core/wording.ts';
import { openArena } from './arena.ts';
import { pairsToMeet, singlesOf, weaponNamed } from './entrants.ts';
import { gaugeFor, opponentsIn } from './gauge.ts';
import type { AssessJob, Host } from './jobs.ts';
import type { Assessment, Matchup, WeaponReport } from './results.ts';
import { spreadsIn } from './spreads.ts';
import { duelVerdict, standingOf } from './verdict.ts';

/** Scores weapons against a yardstick, ranks them among all the others, and gives a verdict. */
export function assess(job: AssessJob, host: Host = {}): Assessment {
  const { yardstick = { kind: 'duels' } } = job;
  const { onProgress, scores = new Map() } = host;
  const arena = openArena(job.terms, { scores });
  const names = job.weapons?.length ? job.weapons : Object.keys(arena.weapons);
  const asked = names.map((name) => weaponNamed(name, arena.weapons));
  const gauge = gaugeFor(arena, at(asked, 0).name, yardstick, { scores });
  const chosen = yardstick.kind === 'duels' && Boolean(yardstick.opponents?.length);
  const { pairs, note } = chosen ? { pairs: [], note: '' } : pairsToMeet(arena.weapons);
  const field = yardstick.kind === 'duels' ? [...opponentsIn(arena, yardstick), ...pairs] : [];

  const singles = singlesOf(arena.weapons);
  let done = 0;
  const advance = (): void => onProgress?.(++done / (singles.length + asked.length));
  const ranking = singles
    .map(({ name, tables }) => {
      const score = gauge.score(at(tables, 0), name);
      advance();
      return { name, score };
    })
    .sort((a, b) => b.score - a.score);

  const par = gauge.par();
  const reports = asked.map(({ name, table }): WeaponReport => {
    const score = gauge.score(table, name);
    const matchups = field
      .filter((opponent) => opponent.name !== name)
      .map(
        (opponent): Matchup => ({
          opponent: opponent.name,
          pair: opponent.tables.length > 1,
          score: arena.duel([table], opponent.tables),
        }),
      )
      .sort((a, b) => a.score - b.score);
    advance();
    return {
      name,
      table,
      score,
      rank: 1 + ranking.filter((other) => other.score > score).length,
      standing: standingOf(score, par),
      matchups,
      spreads: spreadsIn(arena.sample, table),
      verdict:
        yardstick.kind === 'duels'
          ? duelVerdict(matchups, chosen)
          : `Its side scores ${percent(score)} with it, and ${percent(par)} with the average weapon.`,
    };
  });
  const assumes = gauge.assumes + (yardstick.kind === 'duels' ? note : '');
  return { reports, ranking, exact: gauge.exact, assumes };
}
