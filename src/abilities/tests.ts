import type { Rule, Test } from '../core/ability.ts';
import { isStanding } from '../core/fighters.ts';
import { hasAbility, holdingsOf } from './holdings.ts';
import type { Facts, Holder, Scene } from './state.ts';
import { testName } from './vocabulary.ts';

/** What a rule's tests are about. */
export interface Subject {
  readonly owner: Holder;
  readonly foe: Holder | undefined;
  readonly facts: Facts;
}

const isBloodied = ({ hp, maxHp }: Holder): boolean => 2 * hp <= maxHp;

function isSideHalved({ fighters }: Scene, owner: Holder): boolean {
  const side = fighters.filter(
    (fighter) => fighter.side === owner.side && (fighter.name === owner.name || !fighter.hidden),
  );
  return 2 * side.filter(isStanding).length <= side.length;
}

export function holds(scene: Scene, test: Test, subject: Subject): boolean {
  const { owner, foe, facts } = subject;
  switch (test) {
    case 'doubles':
    case 'ranged':
    case 'hidden':
      return facts[test] === true;
    case 'side-halved':
      return isSideHalved(scene, owner);
    case 'bloodied':
      return isBloodied(owner);
    case 'foe-bloodied':
      return foe !== undefined && isBloodied(foe);
    case 'free-hand':
      return holdingsOf(owner).freeHand;
  }
  if ('not' in test) return !holds(scene, test.not, subject);
  if ('face' in test) return facts.face !== undefined && test.face.includes(facts.face);
  if ('margin' in test) return (facts.margin ?? 0) >= test.margin;
  if ('chain' in test) return (facts.chain ?? 0) >= test.chain;
  if ('type' in test) return facts.type === test.type || (test.type === 'ranged' && !!facts.ranged);
  if ('has' in test) return hasAbility(scene.abilities, holdingsOf(owner), test.has);
  return foe !== undefined && hasAbility(scene.abilities, holdingsOf(foe), test.foeHas);
}

export const testsHold = (scene: Scene, rule: Rule, subject: Subject): boolean =>
  rule.if?.every((test) => holds(scene, test, subject)) ?? true;

/** Whether the tests hold, leaving aside those that read HP which must not show. */
export const testsMayHold = (
  scene: Scene,
  rule: Rule,
  subject: Subject,
  unread: readonly ('bloodied' | 'foe-bloodied')[],
): boolean =>
  rule.if?.every(
    (test) => unread.some((name) => name === testName(test)) || holds(scene, test, subject),
  ) ?? true;
