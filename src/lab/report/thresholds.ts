/** What the report counts as a fault. A score or a gain is a share of 1, so 0.1 is ten points. */
import { counted, percent, points } from '../../core/wording.ts';

/** How far from even a class or a weapon must be. */
export const LOPSIDED = { by: 0.1, gravely: 0.2, overwhelmingly: 0.3 };
/** The gain of an ability that is too strong: twice the game's median, within `least` and `most`. */
export const STRONG_GAIN = { least: 0.3, most: 0.4, overwhelming: 0.45 };
/** A gain that is too small: in a duel, and for each holder in a crowd. */
export const WEAK_GAIN = { duel: 0.01, crowd: 0.02 };
/** What a combination gains beyond the sum of its parts. */
export const EXCESS = { least: 0.1, grave: 0.2 };
/** Smart bots have been seen to miss the solved score of a duel by about this much. */
export const BOTS_ERROR = 0.1;
/** The share of its offers for a choice that is never taken, and what its sample must rule out. */
export const RARE = { share: 0.01, ruledOut: 0.03, inAnyOneMatch: 0.1 };
/** Lengths are multiples of the usual one. `tail` is the length of the longest tenth of the fights. */
export const STALL = { draws: 0.05, length: 5, tail: 10, graveDraws: 0.25, graveLength: 20 };
/** The chance that luck alone gives any sampled finding of one kind. */
export const FALSE_ALARM = 0.01;
export const FIGHTS = { usual: 2_000, party: 600 };

const outside = (by: number): string => `outside ${percent(0.5 - by)} to ${percent(0.5 + by)}`;

export const METHOD: readonly string[] = [
  'A score is the chance to win plus half the chance of a draw, and a point is one in a hundred of it.',
  `A class or a weapon is too strong or too weak ${outside(LOPSIDED.by)}, and gravely ${outside(LOPSIDED.gravely)}. ` +
    'One that is so only because of a greater outlier is not reported.',
  'Classes of one level meet in duels, and in parties of three that differ only in them. Either can ' +
    `give a finding. Duels do not if the party surely leans the other way, unless the class wins over ${percent(0.5 + LOPSIDED.overwhelmingly)} of them, ` +
    'and they are grave only if it surely leans the same way. A class that helps its friends or fights from the back rank is never ' +
    'called weak for its duels.',
  `An ability is too strong if it gains one of two like fighters ${points(STRONG_GAIN.most)}, or ` +
    `${points(STRONG_GAIN.least)} and twice the median of the others, or ${points(STRONG_GAIN.overwhelming)} in a crowd. If a class teaches it, that class must be too strong as well, unless it gains any fighter ${points(STRONG_GAIN.overwhelming)}. ` +
    `It is too weak if it gains under ${points(WEAK_GAIN.duel)} in every duel tried, and nothing that shows in a crowd. If no duel of it is solved, it must surely gain under ${points(WEAK_GAIN.crowd)} for each holder in the crowd.`,
  `A combination gains ${points(EXCESS.least)} more than the sum of its parts, and is grave at ${points(EXCESS.grave)}. ` +
    `One that cannot be solved must gain ${points(BOTS_ERROR)} more again, since bots can misplay by that much.`,
  `"Never" and "always" are within ${percent(RARE.share)} of the times offered.`,
  `A stall is ${percent(STALL.draws)} of draws, a mean length ${STALL.length} times the usual one, or a tenth of the fights ` +
    `${STALL.tail} times as long. It is grave at ${percent(STALL.graveDraws)} of draws or ${STALL.graveLength} times the length between unlike fighters, or if a pick causes it.`,
  `Duels are solved for best play where that is quick. The rest is sampled among smart bots, which in a crowd weigh fewer rolls than usual, on common dice: ` +
    `${counted(FIGHTS.usual, 'fight')} for a duel or a crowd, and ${FIGHTS.party} for two parties or a build. A sampled figure must pass its ` +
    `threshold by a margin that grows with the number of things tried, so that the dice give a finding of any one kind in under ${percent(FALSE_ALARM)} of reports. ` +
    'Bots learn each fight afresh, which can move a score by several points more, so a class that stands out in a party is played twice.',
];
