/** Counts the choices of some fighters, along with the HP and the round at which each is made. */
import { fighterNamed } from '../../../core/fighters.ts';
import { at, groupBy, sum } from '../../../core/lists.ts';
import type { Ask, Pick, Ruleset, State } from '../../../core/ruleset.ts';
import { type Choice, type ChoiceNaming, choiceKey, choiceOf, sharesOf } from '../../choices.ts';
import type { Group } from '../encounters/groups.ts';
import type { ChoiceHabit, Measure } from '../results.ts';
import { type Count, ruleOfThumb, shareOf, totalOf } from './rule-of-thumb.ts';

const KINDS: readonly Choice['kind'][] = [
  'attack',
  'action',
  'move',
  'optional',
  'defense',
  'detail',
];

interface Tally {
  readonly choice: Choice;
  /** The times that it was taken, whether or not that made any difference. */
  taken: number;
  readonly counts: Map<Measure, Map<number, Count>>;
}

/** The fighter that a pick is aimed at, or in a cede, that it lets go next. */
function targetOf(pick: Pick): string | undefined {
  const target = 'target' in pick ? pick.target : 'to' in pick ? pick.to : undefined;
  return typeof target === 'string' ? target : undefined;
}

export class ChoiceStudy {
  readonly #ruleset: Ruleset;
  readonly #naming: ChoiceNaming;
  readonly #followed: ReadonlyMap<string, string>;
  readonly #groupOf: ReadonlyMap<string, string>;
  /** By group, and then by choice. */
  readonly #tallies = new Map<string, Map<string, Tally>>();

  /** It follows those `shown`. A group counts as one, both as it chooses and as it is aimed at. */
  constructor(ruleset: Ruleset, naming: ChoiceNaming, shown: readonly Group[], all = shown) {
    const byMember = (groups: readonly Group[]): Map<string, string> =>
      new Map(groups.flatMap(({ name, members }) => members.map((member) => [member, name])));
    this.#ruleset = ruleset;
    this.#naming = naming;
    this.#followed = byMember(shown);
    this.#groupOf = byMember(all);
  }

  follows({ fighter, options }: Ask): boolean {
    return options.length > 1 && this.#followed.has(fighter);
  }

  /** Whether an ask is for one of the game's own details, such as a bid, and not an ability's. */
  isGameDetail({ options }: Ask): boolean {
    return this.#naming(at(options, 0))?.kind === 'detail';
  }

  /** `matters` is false where every option is as good as any other, so that the pick says nothing. */
  add(state: State, ask: Ask, mix: readonly number[], matters = true): void {
    const measures = matters ? measuresOf(state, ask.fighter) : [];
    const count = (choice: Choice, offered: number, taken: number): void => {
      const tally = this.#tallyOf(ask.fighter, choice);
      tally.taken += taken;
      for (const [measure, value] of measures) {
        const byValue = tally.counts.get(measure) ?? new Map<number, Count>();
        const before = byValue.get(value);
        byValue.set(value, totalOf([{ offered, taken }, ...(before ? [before] : [])]));
        tally.counts.set(measure, byValue);
      }
    };
    const choiceFor = (pick: Pick): Choice | null => choiceOf(this.#ruleset, pick, this.#naming);
    for (const { choice, share } of sharesOf(ask.options, mix, choiceFor)) count(choice, 1, share);

    // Whom a choice is aimed at is a choice of its own, which is offered as often as that is taken.
    const aimed = ask.options.flatMap((pick, place) =>
      targetOf(pick) === undefined ? [] : { pick, chance: at(mix, place) },
    );
    const subjectOf = (pick: Pick): string =>
      'ability' in pick ? String(pick.ability) : (choiceFor(pick)?.name ?? '');
    for (const [subject, some] of groupBy(aimed, ({ pick }) => subjectOf(pick))) {
      const [picks, chances] = [some.map(({ pick }) => pick), some.map(({ chance }) => chance)];
      if (sum(chances) === 0) continue;
      const whom = (pick: Pick): Choice => ({
        kind: 'detail',
        name: `${subject}: ${this.#groupOf.get(targetOf(pick) ?? '') ?? targetOf(pick)}`,
      });
      for (const { choice, share } of sharesOf(picks, chances, whom)) {
        count(choice, sum(chances), share);
      }
    }
  }

  #tallyOf(fighter: string, choice: Choice): Tally {
    const group = this.#followed.get(fighter) ?? fighter;
    const tallies = this.#tallies.get(group) ?? new Map<string, Tally>();
    const tally = tallies.get(choiceKey(choice)) ?? { choice, taken: 0, counts: new Map() };
    this.#tallies.set(group, tallies.set(choiceKey(choice), tally));
    return tally;
  }

  /** What a group did in so many fights, for each of its members. */
  habitsOf({ name, members }: Group, fights: number): ChoiceHabit[] {
    const habits = [...(this.#tallies.get(name)?.values() ?? [])].map(
      ({ choice, taken, counts }): ChoiceHabit => {
        const whole = totalOf([...(counts.get('round')?.values() ?? [])]);
        return {
          ...choice,
          offered: Math.round(whole.offered),
          share: whole.offered > 0 ? shareOf(whole) : null,
          perFight: taken / (fights * members.length),
          rule: ruleOfThumb(counts),
        };
      },
    );
    return habits.sort(
      (a, b) =>
        KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
        a.name.localeCompare(b.name, 'en', { numeric: true }),
    );
  }
}

/** Only in a duel is there one foe whose HP could be meant. */
function measuresOf(state: State, fighter: string): [Measure, number][] {
  const isOfTwo = state.fighters.length === 2;
  const foe = isOfTwo ? state.fighters.find(({ name }) => name !== fighter) : undefined;
  // Of two rules that tell as much, the earlier is given, and a round is the easiest to follow.
  const measures: [Measure, number][] = [
    ['round', state.round],
    ['hp', fighterNamed(state.fighters, fighter).hp],
  ];
  return foe ? [...measures, ['foeHp', foe.hp]] : measures;
}
