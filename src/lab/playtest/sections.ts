/** A playtest in words, which the terminal, the saved page and the screen all share. */
import { capitalized, counted, listed, outOf100, percent } from '../../core/wording.ts';
import type { ChoiceUse, CostlyPick, Playtest, Prediction } from './results.ts';

export interface Section {
  readonly title: string;
  readonly sentences: readonly string[];
  /** It follows the sentences. */
  readonly table?: Table;
}

export interface Table {
  readonly header: readonly string[];
  /** The first cell of each names it. */
  readonly rows: readonly (readonly string[])[];
}

/** Fewer fights than this bear no conclusion about how the game is played. */
const FEW_FIGHTS = 10;
const BASIS = 'What it rests on';
const MOST = { changes: 3, names: 30 };

const tableOf = (header: string[], rows: string[][]): Pick<Section, 'table'> =>
  rows.length > 0 ? { table: { header, rows } } : {};

/** The sentence, unless there is nothing to count. */
const unlessNone = (count: number, sentence: string): string[] => (count > 0 ? [sentence] : []);

const were = (count: number, noun: string): string =>
  `${counted(count, noun)} ${count === 1 ? 'was' : 'were'}`;

const someOf = (names: readonly string[]): string =>
  names.length > MOST.names
    ? listed([...names.slice(0, MOST.names), `${names.length - MOST.names} more`])
    : listed(names);

function leftOutIn({ fights: { leftOut } }: Playtest): string[] {
  const reasons: [number, string][] = [
    [leftOut.repeated, 'a repeat of another, pick for pick and die for die'],
    [leftOut.otherRuleset, 'of another ruleset'],
    [leftOut.otherGame, 'of another game, with other classes, stats and pools'],
    [leftOut.noPerson, 'a fight in which no person had a choice to make'],
  ];
  return reasons.flatMap(([count, reason]) =>
    unlessNone(
      count,
      `${were(count, 'record')} left out, as ${count > 1 ? 'each' : 'it'} is ${reason}.`,
    ),
  );
}

function outdatedIn({ fights: { outdated }, changes }: Playtest): string[] {
  const more = changes.length - MOST.changes;
  return [
    ...unlessNone(
      outdated,
      `${were(outdated, 'fight')} played under an older or different version of the rulebook, and judged by the rules as they were played.`,
    ),
    ...changes.slice(0, MOST.changes).map((change) => `Changed since then – ${change}`),
    ...unlessNone(more, `${were(more, 'other thing')} changed too.`),
  ];
}

function goodPlayIn({ picks: { made, solved, sampled } }: Playtest): string[] {
  const ways = [
    ...unlessNone(solved, `solved exactly for ${counted(solved, 'pick')}`),
    ...unlessNone(sampled, `the smart bot’s for ${counted(sampled, 'pick')}`),
  ];
  const rest = made - solved - sampled;
  return [
    ...unlessNone(
      ways.length,
      `Good play is ${listed(ways)}. It sees no sealed pick and no hidden fighter. A record does not say whether HP was hidden, so HP is taken as seen.`,
    ),
    ...unlessNone(
      rest,
      `${were(rest, 'pick')} not set beside good play, either because a foe was out of sight or because there were too many different lineups to study. The most played lineups come first.`,
    ),
  ];
}

function basisOf(playtest: Playtest): Section {
  const { fights, picks } = playtest;
  const { unfinished, edited } = fights;
  const isFew = fights.counted < FEW_FIGHTS;
  const onlyPicks = 'There the picks count, but not the length or the result.';
  return {
    title: BASIS,
    sentences: [
      `This rests on ${isFew ? 'only ' : ''}${counted(fights.counted, 'fight')}, in which people made ${counted(picks.made, 'pick')}. Bots’ picks, forced picks and anything undone are not counted.`,
      ...(isFew
        ? ['That is too few to say how people play your game. It shows only what happened.']
        : []),
      ...leftOutIn(playtest),
      ...unlessNone(unfinished, `${were(unfinished, 'fight')} not finished. ${onlyPicks}`),
      ...unlessNone(
        edited,
        `${were(edited, 'fight')} changed by hand, as by an edit or a retreat. ${onlyPicks}`,
      ),
      ...outdatedIn(playtest),
      ...goodPlayIn(playtest),
    ],
  };
}

const KINDS: Partial<Record<ChoiceUse['kind'], (name: string) => string>> = {
  optional: (name) => `Use ${name}`,
  attack: (name) => (name === 'Attack' ? name : `Attack with ${name}`),
};

const nameOf = ({ kind, name }: ChoiceUse): string => KINDS[kind]?.(name) ?? name;

const rateOf = (times: number, { compared: { offered } }: ChoiceUse): string =>
  offered === 0 ? 'not known' : percent(times / offered);

function choicesOf({ choices }: Playtest): Section {
  const leanings = choices.flatMap((choice) => {
    const { leaning, compared } = choice;
    return leaning
      ? `People chose “${nameOf(choice)}” ${leaning} often than good play does: ${rateOf(compared.taken, choice)} of the time, against ${rateOf(compared.expected, choice)}.`
      : [];
  });
  return {
    title: 'How often each choice was taken',
    sentences:
      leanings.length > 0
        ? [...leanings, 'Any other gap is small, or could be luck.']
        : [
            'With this many fights, any gap between people and good play is small, or could be luck.',
          ],
    ...tableOf(
      ['Choice', 'Offered', 'People', 'Good play'],
      choices
        .filter(({ taken, compared }) => taken > 0 && compared.offered > 0)
        .map((choice) => {
          const { offered, taken, expected } = choice.compared;
          return [nameOf(choice), `${offered}`, rateOf(taken, choice), rateOf(expected, choice)];
        }),
    ),
  };
}

function slipInWords({ by, round, picked, better, cost, interval }: CostlyPick): string {
  const range = interval?.map((end) => outOf100(end)).join(' to ');
  const rival = better === picked ? 'the same on another target' : `“${better}”`;
  return `In round ${round}, ${by} chose “${picked}” over ${rival}. That lowered the chance to win by ${outOf100(cost)} in 100 (${range ? `sampled: ${range}` : 'exact'}).`;
}

function costlyOf({ costly, picks }: Playtest): Section {
  return {
    title: 'The picks that cost the most',
    sentences: [
      ...(costly.length > 0 ? costly.map(slipInWords) : ['No pick was shown to cost anything.']),
      ...unlessNone(
        picks.unlike,
        `The bot would have picked otherwise ${counted(picks.unlike, 'time')}. The two were played out for ${picks.playedOut} of those, and the costliest again on fresh dice.`,
      ),
    ],
  };
}

function untriedOf({ choices, absent }: Playtest): Section {
  const untried = choices.filter(({ taken }) => taken === 0);
  return {
    title: 'What nobody tried',
    sentences: [
      ...Object.entries(absent).flatMap(([kind, names]) =>
        unlessNone(names.length, `${capitalized(kind)} that no fight had: ${someOf(names)}.`),
      ),
      untried.length > 0
        ? 'These choices were offered, and never taken.'
        : 'Every choice that was offered was taken at least once.',
    ],
    ...tableOf(
      ['Choice', 'Offered', 'Good play'],
      untried.map((choice) => [
        nameOf(choice),
        `${choice.offered}`,
        rateOf(choice.compared.expected, choice),
      ]),
    ),
  };
}

interface Figure {
  readonly label: string;
  readonly below: string;
  readonly above: string;
  written(value: number): string;
}

const FIGURES: Readonly<Record<Prediction['figure'], Figure>> = {
  rounds: {
    label: 'Rounds in a fight',
    below: 'Fights were shorter than predicted',
    above: 'Fights were longer than predicted',
    written: (rounds) => rounds.toFixed(1),
  },
  people: {
    label: 'Won by people, against bots',
    below: 'People did worse against bots than good play does',
    above: 'People did better against bots than predicted',
    written: percent,
  },
  favourite: {
    label: 'Won by the favourite, among people',
    below: 'The favourite won less often than predicted',
    above: 'The favourite won more often than predicted',
    written: percent,
  },
};

function verdictOn({ figure, fights, real, interval: [low, high] }: Prediction): string[] {
  if (fights < FEW_FIGHTS || (low <= real && real <= high)) return [];
  return [
    `${FIGURES[figure][real < low ? 'below' : 'above']}, by more than luck is likely to explain.`,
  ];
}

function predictionsOf({ predictions }: Playtest): Section {
  const title = 'Lengths and results';
  if (predictions.length === 0) {
    return {
      title,
      sentences: ['No fight was played to its end unchanged, so none can be compared.'],
    };
  }
  const verdicts = predictions.flatMap(verdictOn);
  const isEnough = predictions.some(({ fights }) => fights >= FEW_FIGHTS);
  const otherwise = isEnough
    ? 'These fights show no sure difference from the prediction.'
    : 'There are too few fights to test the prediction.';
  return {
    title,
    sentences: [
      ...(verdicts.length > 0 ? verdicts : [otherwise]),
      'The same fights were simulated with good play in people’s places. Luck alone keeps the average of this many fights within the range, 95 times in 100. A draw counts as half a win.',
    ],
    ...tableOf(
      ['Figure', 'Fights', 'Real', 'Predicted', 'Range'],
      predictions.map(({ figure, fights, real, predicted, interval }) => {
        const { label, written } = FIGURES[figure];
        return [
          label,
          `${fights}`,
          written(real),
          written(predicted),
          interval.map(written).join(' to '),
        ];
      }),
    ),
  };
}

export function playtestSections(playtest: Playtest): Section[] {
  if (playtest.fights.counted > 0) {
    return [basisOf, choicesOf, costlyOf, untriedOf, predictionsOf].map((of) => of(playtest));
  }
  const none = 'There is no fight of this game in which a person made a pick.';
  return [{ title: BASIS, sentences: [none, ...leftOutIn(playtest)] }];
}
