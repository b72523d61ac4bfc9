import { at } from '../../../core/lists.ts';
import { percent } from '../../../core/wording.ts';
import { openArena } from '../arena.ts';
import type { AssessJob, Host } from '../jobs.ts';
import type { Assessment, WeaponReport } from '../results.ts';
import { tableInWords } from '../tune/proposal.ts';
import { pairsToMeet, singlesOf, weaponNamed } from '../weapons/entrants.ts';
import { spreadsIn } from '../weapons/spreads.ts';
import { handsFor, matchupsOf, opponentsIn, type Scorer, scorerFor } from './scorer.ts';
import { duelVerdict, standingOf } from './verdict.ts';

/** Every single weapon, scored in one set of hands. */
interface Trial {
  readonly scorer: Scorer;
  readonly scored: Assessment['ranking'];
}

/** Scores weapons against a yardstick, ranks them among all the others, and gives a verdict. */
export function assess(job: AssessJob, host: Host = {}): Assessment {
  const { yardstick = { kind: 'duels' } } = job;
  const { onProgress, scores = new Map() } = host;
  const arena = openArena(job.terms, { ...host, scores });
  const names = job.weapons?.length ? job.weapons : Object.keys(arena.weapons);
  const asked = names.map((name) => weaponNamed(name, arena.weapons));
  const chosen = yardstick.kind === 'duels' && Boolean(yardstick.opponents?.length);
  const { pairs, note } = chosen ? { pairs: [], note: '' } : pairsToMeet(arena);
  const field = yardstick.kind === 'duels' ? [...opponentsIn(arena, yardstick), ...pairs] : [];

  const singles = singlesOf(arena.weapons);
  // In a round robin, one duel gives two scores.
  const ranked = (singles.length * (field.length - pairs.length)) / (chosen ? 1 : 2);
  if (field.length > 0) arena.size(singles, field, ranked + asked.length * pairs.length);
  const handsOf = handsFor(arena, yardstick);
  const hands = new Set(asked.map(({ name }) => handsOf(name)));
  let done = 0;
  const advance = (): void => onProgress?.(++done / (hands.size * singles.length + asked.length));

  // Each weapon is set against the others in its own wielders' hands, whatever else was asked.
  const trials = new Map<string, Trial>();
  function trialOf(subject: string): Trial {
    const known = trials.get(handsOf(subject));
    if (known) return known;
    const scorer = scorerFor(arena, subject, yardstick, { scores });
    const scored = singles.map(({ name, tables }) => {
      const score = scorer.score(at(tables, 0), name);
      advance();
      return { name, score };
    });
    trials.set(handsOf(subject), { scorer, scored });
    return { scorer, scored };
  }

  const reports = asked.map(({ name, table }): WeaponReport => {
    const { scorer, scored } = trialOf(name);
    const [score, par] = [scorer.score(table, name), scorer.par(name)];
    const others = field.filter((opponent) => opponent.name !== name);
    const matchups = matchupsOf({ tables: [table] }, others, arena);
    advance();
    const whose = hands.size > 1 ? ` in the hands of ${handsOf(name)}` : '';
    return {
      name,
      table,
      score,
      par,
      rank: 1 + scored.filter((other) => other.score > score).length,
      standing: standingOf(score, par),
      matchups,
      ...spreadsIn(arena, table),
      summary: tableInWords(arena.description, table),
      verdict:
        yardstick.kind === 'duels'
          ? duelVerdict(matchups, chosen)
          : `Its side scores ${percent(score)} with it${whose}, and ${percent(par)} with the average weapon.`,
    };
  });
  const { scorer, scored } = trialOf(at(asked, 0).name);
  const reported = new Map(reports.map(({ name, score }) => [name, score]));
  const ranking = scored
    .map(({ name, score }) => ({ name, score: reported.get(name) ?? score }))
    .sort((a, b) => b.score - a.score);
  const aside = hands.size > 1 ? ' A weapon that another fighter carries stays in its hands.' : '';
  const assumes = scorer.assumes + (yardstick.kind === 'duels' ? note : aside);
  return { reports, ranking, exact: scorer.exact, assumes };
}
