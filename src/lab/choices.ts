/** Options as a designer thinks of them, whoever they are aimed at, and how often each is taken. */
import { isAbilityPick, labelAbilityPick } from '../combat/abilities/picks.ts';
import { at } from '../core/lists.ts';
import type { Ask, Pick, Ruleset } from '../core/ruleset.ts';
import { capitalized } from '../core/wording.ts';

export interface Choice {
  /** `move` is any other use of a turn, and `detail` any other pick within one, such as an amount. */
  readonly kind: 'action' | 'optional' | 'defense' | 'attack' | 'move' | 'detail';
  /** An ability, a weapon, or words such as `Wait` or `Bid: Spend 2`. */
  readonly name: string;
}

export interface ChoiceCount extends Choice {
  /** The times that it could be taken, and something else could too. */
  readonly offered: number;
  readonly taken: number;
}

/** Names a game's own pick. Undefined leaves it to be named by its kind. */
export type ChoiceNaming = (pick: Pick) => Choice | undefined;

/** Null for the other answer to an optional rule, which is counted as that rule not being taken. */
export function choiceOf(ruleset: Ruleset, pick: Pick, naming?: ChoiceNaming): Choice | null {
  if (!isAbilityPick(pick)) {
    const kind = pick.kind === 'attack' ? 'attack' : 'move';
    return (
      naming?.(pick) ?? {
        kind,
        name: 'target' in pick ? capitalized(pick.kind) : ruleset.label(pick),
      }
    );
  }
  switch (pick.kind) {
    case 'action':
      return { kind: 'action', name: pick.ability };
    case 'accept':
      return { kind: 'optional', name: pick.ability };
    case 'decline':
      return null;
    case 'pay':
      return { kind: 'detail', name: `${pick.ability}: ${labelAbilityPick(pick)}` };
    case 'reach':
      return { kind: 'detail', name: `${pick.ability}: ${pick.target ? 'one' : 'nobody'} more` };
    case 'rank':
      return { kind: 'move', name: labelAbilityPick({ ...pick, target: null }) };
  }
}

export const choiceKey = ({ kind, name }: Choice): string => `${kind} ${name}`;

/** The chance with which each choice among some options is taken. None if they leave no choice. */
export function sharesOf(
  options: readonly Pick[],
  mix: readonly number[],
  choiceFor: (pick: Pick) => Choice | null,
): { choice: Choice; share: number }[] {
  const shares = new Map<string, { choice: Choice | null; share: number }>();
  options.forEach((pick, place) => {
    const choice = choiceFor(pick);
    const key = choice ? choiceKey(choice) : '';
    shares.set(key, { choice, share: (shares.get(key)?.share ?? 0) + at(mix, place) });
  });
  if (shares.size < 2) return [];
  return [...shares.values()].flatMap(({ choice, share }) => (choice ? { choice, share } : []));
}

export class ChoiceTally {
  readonly #ruleset: Ruleset;
  readonly #naming: ChoiceNaming | undefined;
  readonly #counts = new Map<string, Choice & { offered: number; taken: number }>();

  constructor(ruleset: Ruleset, naming?: ChoiceNaming) {
    this.#ruleset = ruleset;
    this.#naming = naming;
  }

  /** `mix` is the chance with which each option was taken. An ask that leaves no choice is not counted. */
  add({ options }: Ask, mix: readonly number[], times = 1): void {
    const choiceFor = (pick: Pick): Choice | null => choiceOf(this.#ruleset, pick, this.#naming);
    for (const { choice, share } of sharesOf(options, mix, choiceFor)) {
      const key = choiceKey(choice);
      const count = this.#counts.get(key) ?? { ...choice, offered: 0, taken: 0 };
      count.offered += times;
      count.taken += times * share;
      this.#counts.set(key, count);
    }
  }

  get counts(): ChoiceCount[] {
    return [...this.#counts.values()];
  }
}
