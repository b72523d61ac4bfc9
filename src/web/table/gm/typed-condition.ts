/** What a condition that the game master types comes to: how long it may last, and its edit. */
import { ANY_TIMING, canAct, type Timing } from '../../../combat/abilities/spans.ts';
import { isScene } from '../../../combat/views.ts';
import type { Abilities, Rule } from '../../../core/ability.ts';
import { InputError } from '../../../core/errors.ts';
import { at, range } from '../../../core/lists.ts';
import { matchName } from '../../../core/names.ts';
import type { Edit } from '../../../core/ruleset.ts';
import { listed } from '../../../core/wording.ts';
import { abilitiesFor, broughtBy } from '../../builder/offered.ts';
import { notify } from '../../kit/notices.tsx';
import { definedIn, heldBy } from '../abilities.ts';
import { rulesOf } from '../local-rules.ts';
import type { TableSession } from '../session.ts';
import { skinOf } from '../skins.ts';

export interface Span {
  /** As the form holds it. */
  readonly value: string;
  readonly rounds?: number;
  readonly until?: 'turn';
}

/** After "until cured", the shortest comes first. */
const SPANS: readonly Span[] = [
  { value: '' },
  { value: 'next-turn', until: 'turn' },
  ...[...range(1, 10), 20, 100].map((rounds) => ({ value: String(rounds), rounds })),
];

/** A condition as it is being typed. An empty `span` lasts until it is cured. */
export interface TypedCondition {
  readonly name: string;
  readonly span: string;
}

export const NO_CONDITION: TypedCondition = { name: '', span: '' };

/** Every ability that the game master could give, and that this screen may show. */
export function workingConditions(session: TableSession): Abilities {
  const { fight } = session.snapshot.value.view;
  return rulesOf(fight) ? abilitiesFor(fight.ruleset, definedIn(session)) : {};
}

export const rulesNamed = (known: Abilities, name: string): readonly Rule[] | undefined =>
  known[matchName(name, Object.keys(known)) ?? ''];

function timingOf({ snapshot }: TableSession, fighter: string): Timing {
  const { fight } = snapshot.value.view;
  return {
    isActing: isScene(fight) && fight.work.actor === fighter,
    hasTurnLeft: skinOf(fight).hasTurnLeft?.(fight, fighter),
  };
}

/** The spans in which these rules can act for every one of `fighters`. */
export function spansFor(
  session: TableSession,
  rules: readonly Rule[],
  fighters: readonly string[],
): Span[] {
  const timings = [ANY_TIMING, ...fighters.map((fighter) => timingOf(session, fighter))];
  return SPANS.filter((span) => timings.every((timing) => canAct(rules, span, timing)));
}

/** The span that was picked. If the name typed since then needs longer, it is the next on offer. */
export function spanAmong(offered: readonly Span[], { span }: TypedCondition): Span {
  const picked = SPANS.findIndex(({ value }) => value === span);
  return SPANS.slice(picked).find((one) => offered.includes(one)) ?? at(SPANS, 0);
}

/** The edit that gives a condition to any of `fighters`, but for its `fighter`. */
export function afflicting(
  session: TableSession,
  typed: TypedCondition,
  fighters: readonly string[],
): Edit {
  const { name } = typed;
  const { view, abilities: defined } = session.snapshot.value;
  const { ruleset } = view.fight;
  if (rulesOf(view.fight) === undefined) {
    // Somebody's own ruleset may have no `give`, so the match keeps a label for it.
    const { rounds, until } = spanAmong(SPANS, typed);
    return { kind: 'condition', name, keepLonger: true, rounds, until: until && 'next-turn' };
  }
  const rules = rulesNamed(abilitiesFor(ruleset, defined), name);
  const { rounds, until } = spanAmong(spansFor(session, rules ?? [], fighters), typed);
  const abilities = rules
    ? broughtBy(ruleset, { give: name }, { abilities: defined }).abilities
    : { [name.trim()]: [] };
  return { kind: 'give', name, rounds, until, abilities };
}

/**
 * Those of `fighters` to whom such an edit would do anything. The game master is told of the rest,
 * who have the ability for good. Throws an InputError if that is all of them.
 */
export function whoCanTake(
  session: TableSession,
  edit: Edit,
  fighters: readonly string[],
): string[] {
  const { fight } = session.snapshot.value.view;
  const hasForGood = (fighter: string): boolean =>
    heldBy(fight, fighter).some(
      ({ name, source }) => source !== 'condition' && matchName(String(edit.name), [name]),
    );
  const having = edit.kind === 'give' ? fighters.filter(hasForGood) : [];
  const ability = matchName(String(edit.name), Object.keys(workingConditions(session)));
  const already = `${listed(having)} already ${having.length === 1 ? 'has' : 'have'} ${ability} for good.`;
  if (having.length === fighters.length) throw new InputError(already);
  if (having.length > 0) notify(already);
  return fighters.filter((fighter) => !having.includes(fighter));
}
