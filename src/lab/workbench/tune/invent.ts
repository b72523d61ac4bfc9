import { rowsOf } from '../../../core/described.ts';
import { within } from '../../../core/errors.ts';
import { at, indexOfBest } from '../../../core/lists.ts';
import { matchName } from '../../../core/names.ts';
import { name as nameShape, parseShape } from '../../../core/shapes.ts';
import { finePercent } from '../../../core/wording.ts';
import { openArena } from '../arena.ts';
import { scorerFor } from '../assess/scorer.ts';
import { toolsFor } from '../games.ts';
import type { Host, InventJob, Weapon } from '../jobs.ts';
import type { Proposal, Tuning } from '../results.ts';
import { withValues } from '../weapons/cells.ts';
import { draftTable, fitsWishes } from './draft-table.ts';
import { goalInWords } from './goal.ts';
import { propose, tableInWords } from './proposal.ts';
import { nearestOf, search, type Trial } from './search.ts';
import { confine, searchSpaceOf, type Values } from './search-space.ts';
import { answersWanted, choose, objectiveFor, TABLES_TRIED } from './tune.ts';
import { parseWishes } from './wishes.ts';

/** A draft's open rows are scaled by up to this factor, either way. */
const MOST_POWER = 3;
const HALVINGS = 6;
/** The most that the search moves any cell of a draft. */
const REACH = 2;
/** Any table that fits will do, however far from the draft, so the search is narrow. */
const BREADTH = 4;

/** Makes a new weapon that fits a description and has a target score. */
export function invent(job: InventJob, host: Host = {}): Tuning {
  const { onProgress, scores = new Map() } = host;
  const arena = openArena(job.terms, { ...host, scores });
  const { description, ruleset, sample } = arena;
  const { wishing } = toolsFor(ruleset.id, 'make a weapon from words');
  const given = within(['weapon'], () => parseShape(nameShape, job.weapon));
  const name = matchName(given, Object.keys(arena.weapons)) ?? given;
  const wishes = parseWishes(job.description, wishing, description);
  const wanted = answersWanted(job);
  const scorer = scorerFor(arena, name, job.yardstick, { scores });
  const draftAt = (exponent: number): Weapon =>
    draftTable(wishing, wishes, sample, MOST_POWER ** exponent);
  const plain = draftAt(0);
  const accepts = (values: Values): boolean =>
    fitsWishes(wishing, withValues(description, plain, values), wishes);
  scorer.size?.([plain], TABLES_TRIED);
  const objective = { ...objectiveFor(arena, name, plain, scorer, job), accepts, breadth: BREADTH };

  let [weak, strong] = [-1, 1];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (weak + strong) / 2;
    if (scorer.score(draftAt(middle), name) < objective.target) weak = middle;
    else strong = middle;
  }
  // Whole numbers make the scale jump, so the target may lie between these two.
  const drafts = [draftAt(weak), draftAt(strong)];
  const table = at(
    drafts,
    indexOfBest(drafts, (draft) => -Math.abs(scorer.score(draft, name) - objective.target)),
  );
  const start = { table, score: scorer.score(table, name) };

  const space = searchSpaceOf(table, arena, { locked: new Set(), mayLevel: true });
  const approaches = [undefined, ...rowsOf(description, table)].map((only) =>
    confine(space, ({ row }) => (row === (only ?? row) ? REACH : 0)),
  );
  const trials = approaches.flatMap((approach, index) => {
    onProgress?.((index + 1) / (approaches.length + 1));
    return search(approach, objective);
  });
  const offer = ({ values, score }: Trial): Proposal => {
    const made = withValues(description, table, values);
    return {
      ...propose(description, table, made, score),
      summary: tableInWords(description, made),
    };
  };
  const found = choose(space, trials, objective, wanted).map(offer);
  const fitting = trials.filter(({ values }) => accepts(values));
  const reached = found.length > 0;
  const answers = reached
    ? found
    : [offer(nearestOf(fitting.length ? fitting : trials, objective))];
  const message = reached
    ? `${name} fits the description and scores ${goalInWords(objective)}.`
    : `No table was found that both fits the description and scores ${goalInWords(objective)}. ` +
      `The nearest scores ${finePercent(at(answers, 0).score)}. Ask for less, or change the target.`;
  const { target, tolerance } = objective;
  const { exact, assumes } = scorer;
  return { weapon: name, start, target, tolerance, reached, answers, message, exact, assumes };
}
