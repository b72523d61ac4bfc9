/** A fighter's choices, for a person to read. */
import { percent } from '../../../core/wording.ts';
import { figure, type Table } from '../../charts/table.ts';
import type { ChoiceHabit, FighterHabits, Measure, RuleOfThumb } from '../results.ts';

/** A choice that is taken less often than this reads as 0%. */
const LEAST_SHARE = 0.005;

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

const timesInWords = (times: number): string => times.toFixed(times < 10 ? 1 : 0);

/** Such as `Osk (Axe + Shield)`. A fighter that is named for its weapons needs no more. */
export const titleOf = ({ fighter, weapons }: FighterHabits): string =>
  weapons.length === 0 || fighter.endsWith(weapons.join(' + '))
    ? fighter
    : `${fighter} (${weapons.join(' + ')})`;

/** Whether there is more to say than that it always attacks, in the one way that it has. */
export const hasChoices = ({ choices }: FighterHabits): boolean =>
  choices.filter(({ kind, share }) => kind !== 'move' || (share ?? 0) >= LEAST_SHARE).length > 1;

export const choiceTable = (habits: FighterHabits): Table => [
  [titleOf(habits), 'Taken when offered', 'Times a fight', 'Rule of thumb'],
  ...habits.choices.map(({ name, share, perFight, rule }) => [
    name,
    share === null ? { value: null, text: 'makes no difference' } : figure(share, percent),
    figure(perFight, timesInWords),
    rule ? ruleInWords(rule) : '',
  ]),
];

/** What stands out: a rule of thumb, and whatever it mostly does in place of attacking. */
export function adviceOn(habits: FighterHabits): string[] {
  const who = titleOf(habits);
  const sentenceOn = ({ kind, name, share, perFight, rule }: ChoiceHabit): string[] => {
    if (share === null || kind === 'detail') return [];
    const isInstead = kind === 'move' || kind === 'action';
    if (isInstead && share > 0.5) {
      const often = `${percent(share)} of the times that it can, or ${timesInWords(perFight)} times a fight`;
      return [`${who} picks ${name} ${often}${rule ? `: ${ruleInWords(rule)}` : ''}.`];
    }
    return rule && kind !== 'attack' ? [`${who} picks ${name} ${ruleInWords(rule)}.`] : [];
  };
  return habits.choices.flatMap(sentenceOn);
}
