import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Segments } from '../kit/fields.tsx';

const FATES = [
  { value: 'up', label: 'Up, with 1 HP' },
  { value: 'dead', label: 'Dead' },
] as const;

type Fate = (typeof FATES)[number]['value'];

interface Fates {
  readonly questions: JSX.Element;
  /** Null until each of the fallen has a fate. */
  readonly dead: string[] | null;
}

/**
 * Asks about each of the fallen. Unless it `suggestsUp`, as when a party has won and can pick its own
 * up, nothing is suggested, so that no hasty tap kills a character or walks one home.
 */
export function useFates(fallen: readonly string[], suggestsUp: boolean): Fates {
  const [chosen, setChosen] = useState<ReadonlyMap<string, Fate>>(new Map());
  const fateOf = (name: string): Fate | undefined =>
    chosen.get(name) ?? (suggestsUp ? 'up' : undefined);
  const questions = (
    <>
      {!suggestsUp && fallen.length > 0 && (
        <p>The party did not win, so say what became of each who fell.</p>
      )}
      {fallen.map((name) => (
        <Segments
          key={name}
          label={`${name} fell`}
          choices={FATES}
          value={fateOf(name)}
          onChange={(fate) => setChosen(new Map(chosen).set(name, fate))}
        />
      ))}
    </>
  );
  const dead = fallen.filter((name) => fateOf(name) === 'dead');
  return { questions, dead: fallen.every(fateOf) ? dead : null };
}
