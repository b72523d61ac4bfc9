/** Positions in which paying for defense does not help, in a game where it is paid for. */
import { at, groupBy } from '../../core/lists.ts';
import { capitalized, counted } from '../../core/wording.ts';
import { type Chapter, found } from './chapter.ts';
import { type GameUnderStudy, showingOf } from './game.ts';
import type { Watched } from './tournament.ts';

/** One finding for each attack and the abilities that bear on it. */
export function judgeDefenses({ tools }: GameUnderStudy, watched: readonly Watched[]): Chapter {
  const positions = watched.flatMap((result) => {
    const position = result.course.habits.futileDefense;
    return position ? { ...position, result } : [];
  });
  const causeOf = ({ attack, abilities }: (typeof positions)[number]): string[] =>
    abilities.length > 0 ? [...abilities] : [attack];
  const groups = groupBy(positions, (position) => causeOf(position).join());
  const findings = [...groups.values()].map((alike) => {
    const position = at(alike, 0);
    const { attack, abilities, spend, before, after, result } = position;
    const blow = [attack, ...abilities].join(' with ');
    const less = spend === 1 ? 'nothing' : spend - 1;
    return found({
      kind: 'futile-defense',
      about: causeOf(position),
      grave: true,
      weight: 0.4,
      headline: `Paying for defense does not help against ${blow}`,
      detail: `the blow deals ${after.toFixed(2)} on average to a defender who spends ${spend}, and ${before.toFixed(2)} to one who spends ${less}. ${capitalized(`this came up in ${result.pairing.title}`)}${alike.length > 1 ? `, and in ${counted(alike.length - 1, 'other fight')}` : ''}.`,
      figure: `${after.toFixed(2)} damage`,
      exact: true,
      showing: showingOf(result.pairing),
      fight: result.scenario,
    });
  });
  return { findings, untried: [tools.defenseAudit?.().untried ?? false] };
}
