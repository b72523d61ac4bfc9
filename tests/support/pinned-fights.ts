/** Replays the fights that release c9d331d stored. Their README gives the format. */
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { GM, Match, rulesets, seededRandom } from 'quillon';
import { openRecord } from '../../src/match/record.ts';
import { applyChanges, firstDifference } from './changes.ts';

export function* pinnedFights(file) {
  for (const line of brotliDecompressSync(readFileSync(file)).toString().trim().split('\n')) {
    yield JSON.parse(line);
  }
}

/** The sentence for a harm or a healing by the game master has since gained the faces of its dice. */
const asReleased = ({ source, event, text }) =>
  source === 'table' && event.dice
    ? text.replace(/, which rolled \d+(?:(?:,| and) \d+)*/, '')
    : text;

/** A view less the working notes of the release's interpreter, which no screen showed. */
function shownOf({ fight: { abilities, shots, ...fight }, ...view }) {
  const fighters = fight.fighters.map(({ holdings, abilities, used, ...fighter }) => ({
    ...fighter,
    guards: holdings?.guards ?? [],
    abilities: abilities ?? [],
    used: fight.ruleset === 'stamina' && used?.some(Boolean) ? used : [],
  }));
  const houseRules = abilities?.houseRules ?? [];
  return {
    ...view,
    fight: { ...fight, fighters, houseRules, shots: shots?.map(({ carries, ...shot }) => shot) },
  };
}

/** The log no longer says that a rule merely acts, and tells of a condition's end after its effects. */
const isRetold = ({ source, event: { kind, chosen, cost, changes } }) =>
  source === 'rules' &&
  (kind === 'ended' || (kind === 'fired' && !chosen && !cost && Object.keys(changes).length === 0));

/** These now say how much was regained, and whether any breath was. */
const isReworded = ({ event: { kind } }) => kind === 'healed' || kind === 'lull';

function comparable({ views, requests, result, events, lines }) {
  const both = (part) => ({ gm: part('gm'), player: part('player') });
  // The log now also says which attack the removal of a fighter has called off.
  const removes = events.gm.some(({ event }) => event.kind === 'removed');
  const isKept = (viewer, place) =>
    !isRetold(events[viewer][place]) &&
    !(removes && events[viewer][place].event.kind === 'called-off');
  return {
    views: both((viewer) => shownOf(views[viewer])),
    requests: requests.map(({ question, ...request }) => request),
    result,
    events: both((viewer) => events[viewer].filter((_, place) => isKept(viewer, place))),
    lines: both((viewer) =>
      lines[viewer].filter(
        (_, place) => isKept(viewer, place) && !isReworded(events[viewer][place]),
      ),
    ),
  };
}

/** What a match shows of one step. */
function showing(match, player, revision) {
  const lines = (viewer) => match.log(viewer, revision, revision)[0].lines;
  const [gmLines, playerLines] = [lines(GM), lines(player)];
  const both = (part) => ({ gm: gmLines.map(part), player: playerLines.map(part) });
  return {
    views: { gm: match.view(GM, revision), player: match.view(player, revision) },
    // A new match has already drawn its first lots, and nobody was asked anything before them.
    requests: revision === match.revision ? match.requests() : [],
    result: match.result,
    events: both(({ source, event }) => ({ source, event })),
    lines: both(asReleased),
  };
}

export const PARTS = ['views', 'requests', 'result', 'events', 'lines'];

/**
 * For each part of what was shown, the first step at which a replay differs. A step that no longer
 * replays counts as a difference in the part `steps`.
 */
export function differencesIn({ seed, record, player, shown }) {
  const found = new Map();
  let then = {};
  let revision = 0;
  const compare = (match) => {
    const { changes, ...told } = shown[revision];
    then = applyChanges(then, changes);
    const [expected, now] = [{ ...then, ...told }, showing(match, player, revision)].map(
      comparable,
    );
    for (const part of PARTS.filter((part) => !found.has(part))) {
      const difference = firstDifference(expected[part], now[part]);
      if (difference === null) continue;
      found.set(part, { part, seed, revision, ...difference, path: difference.path.join('.') });
    }
    revision++;
  };
  try {
    const { ruleset, scenario, steps } = openRecord(record, rulesets);
    const options = { random: seededRandom(0), steps };
    compare(new Match(ruleset, scenario, { ...options, steps: [] }));
    for (const _pause of Match.replay(ruleset, scenario, options, compare));
  } catch (error) {
    found.set('steps', { part: 'steps', seed, revision, error: error.stack });
  }
  return [...found.values()];
}
