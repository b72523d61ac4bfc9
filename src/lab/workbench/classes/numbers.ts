/** The plain numbers that a level gives, which tuning and sweeps change. */
import type { Level } from '../../../core/character.ts';
import { nounOf } from '../../../core/described.ts';
import type { Description } from '../../../core/description.ts';

export interface LevelNumber {
  /** A key of the sheet, such as `hp`, or the name of a stat. */
  readonly key: string;
  /** Such as `HP`, `attack bonus` or `Might`. */
  readonly noun: string;
  readonly value: number;
  /** The level with another value here. A level that adds 0 leaves the key out. */
  set(level: Level, value: number): Level;
}

function withNumber<Value>(
  values: Readonly<Record<string, Value>>,
  key: string,
  value: number,
): Record<string, Value | number> {
  const { [key]: _old, ...others } = values;
  return value === 0 ? others : { ...values, [key]: value };
}

/** HP comes first, even where the level gives none. An amount such as `2 + Might` is not plain. */
export function numbersOf({ fighter }: Description, level: Level): LevelNumber[] {
  const ofSheet = fighter.flatMap((field): LevelNumber[] => {
    const { key } = field;
    const value = level[key] ?? (key === 'hp' ? 0 : undefined);
    if (typeof value !== 'number') return [];
    return [{ key, noun: nounOf(field), value, set: (old, to) => withNumber(old, key, to) }];
  });
  const ofStats = Object.entries(level.stats ?? {}).map(
    ([key, value]): LevelNumber => ({
      key,
      noun: key,
      value,
      set(old, to) {
        const { stats: before = {}, ...rest } = old;
        const stats = withNumber(before, key, to);
        return Object.keys(stats).length === 0 ? rest : { ...old, stats };
      },
    }),
  );
  return [...ofSheet.sort((a, b) => Number(b.key === 'hp') - Number(a.key === 'hp')), ...ofStats];
}
