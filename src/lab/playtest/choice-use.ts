/** How often people took each choice, beside how often good play takes it. */
import { sum } from '../../core/lists.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { pureMix } from '../../solve/duel.ts';
import { type ChoiceCount, ChoiceTally, choiceKey } from '../choices.ts';
import { toolsFor } from '../workbench/games.ts';
import type { Decision } from './fights.ts';
import type { Judged } from './good-play.ts';
import type { ChoiceUse } from './results.ts';

/** The chance that any choice at all is marked by luck alone. */
const FALSE_ALARM = 0.05;
/** A smaller gap between the two rates is not worth telling, however sure it is. */
const LEAST_GAP = 0.1;

type Compared = ChoiceUse['compared'];

const asTaken = ({ ask, option }: Decision): number[] => pureMix(ask.options.length, option);

function tally<Made extends Decision>(
  ruleset: Ruleset,
  decisions: readonly Made[],
  mixOf: (decision: Made) => readonly number[],
): Map<string, ChoiceCount> {
  const choices = new ChoiceTally(ruleset, toolsFor(ruleset.id).naming);
  for (const decision of decisions) choices.add(decision.ask, mixOf(decision));
  return new Map(choices.counts.map((count) => [choiceKey(count), count]));
}

const total = (fights: readonly Compared[]): Compared => ({
  offered: sum(fights.map(({ offered }) => offered)),
  taken: sum(fights.map(({ taken }) => taken)),
  expected: sum(fights.map(({ expected }) => expected)),
});

/**
 * One person's picks in one fight are much alike, so the evidence is counted in fights. The bound is
 * Hoeffding's, on the sum of each fight's gap, and is shared out among the choices that are tested.
 */
function leaningOf(fights: readonly Compared[], tested: number): ChoiceUse['leaning'] {
  const { offered, taken, expected } = total(fights);
  const gap = taken - expected;
  const scatter = Math.max(
    sum(fights.map((fight) => (fight.taken - fight.expected) ** 2)),
    expected * (1 - expected / offered),
  );
  const luck = Math.sqrt(2 * scatter * Math.log((2 * tested) / FALSE_ALARM));
  if (offered === 0 || Math.abs(gap) <= Math.max(luck, LEAST_GAP * offered)) return null;
  return gap > 0 ? 'more' : 'less';
}

/** Details, such as the amounts of a bid, are many, and read best side by side. */
function inReadingOrder(first: ChoiceCount, second: ChoiceCount): number {
  const details = Number(first.kind === 'detail') - Number(second.kind === 'detail');
  if (details !== 0) return details;
  return first.kind === 'detail'
    ? first.name.localeCompare(second.name, 'en', { numeric: true })
    : second.offered - first.offered;
}

/** `judged` has a list for each fight. */
export function choiceUses(
  ruleset: Ruleset,
  decisions: readonly Decision[],
  judged: readonly (readonly Judged[])[],
): ChoiceUse[] {
  const all = tally(ruleset, decisions, asTaken);
  const tallies = judged.map((some) => ({
    people: tally(ruleset, some, asTaken),
    goodPlay: tally(ruleset, some, ({ mix }) => mix),
  }));
  return [...all]
    .map(([key, count]) => {
      const fights = tallies.map(({ people, goodPlay }) => ({
        offered: people.get(key)?.offered ?? 0,
        taken: people.get(key)?.taken ?? 0,
        expected: goodPlay.get(key)?.taken ?? 0,
      }));
      return { ...count, compared: total(fights), leaning: leaningOf(fights, all.size) };
    })
    .sort(inReadingOrder);
}
