import { shareCell } from '../charts/table.ts';
import { toolsFor } from '../workbench/games.ts';
import type { Proposal, Tuning } from '../workbench/results.ts';
import { worthOffering } from '../workbench/tune/proposal.ts';
import { count, share, word, words } from './inputs.ts';
import type { Job, Text } from './job.ts';

const GOAL = {
  target: share('--target <score>', "0.5 by default, or an encounter's average weapon"),
  tolerance: share('--tolerance <score>', 'how near will do: 0.02 by default, or 0.05 for a class'),
  answers: count('--answers <number>', 'the most to offer: 3 by default', 10),
};

function inWords(
  { weapon, answers, message, assumes, reached }: Tuning,
  offered: readonly Proposal[],
): Text {
  const rows = offered.map((answer) => [
    reached ? answers.indexOf(answer) + 1 : 'Nearest',
    shareCell(answer.score),
    answer.summary,
  ]);
  return [message, rows.length > 0 ? [['Answer', 'Score', weapon], ...rows] : [], assumes];
}

export const tuneJob: Job<'tune'> = {
  work: 'tune',
  command: {
    name: 'weapon',
    help: "find the smallest change to a weapon's table, or to a class's levels (the default)",
    examples: ['Dagger --lock attack.6 --out dagger.yaml'],
    isDefault: true,
  },
  doing: 'Trying tables',
  inputs: {
    weapon: word('<name>', 'a weapon, or a class of the --rulebook; "Knight 2" tunes one level'),
    ...GOAL,
    target: { ...GOAL.target, field: (form) => form.share('target', 'Target, in %') },
    locks: words('--lock <cell>', "keep this, such as attack.6, defense, cost or a class's hp"),
  },
  text: (tuning) => inWords(tuning, worthOffering(tuning)),
};

export const inventJob: Job<'invent'> = {
  work: 'invent',
  command: {
    name: 'new',
    help: 'make a fair weapon from a description',
    examples: ['Flail "swingy attack, low defense"'],
  },
  doing: 'Trying tables',
  inputs: {
    weapon: word('<name>', 'what to call it'),
    description: {
      flag: '<description...>',
      help: 'such as "swingy attack, low defense" or "cheap, steady damage"',
      read: (text, earlier) => (earlier === undefined ? text : `${earlier} ${text}`),
      field(form, { terms }) {
        const { example, phrases } = toolsFor(terms?.ruleset ?? '').wishing;
        return form.text('feel', 'How it should feel', {
          placeholder: example,
          required: true,
          phrases,
        });
      },
    },
    ...GOAL,
  },
  text: (tuning) => inWords(tuning, tuning.answers),
};

export const balanceJob: Job<'balance'> = {
  work: 'balance',
  command: {
    name: 'armory',
    help: 'balance weapons against one another',
    examples: ['--weapons armories/homebrew.csv --out balanced.yaml'],
  },
  doing: 'Tuning',
  inputs: {
    weapons: words(
      '[weapon...]',
      'these against each other alone; by default, all in --weapons or the starters',
    ),
    opponents: words('--against <loadout>', 'meet only this, such as "Axe + Shield"'),
    tolerance: {
      ...share('--tolerance <score>', 'how far from 0.5 a score may be: 0.05 by default'),
      field: (form) =>
        form.share('margin', 'Points either side of 50%', { usual: 0.05, most: 0.25 }),
    },
    locks: words('--lock <cell>', 'keep this, such as Axe, Axe.attack.6 or defense'),
  },
  text({ message, reports, assumes }) {
    const rows = reports.map(({ name, before, score, summary }) => [
      name,
      shareCell(before),
      shareCell(score),
      summary,
    ]);
    return [message, [['Weapon', 'Before', 'After', 'Change'], ...rows], assumes];
  },
};
