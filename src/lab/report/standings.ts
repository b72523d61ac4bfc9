/** Entrants that meet one another, and which of them stand out. */
import { at } from '../../core/lists.ts';
import { type Figure, marginOf, meanOf, reversed } from './figure.ts';
import { LOPSIDED } from './thresholds.ts';
import type { Result } from './tournament.ts';

export interface Meeting {
  readonly foe: string;
  /** The entrant's own. */
  readonly score: Figure;
  readonly result: Result;
}

export interface Standing {
  readonly name: string;
  /** The mean of its meetings. */
  readonly score: Figure;
  /** From its worst to its best. */
  readonly meetings: readonly Meeting[];
}

/** The strongest first. Each entrant meets every other, or if there is a `panel`, each one of that. */
export async function standingsOf(
  entrants: readonly string[],
  meet: (first: string, second: string) => Promise<Result | undefined>,
  panel: readonly string[] = entrants,
): Promise<Standing[]> {
  const meetings = new Map(entrants.map((name): [string, Meeting[]] => [name, []]));
  const pairs = entrants.flatMap((first, place) =>
    entrants
      .slice(place + 1)
      .filter((second) => panel.includes(first) || panel.includes(second))
      .map((second) => [first, second] as const),
  );
  const results = await Promise.all(pairs.map(([first, second]) => meet(first, second)));
  for (const [place, result] of results.entries()) {
    if (result === undefined) continue;
    const [first, second] = at(pairs, place);
    const { score } = result;
    if (panel.includes(second)) meetings.get(first)?.push({ foe: second, score, result });
    if (panel.includes(first))
      meetings.get(second)?.push({ foe: first, score: reversed(score), result });
  }
  return [...meetings]
    .filter(([, own]) => own.length > 0)
    .map(([name, own]) => ({
      name,
      score: meanOf(own.map(({ score }) => score)),
      meetings: own.toSorted((a, b) => a.score.value - b.score.value),
    }))
    .sort((a, b) => b.score.value - a.score.value);
}

/**
 * How far above even an entrant surely is, or below 0 how far under. It must be so against all its
 * foes, and also without those that are `unlike` it or are greater outliers the other way.
 */
export function leadOf(
  { score, meetings }: Standing,
  field: readonly Standing[],
  tried: number,
  unlike: (foe: string) => boolean = () => false,
): number {
  const sign = Math.sign(score.value - 0.5);
  const lead = (figure: Figure): number => sign * (figure.value - 0.5);
  const outliers = field
    .filter((other) => -lead(other.score) > Math.max(LOPSIDED.by, lead(score)) + 1e-9)
    .map(({ name }) => name);
  const peers = meetings.filter(({ foe }) => !outliers.includes(foe) && !unlike(foe));
  const figures = peers.length > 0 ? [score, meanOf(peers.map((peer) => peer.score))] : [score];
  const sure = Math.min(...figures.map((figure) => lead(figure) - marginOf(figure, tried)));
  return sign * Math.max(0, sure);
}

/** How far from even an entrant scores, either way. */
export const distanceOf = ({ score }: Standing): number => Math.abs(score.value - 0.5);

/** The meeting in the middle, which shows an entrant as it usually fares. */
export const typical = ({ meetings }: Standing): Result =>
  at(meetings, Math.floor((meetings.length - 1) / 2)).result;
