/**
 * The actions and defenses that a fighter may choose. No list of options may show another's HP,
 * so `foe-bloodied` is tested only once the choice is made.
 */
import { canTarget } from '../core/fighters.ts';
import { sum } from '../core/lists.ts';
import { abilitiesOf, holdingsOf, usesLeft } from './holdings.ts';
import type { ActionPick } from './picks.ts';
import { canPay } from './rules.ts';
import { type AbilityDraft, type Holder, rulesOf, type Scene } from './state.ts';
import { summaryOf } from './summary.ts';
import { type Subject, testsMayHold } from './tests.ts';
import { namesFoe } from './vocabulary.ts';

/** `asker` is `other` where the answer shapes somebody else's options. */
export function actionsOf(
  scene: Scene,
  owner: Holder,
  asker: 'owner' | 'other' = 'owner',
): ActionPick[] {
  const { abilities, fighters } = scene;
  if (!summaryOf(abilities.book).moments.has('action')) return [];
  const holdings = holdingsOf(owner);
  const unread = asker === 'owner' ? FOES_HP : ANY_HP;
  const actions: ActionPick[] = [];
  for (const ability of abilitiesOf(abilities, holdings)) {
    const rules = rulesOf(abilities, ability);
    rules.forEach((action, rule) => {
      if (action.when !== 'action' || !canPay(owner, action)) return;
      if (usesLeft(holdings, { ability, rule }, action) <= 0) return;
      const foes = namesFoe(action) ? fighters.filter((foe) => canTarget(owner, foe)) : [undefined];
      for (const foe of foes) {
        if (!testsMayHold(scene, action, { owner, foe, facts: {} }, unread)) continue;
        actions.push({ kind: 'action', ability, rule, target: foe?.name ?? null });
      }
    });
  }
  return actions;
}

const FOES_HP = ['foe-bloodied'] as const;
const ANY_HP = ['bloodied', 'foe-bloodied'] as const;

export function takeAction(abilities: AbilityDraft, fighter: string, pick: ActionPick): void {
  const { ability, rule, target: foe } = pick;
  abilities.queue.push({ kind: 'rule', fighter, ability, rule, foe });
}

/** The defenses that a target can pay for, with 1 stamina left to spend. */
export function defensesOf(scene: Scene, subject: Subject, when: 'offered' | 'declared'): string[] {
  const { abilities } = scene;
  if (!summaryOf(abilities.book).moments.has('defense')) return [];
  const holdings = holdingsOf(subject.owner);
  return abilitiesOf(abilities, holdings).filter((ability) => {
    const ready = rulesOf(abilities, ability).filter(
      (defense, rule) =>
        defense.when === 'defense' &&
        usesLeft(holdings, { ability, rule }, defense) > 0 &&
        testsMayHold(scene, defense, subject, when === 'offered' ? FOES_HP : []),
    );
    return (
      ready.length > 0 && sum(ready.map(({ cost = 0 }) => cost)) < (subject.owner.stamina ?? 0)
    );
  });
}
