/** What makes a match stall, as far as the habits of its fighters show. */
import { valueIn } from '../../core/described.ts';
import { at, indexOfBest } from '../../core/lists.ts';
import { counted, percent } from '../../core/wording.ts';
import type { Choice } from '../choices.ts';
import type { Watched } from './tournament.ts';

/** The share of a fighter's turns that a pick must take to be the cause: any pick, and one that may heal. */
const HABITUAL = { any: 0.4, healing: 0.1 };
/** Blows that take less than this share of a fighter's HP are too light to end a fight. */
const LIGHT_BLOW = 0.1;

export interface Cause {
  /** The same for stalls that have one cause. */
  readonly key: string;
  readonly words: string;
  /** Any that it names. */
  readonly abilities: readonly string[];
  /** If a pick causes it, the score of the side that makes it. */
  readonly reward?: number;
}

/** The suspect that is picked most, if it is picked often enough. */
function habitIn(
  { pairing, score, scenario, course: { habits } }: Watched,
  isSuspect: (choice: Choice) => boolean,
  least: number,
): Cause | undefined {
  const suspects = habits.choices.flatMap((counts, place) =>
    counts.filter(isSuspect).map((count) => ({
      ...count,
      place,
      // A pick that is seldom on offer cannot be what fills the rounds.
      share: count.taken / Math.max(count.offered, habits.rounds / 2),
    })),
  );
  const habit = suspects[indexOfBest(suspects, ({ share }) => share)];
  if (habit === undefined || habit.share < least) return undefined;
  const { name, place, taken, offered } = habit;
  const [first] = pairing.sides;
  const build = at(pairing.sides.flat(), place);
  const by = first.length > 1 || build.abilities ? 'one fighter' : build.name;
  const reward = place < first.length ? score.value : 1 - score.value;
  const gain = reward > 0.55 ? `, and so scores ${percent(reward)}` : '';
  const words = `The cause is ${name}, which ${by} picks ${percent(taken / offered)} of the times that it can${gain}.`;
  return {
    key: `pick ${name}`,
    words,
    reward,
    abilities: valueIn(scenario.abilities, name) ? [name] : [],
  };
}

export function causeOf(result: Watched): Cause {
  const { attacks, lost, healed, fights, rounds, firings } = result.course.habits;
  const isHealed = healed > lost / 2;
  const isBlunted = lost / attacks < LIGHT_BLOW * result.course.hp;
  const isShield = ({ kind, name }: Choice): boolean =>
    (kind === 'defense' || kind === 'optional') &&
    valueIn(result.scenario.abilities, name) !== undefined;
  const habit =
    (isBlunted && habitIn(result, isShield, HABITUAL.any)) ||
    (isHealed &&
      habitIn(result, ({ kind }) => kind === 'action' || kind === 'optional', HABITUAL.healing)) ||
    habitIn(result, ({ kind }) => kind === 'move' || kind === 'action', HABITUAL.any);
  if (habit) return habit;
  const [key, reason] = isHealed
    ? ['healing', `healing gives back ${percent(Math.min(1, healed / lost))} of the damage`]
    : isBlunted
      ? ['light blows', `an attack deals ${(lost / attacks).toFixed(1)} damage on average`]
      : [
          'few attacks',
          `the attacks stop coming, after ${Math.round(attacks / fights)} on average`,
        ];
  const busiest = firings[indexOfBest(firings, ([, times]) => times)];
  if (busiest === undefined || busiest[1] < HABITUAL.any * rounds)
    return { key, words: `No one pick causes it: ${reason}.`, abilities: [] };
  const [name, times] = busiest;
  const words = `The likely cause is ${name}, which works ${counted(Math.round(times / fights), 'time')} a fight: ${reason}.`;
  return { key: `${key} ${name}`, words, abilities: [name] };
}
