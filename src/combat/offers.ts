/**
 * The actions and defenses that a fighter may choose. No list of options may show another's HP, so
 * `foe-bloodied` is tested only once the choice is made.
 */
import { at, sum } from '../core/lists.ts';
import { NOBODY } from '../core/machine.ts';
import { attackerOf, targetOf } from './blow.ts';
import type {
  Fight,
  Fighter,
  LiveAbility,
  LiveRule,
  LiveTest,
  Move,
  Options,
  Terms,
} from './fight.ts';
import { canPay, canSpend, staminaOf } from './firing.ts';
import { rulesOf, usesLeft } from './holdings.ts';
import { ACTION, DEFENSE } from './moments.ts';
import { testsHold } from './rule-tests.ts';
import { hasMoment, later, newTask } from './tasks.ts';

const readsFoesHp = ({ readsHp }: LiveTest): boolean => readsHp === 'foe';
const readsAnyHp = ({ readsHp }: LiveTest): boolean => readsHp !== undefined;

function offerActions(
  fight: Fight,
  owner: Fighter,
  options: Options,
  skips: (test: LiveTest) => boolean,
): void {
  if (!hasMoment(fight, ACTION)) return;
  for (const rule of rulesOf(fight, owner, ACTION)) {
    if (usesLeft(owner, rule) <= 0 || !canPay(fight, owner, rule)) continue;
    if (!rule.namesFoe) {
      if (testsHold(fight, rule, owner, null, fight.blow, skips)) options.add(null, rule.id);
      continue;
    }
    for (const foe of owner.foes) {
      if (!foe.isInPlay) continue;
      if (testsHold(fight, rule, owner, foe, fight.blow, skips)) options.add(foe, rule.id);
    }
  }
}

/** `asker` is `other` where the answer shapes somebody else's options. */
export function hasAction(fight: Fight, owner: Fighter, asker: 'owner' | 'other'): boolean {
  let found = false;
  const add = (): void => {
    found = true;
  };
  offerActions(fight, owner, { add }, asker === 'owner' ? readsFoesHp : readsAnyHp);
  return found;
}

/** An ability's action, as a move. `taken` says what it does to the turn, before its rule fires. */
export const action = <T extends Terms>(
  taken: (fight: Fight<T>, fighter: Fighter<T>, rule: LiveRule) => void,
  isOpen?: (fight: Fight<T>, fighter: Fighter<T>) => boolean,
): Move<T> => ({
  offer(fight, fighter, options) {
    if (isOpen?.(fight, fighter) !== false) offerActions(fight, fighter, options, readsFoesHp);
  },
  pick({ roster }, fighter, target, id) {
    const { ability, place: rule } = at(roster.liveRules, id);
    const foe = target === fighter ? null : target.name;
    return { kind: 'action', ability: ability.name, rule, target: foe };
  },
  then(fight, fighter, target, id) {
    const rule = at(fight.roster.liveRules, id);
    const task = newTask('rule', fighter.place, target === fighter ? NOBODY : target.place);
    task.when = ACTION;
    task.rule = rule;
    later(fight, task);
    fight.watcher?.acts?.(fighter.place, false);
    taken(fight, fighter, rule);
  },
});

/** The defenses that the blow's target can pay for, with 1 stamina left to spend. */
export function defensesOf(fight: Fight, when: 'offered' | 'declared'): LiveAbility[] {
  if (!hasMoment(fight, DEFENSE)) return [];
  const [owner, foe] = [targetOf(fight), attackerOf(fight)];
  const skips = when === 'offered' ? readsFoesHp : undefined;
  const ready = rulesOf(fight, owner, DEFENSE).filter(
    (rule) =>
      usesLeft(owner, rule) > 0 &&
      canSpend(owner, rule) &&
      testsHold(fight, rule, owner, foe, fight.blow, skips),
  );
  const costOf = (ability: LiveAbility): number =>
    sum(ready.map((rule) => (rule.ability === ability ? rule.cost : 0)));
  return [...new Set(ready.map(({ ability }) => ability))].filter(
    (ability) => costOf(ability) < staminaOf(fight, owner),
  );
}
