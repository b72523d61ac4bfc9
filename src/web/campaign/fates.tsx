import type { JSX } from 'preact';
import { Segments } from '../kit/fields.tsx';

const FATES = [
  { value: 'up', label: 'Up, with 1 HP' },
  { value: 'dead', label: 'Dead' },
] as const;

/** Asks about each of the fallen. */
export const Fates = (props: {
  fallen: readonly string[];
  dead: readonly string[];
  onChange: (dead: string[]) => void;
}): JSX.Element => (
  <>
    {props.fallen.map((name) => {
      const others = props.dead.filter((other) => other !== name);
      return (
        <Segments
          key={name}
          label={`${name} fell`}
          choices={FATES}
          value={props.dead.includes(name) ? 'dead' : 'up'}
          onChange={(fate) => props.onChange(fate === 'dead' ? [...others, name] : others)}
        />
      );
    })}
  </>
);
