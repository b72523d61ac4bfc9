import { Match, makeRecord, parseScenario, playBots, rulesets, seededRandom } from 'quillon';

/**
 * The record of a fight in which `choose` answers for every fighter that has no bot, as a person
 * would. It is given the request and the match, and by default picks at random.
 */
export function recordOf(data, { seed = 0, choose = undefined, mostAnswers = Infinity } = {}) {
  const { ruleset, scenario } = parseScenario(data, rulesets);
  const random = seededRandom(seed);
  const match = new Match(ruleset, scenario, { random });
  for (let answers = 0; answers < mostAnswers; answers++) {
    playBots(match);
    const request = match.requests().find(({ answered }) => !answered);
    if (!request) break;
    const chosen = request.type === 'pick' ? choose?.(request, match) : 0;
    match.answer(request.id, { option: chosen ?? random.below(request.options.length) });
  }
  return makeRecord(match);
}
