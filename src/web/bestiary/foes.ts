import { diceMoments, parseDice } from '../../core/dice.ts';
import type { Monster } from '../../core/monster.ts';
import { foldName } from '../../core/names.ts';
import type { Definitions, SavedMonster } from '../rulebook/monsters.ts';

/** What a fight or an encounter defines already. */
export interface Known {
  readonly weapons?: Definitions | undefined;
  readonly abilities?: Definitions | undefined;
}

/** Monsters as a scenario or an `add` edit takes them, once each is given a side. */
export interface Foes {
  readonly fighters: readonly (Monster & { readonly count: number })[];
  readonly weapons: Definitions;
  readonly abilities: Definitions;
}

export interface Group {
  readonly saved: SavedMonster;
  readonly count: number;
}

const usualHp = (hp: Monster['hp']): number =>
  typeof hp === 'number' ? hp : Math.max(1, Math.round(diceMoments(parseDice(hp)).mean));

/** A name that the fight knows keeps its meaning there, so no newcomer changes anyone's weapon. */
export function foesOf(groups: readonly Group[], rollHp: boolean, known: Known = {}): Foes {
  const brought = (key: keyof Known): Definitions => {
    const taken = new Set(Object.keys(known[key] ?? {}).map(foldName));
    const entries = groups.flatMap(({ saved }) => Object.entries(saved[key]));
    return Object.fromEntries(
      entries.filter(([name]) => !taken.has(foldName(name)) && taken.add(foldName(name))),
    );
  };
  return {
    fighters: groups.map(({ saved: { monster }, count }) => ({
      ...monster,
      hp: rollHp ? monster.hp : usualHp(monster.hp),
      count,
    })),
    weapons: brought('weapons'),
    abilities: brought('abilities'),
  };
}
