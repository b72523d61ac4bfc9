import { factsKey } from '../../abilities/key.ts';
import { wordsInPlay } from '../../abilities/summary.ts';
import { unwrap } from '../../abilities/vocabulary.ts';
import type { Moment, Rule } from '../../core/ability.ts';
import type { Shortcut } from '../../core/hints.ts';
import type { StaminaGame } from './game.ts';
import { bandOf, LEAST_MARGIN_TO_KEEP } from './margin.ts';
import type { StaminaState } from './state.ts';

/** The moments at which a blow still knows its margin. */
const IN_A_BLOW: readonly Moment[] = ['attack', 'attacked', 'hit', 'struck', 'miss', 'missed'];
/** With more ways than this for rules to shift a margin, few margins are alike. */
const MOST_SHIFTS = 16;

/** For the solver: an exchange's two dice as one roll, by what the attacker adds beyond its target. */
export function diceShortcuts(from: StaminaState): (edge: number) => Shortcut<StaminaGame> {
  const { die, bands } = from.options;
  const words = wordsInPlay(from);
  const likeness = marginLikeness(Object.values(from.abilities?.book ?? {}).flat(), bands);
  const readsFaces = words.tests.has('face') || words.tests.has('doubles');
  const ids = new Map<string, number>();
  const shortcuts = new Map<number, Shortcut<StaminaGame>>();

  function shortcutAt(edge: number): Shortcut<StaminaGame> {
    const kinds = new Map<number, { face: number; other: number; ways: number }>();
    const count = (face: number, other: number, ways: number): void => {
      const key = `${likeness(edge + face - other)} ${factsKey({ face, doubles: face === other }, words)}`;
      const id = ids.get(key) ?? ids.size;
      const kind = kinds.get(id) ?? { face, other, ways: 0 };
      kind.ways += ways;
      ids.set(key, id);
      kinds.set(id, kind);
    };
    for (let difference = 1 - die; difference < die; difference++) {
      const [lowest, ways] = [1 + Math.max(0, difference), die - Math.abs(difference)];
      if (!readsFaces) count(lowest, lowest - difference, ways);
      else for (let face = lowest; face < lowest + ways; face++) count(face, face - difference, 1);
    }
    return {
      results: [...kinds].map(([id, { face, other }]) => ({
        id,
        answers: [{ faces: [face] }, { faces: [other] }],
      })),
      rolls: [...kinds.values()].map(({ ways }, place) => ({
        weight: ways / die ** 2,
        results: [place],
      })),
    };
  }

  return (edge) => {
    const shortcut = shortcuts.get(edge) ?? shortcutAt(edge);
    shortcuts.set(edge, shortcut);
    return shortcut;
  };
}

/** Margins are alike if, however rules shift them, they fall in one band and pass the same tests. */
function marginLikeness(
  rules: readonly Rule[],
  bands: readonly number[],
): (margin: number) => string {
  const shifts = shiftsOf(rules);
  // A blow that waits for a roll or a pick is a state, whose key has the margin itself.
  if (shifts === undefined || rules.some(mayHoldUpBlow)) return String;
  const tested = rules
    .flatMap((rule) => rule.if ?? [])
    .map((test) => unwrap(test).test)
    .flatMap((test) => (typeof test === 'object' && 'margin' in test ? test.margin : []));
  const kindOf = (margin: number): string =>
    `${bandOf(margin, bands)}${[LEAST_MARGIN_TO_KEEP, ...tested].map((least) => margin >= least)}`;
  return (margin) => shifts.map((shift) => kindOf(margin + shift)).join();
}

const mayHoldUpBlow = ({ when, optional, check, then }: Rule): boolean =>
  IN_A_BLOW.includes(when) &&
  (optional === true ||
    check !== undefined ||
    then.some(({ damage }) => typeof damage === 'string'));

/** Every sum that these rules might add to a margin; undefined if there are too many. */
function shiftsOf(rules: readonly Rule[]): number[] | undefined {
  let shifts = [0];
  for (const { attack = 0, defense = 0 } of rules.flatMap(({ then }) => then)) {
    if (typeof attack === 'string') return undefined;
    shifts = [...new Set(shifts.flatMap((shift) => [shift, shift + attack - defense]))];
    if (shifts.length > MOST_SHIFTS) return undefined;
  }
  return shifts;
}
