/** An item's action between fights. The kernel plays it, in a fight that goes no further. */
import { isRulePick } from '../combat/abilities/picks.ts';
import { describeRule } from '../combat/abilities/sentences.ts';
import { poolsOf } from '../combat/characters/pools.ts';
import type { Fight } from '../combat/fight.ts';
import { optionsAt } from '../combat/machine.ts';
import { action } from '../combat/offers.ts';
import { pickOf } from '../combat/requests.ts';
import { CombatState } from '../combat/saved.ts';
import { advance, takePicks, takeRoll } from '../combat/step.ts';
import { fighterAt } from '../combat/tasks.ts';
import type { Effect, Rule } from '../core/ability.ts';
import type { CharacterKeys } from '../core/character.ts';
import { valueIn } from '../core/described.ts';
import { rollDice } from '../core/dice.ts';
import { InputError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { at } from '../core/lists.ts';
import type { Random } from '../core/random.ts';
import type { Event, Pick, Ruleset } from '../core/ruleset.ts';
import type { Scenario, Sheet } from '../core/scenario.ts';
import { sheetAfter } from './party.ts';

/** An action that works between fights. */
export interface Use {
  /** Which of its ability's rules. */
  readonly rule: number;
  readonly text: string;
  /** The most of the party that its user picks. */
  readonly picks: number;
  /** The most that its user may choose to spend, or 0 if there is no such choice. */
  readonly spends: number;
}

const needsFight = ({ to = 'self', flee }: Effect): boolean =>
  flee === true || !['self', 'friend', 'friends'].includes(to);

function lasts(
  { heal, cure, give, rounds, until, gain = {} }: Effect,
  keys: CharacterKeys,
): boolean {
  const isKept = (pool: string): boolean =>
    ['partial', 'full', 'never'].includes(keys.pools?.[pool]?.refill ?? '');
  const hasNoEnd = give !== undefined && (rounds ?? until) === undefined;
  return (heal ?? cure) !== undefined || hasNoEnd || Object.keys(gain).some(isKept);
}

/** The actions that need no foe, and do something that is still there when the next fight starts. */
export const usesOf = (rules: readonly Rule[], sheet: Sheet, keys: CharacterKeys): Use[] =>
  rules.flatMap((rule, place) => {
    const { when, then, spend = {} } = rule;
    if (when !== 'action' || then.some(needsFight) || !then.some((one) => lasts(one, keys)))
      return [];
    const pool = poolsOf(keys, sheet).find(({ name }) => spend[name] === 'any');
    return {
      rule: place,
      text: describeRule(rule),
      picks: Math.max(...then.map(({ to, upTo = 0 }) => (to === 'friend' ? 1 : upTo))),
      spends: Math.min(LIMITS.spend, pool?.now ?? 0),
    };
  });

export const reachesAll = ({ then }: Rule): boolean =>
  then.some(({ to, upTo }) => to === 'friends' && upTo === undefined);

interface Choices {
  readonly ability: string;
  readonly rule: number;
  /** Whom it picks, by name. */
  readonly on: readonly string[];
  readonly spend: number;
}

/** Nobody else is asked, so any optional rule that the action sets off is declined. */
function isChosen(pick: Pick, { on, spend }: Choices): boolean {
  if (!isRulePick(pick)) return false;
  if (pick.kind === 'reach') return pick.target === null || on.includes(pick.target);
  return pick.kind === 'pay' ? pick.amount === spend : pick.kind === 'decline';
}

/** Runs a fight until no rule is in progress. */
function playOut(fight: Fight, choices: Choices, random: Random): void {
  for (advance(fight, true); fight.request !== null; advance(fight, true)) {
    const { dice, questions, fighters } = fight.request;
    if (dice) {
      takeRoll(fight, rollDice(dice.sides, random));
      continue;
    }
    const asked = fighterAt(fight, at(fighters, 0));
    const option = optionsAt(fight, 0).find((one) =>
      isChosen(pickOf(fight, asked, at(questions, 0), one), choices),
    );
    if (option === undefined)
      throw new InputError(`${choices.ability} cannot be used in that way.`);
    takePicks(fight, [option]);
  }
}

/** The first of a muster takes an action. `sheets` are those of all but its foe, afterwards. */
export function useItem(
  ruleset: Ruleset,
  muster: Scenario,
  choices: Choices,
  random: Random,
): { told: string[]; sheets: Sheet[] } {
  const company = muster.fighters.slice(0, -1);
  // A fight begins with any rolls for HP, so the foe's holds it up before a single rule has fired.
  const foe = { ...at(muster.fighters, company.length), hpDice: '1d2' };
  const fighters = [...company, foe].map((sheet) => ({ ...sheet, hidden: false }));
  const { state } = ruleset.start({ ...muster, fighters });
  if (!(state instanceof CombatState)) throw new InputError('This ruleset has no items.');
  const fight = state.open();
  const events: Event[] = [];
  fight.tell = (event) => events.push(event);
  fight.queue = fight.queue.filter(
    ({ kind, fighter }) => kind === 'hp' && fighter < company.length,
  );
  playOut(fight, choices, random);

  const [user, move, offered] = [fighterAt(fight, 0), action(() => {}), new Set<number>()];
  move.offer(fight, user, { add: (target, id = 0) => void (target ?? offered.add(id)) });
  const id = [...offered].find((one) => {
    const { ability, place } = at(fight.roster.liveRules, one);
    return ability.name === choices.ability && place === choices.rule;
  });
  if (id === undefined) throw new InputError(`${user.name} cannot use ${choices.ability} now.`);
  move.then(fight, user, user, id);
  playOut(fight, choices, random);

  const after = new CombatState(fight, state.ledger);
  return {
    told: events.filter(isNews).map((event) => ruleset.narrate(costless(event))),
    sheets: company.map((sheet) => ({
      ...sheetAfter(ruleset, after, sheet),
      hidden: sheet.hidden,
    })),
  };
}

/** What has no meaning outside a fight goes untold: its ranks, its end, and a passing condition. */
const isNews = (event: Event): boolean =>
  !['rank', 'end', 'guarding', 'stamina-changed'].includes(event.kind) &&
  (valueIn(event, 'rounds') ?? valueIn(event, 'until')) === undefined;

/** Every fight starts with full stamina, so what an action costs of it is not told. */
const costless = (event: Event): Event & { cost?: number } =>
  event.kind === 'fired' ? { ...event, cost: 0 } : event;
