import { at, range, sum } from '../../core/lists.ts';
import { counted, decimal, finePercent, uncertain } from '../../core/wording.ts';
import { calledOffNote } from '../../lab/called-off.ts';
import type { Interval } from '../../lab/interval.ts';
import type { Dullness, FightLength, Simulation } from '../../lab/simulation.ts';
import { columns } from '../output.ts';

export interface Run extends Simulation {
  readonly seed: number;
  readonly interrupted: boolean;
}

const MOST_BARS = 12;
const LONGEST_BAR = 30;

const whole = (number: number): string => number.toLocaleString('en');

const chance = (share: number): string => finePercent(uncertain(share));

const span = ([low, high]: Interval, write: (end: number) => string): string =>
  `${write(low)} to ${write(high)}`;

export const describeSoFar = ({ fights, score }: Simulation): string =>
  `${counted(fights, 'fight')}, score ${decimal(uncertain(score), 3)}. Ctrl-C stops here.`;

export const describeSimulation = (run: Run, maxRounds?: number): string =>
  [headline(run), results(run, maxRounds), lengths(run), fighters(run), dullness(run)].join('\n\n');

function headline({ fights, seed, interrupted, score, interval, sides }: Run): string {
  const write = (figure: number): string => decimal(uncertain(figure), fights < 1e6 ? 3 : 4);
  return [
    `${interrupted ? 'Stopped after ' : ''}${counted(fights, 'fight')} among bots, with seed ${seed}.`,
    `Score for ${at(sides, 0).side}: ${write(score)} (95% interval ${span(interval, write)})`,
  ].join('\n');
}

function results({ sides, wins, draws, fights, calledOff }: Run, maxRounds?: number): string {
  const table = columns([
    ['Side', 'Wins', 'Rate', '95% interval'],
    ...sides.map(({ side, winRate, interval }) => [
      side,
      whole(wins[side] ?? 0),
      chance(winRate),
      span(interval, chance),
    ]),
  ]);
  if (draws === 0) return table;
  const why =
    maxRounds === undefined || calledOff === 0
      ? calledOffNote(calledOff / fights)
      : [`${whole(calledOff)} called off, with a limit of ${counted(maxRounds, 'round')}.`];
  return [table, `${counted(draws, 'draw')} (${chance(draws / fights)}).`, ...why].join('\n');
}

function lengths({ length, fights, rolls, decisions }: Run): string {
  const groups = groupLengths(length);
  const most = Math.max(...groups.map((group) => group.fights));
  const bars = groups.map((group) => [
    group.label,
    finePercent(group.fights / fights),
    '#'.repeat(Math.round((LONGEST_BAR * group.fights) / most)),
  ]);
  const effort = `${rolls.toFixed(1)} rolls and ${decisions.toFixed(1)} decisions`;
  return [
    `The average fight takes ${length.mean.toFixed(1)} rounds, ${effort}.`,
    columns([['Rounds', 'Fights'], ...bars]),
  ].join('\n');
}

/** Groups of equal width, but for the last, which takes in a long thin tail. */
function groupLengths(length: FightLength): { label: string; fights: number }[] {
  const { shortest, p90, longest, histogram } = length;
  const width = Math.ceil((p90 - shortest + 1) / (MOST_BARS - 2));
  const count = Math.min(MOST_BARS, Math.ceil((longest - shortest + 1) / width));
  return range(1, count).map((group) => {
    const from = shortest + (group - 1) * width;
    const to = group === count ? longest : from + width - 1;
    const within = histogram.filter(({ rounds }) => rounds >= from && rounds <= to);
    const label = from === to ? String(from) : `${from}-${to}`;
    return { label, fights: sum(within.map(({ fights }) => fights)) };
  });
}

function fighters(run: Run): string {
  const ifAny = (cell: string): string[] =>
    run.fighters.some(({ actions }) => actions > 0) ? [cell] : [];
  return columns([
    ['Fighter', 'Side', 'Attacks', ...ifAny('Other actions'), 'Deals', 'Takes', 'Goes down'],
    ...run.fighters.map(({ name, side, attacks, actions, dealt, taken, down }) => [
      name,
      side,
      attacks.toFixed(1),
      ...ifAny(actions.toFixed(1)),
      dealt.toFixed(1),
      taken.toFixed(1),
      chance(down),
    ]),
  ]);
}

function dullness(run: Run): string {
  const shots = (...cells: string[]): string[] => (run.dullness.lostShots > 0 ? cells : []);
  const row = (name: string, figures: Dullness): string[] => [
    name,
    figures.actionsPerRound.toFixed(2),
    finePercent(figures.shutOut),
    finePercent(figures.futileAttacks),
    finePercent(figures.downBeforeActing),
    finePercent(figures.downInOneBlow),
    ...shots(finePercent(figures.lostShots), finePercent(figures.spoiledShots)),
  ];
  return columns([
    [
      '',
      'Actions',
      'Rounds',
      'Attacks that',
      'Down before',
      'Down in',
      ...shots('Lost', 'Spoiled'),
    ],
    [
      'Dullness',
      'a round',
      'shut out',
      'do nothing',
      'acting',
      'one blow',
      ...shots('shots', 'shots'),
    ],
    ...run.fighters.map((fighter) => row(fighter.name, fighter)),
    row('(all)', run.dullness),
  ]);
}
