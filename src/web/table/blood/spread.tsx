import { ChevronLeft, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { Button } from '../../kit/button.tsx';

interface SpreadProps {
  readonly monsters: readonly string[];
  readonly targets: readonly string[];
  /** Gets the target of each monster. */
  readonly onAttack: (targets: string[]) => void;
  readonly onBack: () => void;
}

/** Shares the targets out evenly, as far as they go. */
export const evenly = (monsters: readonly string[], targets: readonly string[]): string[] =>
  monsters.map((_, place) => at(targets, place % targets.length));

/** A group's targets, set by hand. It starts from an even share, so few need changing. */
export function Spread({ monsters, targets, onAttack, onBack }: SpreadProps): JSX.Element {
  const [chosen, setChosen] = useState(evenly(monsters, targets));
  return (
    <>
      <div class="spread">
        {monsters.map((monster, place) => (
          <fieldset key={monster}>
            <legend>{monster}</legend>
            {targets.map((target) => (
              <button
                key={target}
                type="button"
                class="button"
                aria-pressed={chosen[place] === target}
                onClick={() => setChosen(chosen.with(place, target))}
              >
                {target}
              </button>
            ))}
          </fieldset>
        ))}
      </div>
      <div class="dock-buttons">
        <Button icon={ChevronLeft} onClick={onBack}>
          Back
        </Button>
        <Button kind="primary" icon={Swords} onClick={() => onAttack(chosen)}>
          Attack
        </Button>
      </div>
    </>
  );
}
