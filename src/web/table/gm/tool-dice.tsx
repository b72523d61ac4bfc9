import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parseCheck } from '../../../core/check.ts';
import { parseDice, rollDice } from '../../../core/dice.ts';
import { within } from '../../../core/errors.ts';
import { at } from '../../../core/lists.ts';
import { secureRandom } from '../../../core/random.ts';
import type { Edit } from '../../../core/ruleset.ts';
import { Button } from '../../kit/button.tsx';
import { listedBriefly } from '../captions.ts';
import { RealDice } from '../dock/real-dice.tsx';

/** A quick tool's edit, before its dice. */
export interface ToolEdit extends Edit {
  readonly fighters: readonly string[];
  readonly amount?: string;
  readonly save?: string;
  readonly check?: string;
  readonly name?: string;
  readonly together?: boolean | undefined;
}

export interface ToolRoll {
  readonly title: string;
  readonly sides: readonly number[];
  /** Whose check it is. Absent for the amount. */
  readonly fighter?: string;
}

/** The dice that an edit takes: its amount, then each fighter's check. Throws an InputError. */
export function rollsFor({
  fighters,
  amount,
  save,
  check = save,
  name = 'Save',
  together,
}: ToolEdit): ToolRoll[] {
  const rolls: ToolRoll[] = [];
  if (amount !== undefined) {
    rolls.push({
      title: `Roll ${amount}`,
      sides: within(['amount'], () => parseDice(amount)).sides,
    });
  }
  if (check !== undefined) {
    const { sides } = within(['save'], () => parseCheck(check)).dice;
    const rollers = together ? [listedBriefly(fighters)] : fighters;
    rolls.push(
      ...rollers.map((fighter) => ({ title: `${name} for ${fighter}: ${check}`, sides, fighter })),
    );
  }
  return rolls.filter(({ sides }) => sides.length > 0);
}

interface ToolDiceProps {
  readonly rolls: readonly ToolRoll[];
  /** Gets the keys that give an edit its real dice. */
  readonly onRolled: (dice: { faces?: readonly number[]; rolls?: (readonly number[])[] }) => void;
  readonly onBack: () => void;
}

/** Takes real dice for each roll in turn. Nothing happens to the fight until the last is in. */
export function ToolDice({ rolls, onRolled, onBack }: ToolDiceProps): JSX.Element {
  const [given, setGiven] = useState<readonly (readonly number[])[]>([]);
  const body = useRef<HTMLDivElement>(null);
  // What had the focus has just gone, so a keyboard carries on from the first die.
  useLayoutEffect(() => body.current?.querySelector<HTMLElement>('[data-first]')?.focus(), [given]);
  const take = (...more: (readonly number[])[]): void => {
    const all = [...given, ...more];
    if (all.length < rolls.length) {
      setGiven(all);
      return;
    }
    const checks = all.filter((_, place) => at(rolls, place).fighter !== undefined);
    onRolled({
      ...(checks.length < all.length && { faces: at(all, 0) }),
      ...(checks.length > 0 && { rolls: checks }),
    });
  };
  const left = rolls.slice(given.length);
  const rollTheRest = (): void =>
    take(...left.map(({ sides }) => rollDice(sides, secureRandom(crypto))));
  const { title, sides } = at(left, 0);
  return (
    <div ref={body} class="stack">
      <h3>{title}</h3>
      <RealDice
        key={given.length}
        sides={sides}
        hint="Give the dice as they fell, with nothing added."
        onFaces={take}
      >
        <Button onClick={() => (given.length === 0 ? onBack() : setGiven(given.slice(0, -1)))}>
          Back
        </Button>
        <Button icon={Dices} onClick={rollTheRest}>
          {left.length === 1 ? 'Roll for me' : 'Roll the rest'}
        </Button>
      </RealDice>
    </div>
  );
}
