import { fighterNamed, GM } from '../../../core/fighters.ts';
import { seededRandom } from '../../../core/random.ts';
import { type Pick, samePick, type View } from '../../../core/ruleset.ts';
import { type PickRequest, requestsOf } from '../../../match/requests.ts';
import type { Question } from '../advice.ts';
import { rulesOf } from '../local-rules.ts';

const abilityOf = (pick: Pick | undefined): unknown =>
  pick && 'ability' in pick ? pick.ability : undefined;

/**
 * Plays a fighter's picks on a copy of the fight. If the ability that they use would then ask what
 * to spend or whom it reaches, this gives that question. Otherwise it gives null.
 */
export function askedAfter(fight: View, fighter: string, picks: readonly Pick[]): Question | null {
  const ruleset = rulesOf(fight);
  const ability = abilityOf(picks[0]);
  if (ruleset === undefined || ability === undefined) return null;
  let state = ruleset.imagine(fight, seededRandom(0));
  const asked = (): PickRequest | undefined => {
    const [request] = requestsOf(ruleset, state, ruleset.node(state), 0);
    return request?.type === 'pick' && request.fighter === fighter ? request : undefined;
  };
  for (const pick of picks) {
    if (!asked()?.options.some((option) => samePick(option.pick, pick))) return null;
    state = ruleset.apply(state, { picks: [pick] }).state;
  }
  const request = asked();
  if (request?.kind !== 'reach' && request?.kind !== 'pay') return null;
  if (abilityOf(request.options[0]?.pick) !== ability) return null;
  const after = ruleset.view(state, GM);
  // The copy has guessed at hidden HP, and a guess must not be shown.
  const fighters = after.fighters.map((one) =>
    fighterNamed(fight.fighters, one.name).hp === null ? { ...one, hp: null, maxHp: null } : one,
  );
  return { fight: { ...after, fighters }, request: { ...request, id: `ahead ${picks.length}` } };
}
