import { describeAbility } from '../../combat/abilities/sentences.ts';
import { withLibrary } from '../../content/tables/abilities.ts';
import { InputError, refuse } from '../../core/errors.ts';
import { capitalized } from '../../core/wording.ts';
import type { AbilityProposal, AbilitySweep, AbilityTuneJob, WorthJob } from '../abilities/jobs.ts';
import { type AbilityNumber, numbersOf } from '../abilities/numbers.ts';
import { finePoints, gainInWords } from '../abilities/words.ts';
import type { Chart } from '../charts/chart.ts';
import { parseAxis } from '../workbench/sweep/values.ts';
import { ABILITY, GAIN_HEADER, gainCells } from './ability-worth.ts';
import { words } from './inputs.ts';
import type { Job } from './job.ts';

const numbersIn = ({ terms, ability }: Partial<WorthJob>): AbilityNumber[] =>
  terms && ability ? numbersOf(ability, withLibrary(terms.ruleset, terms.abilities)) : [];

export const sweepAbilityJob: Job<'sweepAbility'> = {
  work: 'sweepAbility',
  command: {
    name: 'sweep',
    help: 'its worth as one of its numbers varies',
    examples: ['Brutal --vary attack=1..5'],
  },
  doing: 'Sweeping',
  inputs: {
    ability: ABILITY,
    vary: {
      flag: '--vary <number=values>',
      help: 'such as harm=1..4; without it, the numbers are listed',
      read(text) {
        const { setting, values } = parseAxis(text);
        return { number: setting, values: String(values) };
      },
      field(form, question) {
        const numbers = numbersIn(question).map(({ id, label }) => ({
          value: id,
          label: capitalized(label),
        }));
        return {
          number: form.choice('vary', 'Vary', numbers),
          values: form.text('values', 'Through', { placeholder: 'Those nearby' }),
        };
      },
    },
  },
  text: (sweep) => [
    [
      [capitalized(sweep.label), 'Points'],
      ...sweep.points.map((point) => [point.value, gainInWords(point)]),
    ],
    sweep.assumes,
  ],
  charts: (sweep) => [chartOf(sweep)],
};

const chartOf = ({ ability, number, label, points, assumes }: AbilitySweep): Chart => ({
  name: 'worth',
  title: `Worth of ${ability}: ${label}`,
  subtitle: assumes,
  table: [[number, ...GAIN_HEADER], ...points.map((point) => [point.value, ...gainCells(point)])],
  picture: {
    points: points.map(({ value, gain, interval }) => ({
      x: String(value),
      y: gain,
      series: '',
      interval: interval ?? undefined,
    })),
    xLabel: capitalized(label),
    yLabel: 'Points',
    format: finePoints,
    mark: 0,
  },
});

const UNITS = [
  { value: 'points', label: 'Points' },
  { value: 'hp', label: 'HP' },
];

/** Reads `10`, `10 points` or `2.5hp`. */
function worthIn(text: string): AbilityTuneJob['target'] | undefined {
  const [, figure, unit = ''] = /^\s*([+-]?\d*\.?\d+)\.?\s*(hp|points?|%)?\s*$/i.exec(text) ?? [];
  const number = Number(figure);
  if (!(Math.abs(number) <= 100)) return undefined;
  return unit.toLowerCase() === 'hp' ? { hp: number } : { gain: number / 100 };
}

export const tuneAbilityJob: Job<'tuneAbility'> = {
  work: 'tuneAbility',
  command: {
    name: 'tune',
    help: 'change its numbers until it has a chosen worth',
    examples: ['Brutal --target 1hp --out brutal.yaml'],
  },
  doing: 'Trying numbers',
  inputs: {
    ability: ABILITY,
    target: {
      flag: '--target <worth>',
      help: 'points of score, such as 10, or HP, such as 2.5hp',
      required: true,
      read: (text) =>
        worthIn(text) ?? refuse([], 'Give points of score, such as 10, or HP, such as 2.5hp.'),
      field(form, { encounter }) {
        const figure = form.text('target', 'Target', { usual: '10', required: true });
        const unit = encounter ? '' : form.choice('unit', 'Target in', UNITS, { abreast: true });
        const worth = worthIn(figure.replace('−', '-').replace(',', '.') + unit);
        if (!worth) form.hint('Give a number up to 100, such as 10 or 2.5.');
        return worth;
      },
    },
    tolerance: {
      flag: '--tolerance <points>',
      help: 'how near is near enough (default: 1)',
      read(text) {
        const worth = worthIn(text);
        if (worth && 'gain' in worth && worth.gain > 0) return worth.gain;
        throw new InputError('Give points of score above 0, such as 0.5.');
      },
    },
    locks: {
      ...words('--lock <number>', 'leave this number alone'),
      field(form, question) {
        const present = numbersIn(question).flatMap(({ id, label, value }) =>
          value === undefined ? [] : { value: id, label: `Keep “${label}” at ${value}` },
        );
        return form.toggles('keep', 'Keep some numbers as they are', present);
      },
    },
  },
  text: ({ message, answers, assumes }) => [
    message,
    ...answers.map((answer, index) =>
      [
        `${index + 1}. ${capitalized(answer.summary)}: ${gainInWords(answer)} points.`,
        ...rulesIn(answer),
      ].join('\n   '),
    ),
    assumes,
  ],
};

/** Each ability that an answer changes, with its new rules. */
export const rulesIn = ({ abilities }: AbilityProposal): string[] =>
  Object.entries(abilities).map(([name, rules]) => `${name}: ${describeAbility(rules)}`);
