import { makeDice } from '../../core/dice.ts';
import { fighterNamed } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import { lastingOf } from '../lasting.ts';
import type { Kit } from './kit.ts';
import type { Loadout } from './loadout.ts';
import type { BloodScenario, BloodTraits } from './schema.ts';
import type { BloodState } from './state.ts';

type BloodSheet = BloodScenario['fighters'][number];

export function sheetOf(state: BloodState, sheet: BloodSheet): BloodSheet {
  const fighter = fighterNamed(state.fighters, sheet.name);
  const { loadout, kit } = fighter;
  const weapons = kit ? inHandFirst(kit) : [];
  const carries = weapons.slice(loadout.weapons.length).map(([name]) => name);
  return {
    ...sheet,
    ...lastingOf(state, fighter, weapons),
    ...blowsOf(loadout),
    weapons: loadout.weapons.map(({ name }) => name),
    carries: carries.length > 0 ? carries : undefined,
    dice: loadout.weapons.length + carries.length > 0 ? sheet.dice : undefined,
    baseDefense: fighter.baseDefense,
    // A fighter who rolls for initiative rolls afresh in each fight.
    initiative: sheet.initiative === undefined ? undefined : (fighter.initiative ?? undefined),
  };
}

/** Each weapon, with the attacks that it has made. */
function inHandFirst({ weapons, held, usesLeft }: Kit): [string, number][] {
  return [...new Set([...held, ...weapons.keys()])].map((place) => {
    const { name, table } = at(weapons, place);
    return [name, (table.uses ?? 0) - (usesLeft[place] ?? 0)];
  });
}

function blowsOf({ weapons, dice, attacks }: Loadout): Pick<BloodTraits, 'damage' | 'attacks'> {
  const blows = attacks?.map((attack) => ({ ...attack, dice: makeDice(attack.dice) }));
  return {
    damage: weapons.length === 0 && !blows ? makeDice(dice) : undefined,
    attacks: blows?.length ? blows : undefined,
  };
}
