/** The parts of a fighter's form that make a character of it. */
import type { JSX } from 'preact';
import { poolsOf } from '../../combat/characters/pools.ts';
import type { CharacterKeys, Numbers } from '../../core/character.ts';
import { asWritten, descriptionOf, isKeyed, valueIn } from '../../core/described.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { matchName } from '../../core/names.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Sheet } from '../../core/scenario.ts';
import { NumberField, Segments } from '../kit/fields.tsx';
import type { DraftFighter } from './draft-fighter.ts';
import { causeOf } from './form-errors.ts';

const RANKS = [
  { value: 'front', label: 'In front' },
  { value: 'back', label: 'At the back' },
] as const;

export const RankField = (props: {
  rank: DraftFighter['rank'];
  onChange: (rank: DraftFighter['rank']) => void;
}): JSX.Element => (
  <Segments
    label="Rank"
    hint="Only the front rank can attack, or be attacked, in melee."
    choices={RANKS}
    value={props.rank ?? 'front'}
    onChange={(rank) => props.onChange(rank === 'front' ? undefined : rank)}
  />
);

/** A field for each stat. Only those that differ from the usual are written. */
export function StatFields(props: {
  usual: Numbers | undefined;
  stats: Numbers | undefined;
  onChange: (stats: Numbers | undefined) => void;
}): JSX.Element[] {
  const { stats = {} } = props;
  const all = Object.entries(props.usual ?? {}).map(([name, usual]) => ({
    name,
    usual,
    own: stats[matchName(name, Object.keys(stats)) ?? ''] ?? usual,
  }));
  const set = (changed: string, value: number): void => {
    const unusual = all
      .map((stat) => (stat.name === changed ? { ...stat, own: value } : stat))
      .flatMap(({ name, usual, own }) => (own === usual ? [] : [[name, own] as const]));
    props.onChange(unusual.length > 0 ? Object.fromEntries(unusual) : undefined);
  };
  return all.map(({ name, own }) => (
    <NumberField
      key={name}
      label={name}
      min={-LIMITS.bonus}
      max={LIMITS.bonus}
      value={own}
      onChange={(value) => set(name, value)}
    />
  ));
}

const inWords = (value: unknown): string =>
  isKeyed(value)
    ? Object.entries(value)
        .map((pair) => pair.join(' '))
        .join(', ')
    : [value ?? []]
        .flat()
        .map((one) => valueIn(one, 'dice') ?? one)
        .join(', ');

/** What a fighter comes to, once its baseline, levels and amounts are worked in. */
export function SettledSheet(props: {
  ruleset: Ruleset;
  keys: CharacterKeys;
  sheet: Sheet | InputError;
}): JSX.Element {
  const { keys, sheet } = props;
  if (sheet instanceof InputError) return <p class="hint">{causeOf(sheet)}</p>;
  const description = descriptionOf(props.ruleset);
  const written = asWritten(description, sheet);
  const figures = [
    ...description.fighter.map(({ key, label }) => [label, written[key]] as const),
    ...Object.entries({ ...keys.stats, ...sheet.stats }),
    ...poolsOf(keys, sheet).map(({ name, max }) => [name, max] as const),
    ['Weapons', sheet.weapons.join(' + ')] as const,
    ['Abilities', written.abilities] as const,
  ];
  return (
    <section aria-label="It comes to">
      <dl class="settled-sheet">
        {figures
          .filter(([, value]) => inWords(value) !== '')
          .map(([label, value], place) => (
            <div key={place}>
              <dt>{label}</dt>
              <dd>{inWords(value)}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}
