import { fighterNamed, GM } from '../../../core/fighters.ts';
import { at, sum } from '../../../core/lists.ts';
import { percent } from '../../../core/wording.ts';
import type { BloodGame } from '../../../rulesets/blood/game.ts';
import { blood } from '../../../rulesets/blood/index.ts';
import type { Assignment } from '../../../rulesets/blood/loadout.ts';
import type { SolvedDuel } from '../../../solve/solution.ts';
import { matters } from '../../ties.ts';
import type { Situation } from '../best-play/situations.ts';
import type { Lesson } from '../results.ts';

/** `attack` is how often best play takes the most Attack, of the rolls that force a trade-off. */
export interface BloodPlay extends Lesson {
  readonly ruleset: 'blood';
  readonly attack: number;
  readonly byHp: readonly {
    readonly hp: number;
    readonly foeHp: number;
    readonly attack: number;
  }[];
  readonly byRoll: readonly {
    readonly roll: string;
    readonly foeHp: number;
    readonly attack: number;
  }[];
}

/** A roll at which the most Attack costs some Defense or Aim, and the choice moves the odds. */
interface Dilemma {
  readonly hp: number;
  readonly foeHp: number;
  readonly foeDefense: number;
  /** Null with more than two dice, which fall in too many ways to chart. */
  readonly roll: string | null;
  /** How many times it would come up in the fights played. */
  readonly weight: number;
  /** The chance that best play takes the most Attack. */
  readonly attack: number;
}

/** Where best play puts the dice. Each turn that came up is weighed over all of its rolls. */
export function bloodHabits(
  solved: SolvedDuel<BloodGame>,
  situations: Iterable<Situation<BloodGame>>,
  fighter: string,
  foe: string,
): Pick<BloodPlay, 'attack' | 'byHp' | 'byRoll' | 'advice'> {
  const turns = new Map<string, { state: BloodGame['state']; times: number }>();
  for (const { state, node } of situations) {
    if (node.kind !== 'roll' || node.purpose !== 'attack' || node.fighter !== fighter) continue;
    const key = blood.key(state);
    turns.set(key, { state, times: 1 + (turns.get(key)?.times ?? 0) });
  }
  const dilemmas = [...turns.values()].flatMap(({ state, times }) =>
    dilemmasAt(solved, state, fighter, foe).map((each) => ({
      ...each,
      weight: each.weight * times,
    })),
  );
  return {
    attack: shareToAttack(dilemmas),
    byHp: grouped(dilemmas, ({ hp, foeHp }) => ({ hp, foeHp })),
    byRoll: grouped(
      dilemmas.filter(({ roll }) => roll !== null),
      ({ roll, foeHp }) => ({ roll: roll ?? '', foeHp }),
    ),
    advice: adviceFrom(dilemmas, fighter, foe),
  };
}

function dilemmasAt(
  solved: SolvedDuel<BloodGame>,
  state: BloodGame['state'],
  fighter: string,
  foe: string,
): Dilemma[] {
  const { hp } = fighterNamed(state.fighters, fighter);
  const { hp: foeHp } = fighterNamed(state.fighters, foe);
  const target = fighterNamed(blood.view(state, GM).fighters, foe);
  return (blood.outcomes?.(state) ?? []).flatMap(({ faces, weight }) => {
    const rolled = blood.apply(state, { faces }).state;
    const node = blood.node(rolled);
    if (node.kind !== 'decision') return [];
    const ways = node.asks[0].options.filter((pick) => pick.kind === 'assign');
    const most = Math.max(...ways.map(({ attack }) => attack));
    const bestOther = (some: Assignment[]): number =>
      Math.max(...some.map(({ aim, defense }) => aim ?? defense));
    if (bestOther(ways.filter(({ attack }) => attack === most)) === bestOther(ways)) return [];
    if (!matters(blood, solved, rolled, ways)) return [];
    const mix = at(solved.mixesAt(rolled), 0);
    return {
      hp,
      foeHp,
      foeDefense: target.defense + target.baseDefense,
      roll: faces.length === 2 ? faces.toSorted((a, b) => a - b).join(' and ') : null,
      weight,
      attack: sum(mix.filter((_, index) => at(ways, index).attack === most)),
    };
  });
}

function shareToAttack(dilemmas: readonly Dilemma[]): number {
  const total = sum(dilemmas.map(({ weight }) => weight));
  return total === 0 ? 1 : sum(dilemmas.map(({ weight, attack }) => weight * attack)) / total;
}

function grouped<Place extends object>(
  dilemmas: readonly Dilemma[],
  placeOf: (dilemma: Dilemma) => Place,
): (Place & { attack: number })[] {
  const groups = new Map<string, Dilemma[]>();
  for (const dilemma of dilemmas) {
    const key = JSON.stringify(placeOf(dilemma));
    const group = groups.get(key) ?? [];
    group.push(dilemma);
    groups.set(key, group);
  }
  return [...groups]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([, group]) => ({ ...placeOf(at(group, 0)), attack: shareToAttack(group) }));
}

function adviceFrom(dilemmas: readonly Dilemma[], fighter: string, foe: string): string[] {
  if (dilemmas.length === 0) return [`${fighter} never has to trade Attack for anything.`];
  const contrast = (one: string, other: string, isOne: (dilemma: Dilemma) => boolean): string[] => {
    const halves = [dilemmas.filter(isOne), dilemmas.filter((dilemma) => !isOne(dilemma))];
    if (halves.some((half) => half.length === 0)) return [];
    const [first, second] = halves.map((half) => percent(shareToAttack(half)));
    return [`${one}, that is ${first}; ${other}, ${second}.`];
  };
  const split = (measure: 'foeHp' | 'foeDefense', what: string): string[] => {
    const highest = dilemmas.reduce((most, dilemma) => Math.max(most, dilemma[measure]), 0);
    const half = Math.floor(highest / 2);
    const isLow = (dilemma: Dilemma): boolean => dilemma[measure] <= half;
    return contrast(`With ${what} at ${half} or less`, `above ${half}`, isLow);
  };
  return [
    `When the most Attack costs Defense or Aim, ${fighter} takes it ${percent(shareToAttack(dilemmas))} of the time.`,
    ...contrast('When behind in HP', 'when level or ahead', ({ hp, foeHp }) => hp < foeHp),
    ...split('foeHp', `${foe}'s HP`),
    ...split('foeDefense', `${foe}'s Defense`),
  ];
}
