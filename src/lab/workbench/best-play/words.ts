/** A fighter's choices, for a person to read. */
import { percent } from '../../../core/wording.ts';
import { figure, type Table } from '../../charts/table.ts';
import type { Choice } from '../../choices.ts';
import type { ChoiceHabit, FighterHabits, Measure, RuleOfThumb } from '../results.ts';

/** A choice that is taken less often than this reads as 0%. */
const LEAST_SHARE = 0.005;
/** A choice that is taken less often than this in a fight is no advice. */
const LEAST_ADVISED = 0.1;

export const HOW_COUNTED =
  'Each share is of the times that the pick was offered, less any at which the solver shows that no option would do better or worse.';

const AT_MOST: Readonly<Record<Measure, (threshold: number) => [low: string, high: string]>> = {
  hp: (hp) => [`at ${hp} HP or less`, 'above that'],
  foeHp: (hp) => [`with the foe at ${hp} HP or less`, 'above that'],
  round: (round) => [round === 1 ? 'in round 1' : `up to round ${round}`, 'after that'],
};

/** Such as `92% at 4 HP or less, and 3% above that`. */
function ruleInWords({ measure, threshold, atMost, above }: RuleOfThumb): string {
  const [low, high] = AT_MOST[measure](threshold);
  return `${percent(atMost)} ${low}, and ${percent(above)} ${high}`;
}

const timesInWords = (times: number): string =>
  times > 0 && times < 0.05 ? '<0.1' : times.toFixed(times > 0 && times < 10 ? 1 : 0);

export function labelOf({ kind, name }: Choice): string {
  if (kind === 'optional') return `Use ${name}`;
  return kind === 'attack' && name !== 'Attack' ? `Attack with ${name}` : name;
}

/** Less the amounts and targets that are never picked, which would hide the rest. */
export const worthListing = ({ choices }: FighterHabits): ChoiceHabit[] =>
  choices.filter(({ kind, share }) => kind !== 'detail' || (share ?? 0) >= LEAST_SHARE);

/** Such as `Osk (Axe + Shield)`. A fighter that is named for its weapons needs no more. */
export const titleOf = ({ fighter, weapons }: FighterHabits): string =>
  weapons.length === 0 || fighter.endsWith(weapons.join(' + '))
    ? fighter
    : `${fighter} (${weapons.join(' + ')})`;

/** Whether there is more to say than that it always attacks, in the one way that it has. */
export const hasChoices = ({ choices }: FighterHabits): boolean =>
  choices.filter(({ kind, share }) => kind !== 'move' || (share ?? 0) >= LEAST_SHARE).length > 1;

export const choiceTable = (habits: FighterHabits): Table => [
  [titleOf(habits), 'Offered', 'Taken', 'Times a fight', 'Rule of thumb'],
  ...worthListing(habits).map(({ offered, share, perFight, rule, ...choice }) => [
    labelOf(choice),
    figure(offered, (count) => count.toLocaleString('en-US')),
    share === null ? { value: null, text: 'makes no difference' } : figure(share, percent),
    figure(perFight, timesInWords),
    rule ? ruleInWords(rule) : '',
  ]),
];

/** What stands out: a rule of thumb, and whatever it mostly does in place of attacking. */
export function adviceOn(habits: FighterHabits): string[] {
  const who = titleOf(habits);
  const sentenceOn = (habit: ChoiceHabit): string[] => {
    const { kind, share, perFight, rule } = habit;
    if (share === null || kind === 'detail' || perFight < LEAST_ADVISED) return [];
    const name = `"${labelOf(habit)}"`;
    const isInstead = kind === 'move' || kind === 'action';
    if (isInstead && share > 0.5) {
      const often = `${percent(share)} of the times that it can, or ${timesInWords(perFight)} times a fight`;
      return [`${who} picks ${name} ${often}${rule ? `: ${ruleInWords(rule)}` : ''}.`];
    }
    return rule && kind !== 'attack' ? [`${who} picks ${name} ${ruleInWords(rule)}.`] : [];
  };
  return habits.choices.flatMap(sentenceOn);
}
