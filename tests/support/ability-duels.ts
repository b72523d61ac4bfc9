import fc from 'fast-check';
import { bloodScenarios, staminaScenarios, withAbilities } from './scenarios.ts';

const GAMES = {
  blood: {
    scenarios: bloodScenarios,
    options: { rerollInitiative: false, dualWield: 'drop-middle' },
    traits: (place) => ({
      initiative: 3 - place,
      dice: undefined,
      carries: undefined,
      hp: 3 + place,
    }),
  },
  stamina: {
    scenarios: staminaScenarios,
    options: { die: 4, breath: 'full' },
    traits: (place) => ({
      stamina: 3,
      initiative: place,
      attackBonus: 2,
      weapons: ['Knife'],
      hp: 2 + place,
    }),
  },
};

/** Duels with a made-up ability on each side, small enough for the plain route. */
export function smallAbilityDuels(ruleset) {
  const { scenarios, options, traits } = GAMES[ruleset.id];
  return fc.tuple(withAbilities(ruleset, scenarios), fc.nat()).map(([scenario, pick]) => {
    const names = Object.keys(scenario.abilities);
    const bare = Object.entries(scenario.weapons).map(([name, { abilities, ...table }]) => [
      name,
      table,
    ]);
    return {
      ...scenario,
      options: { ...scenario.options, ...options },
      houseRules: [],
      weapons: Object.fromEntries(bare),
      fighters: scenario.fighters.slice(0, 2).map((fighter, place) => ({
        ...fighter,
        ...traits(place),
        hidden: false,
        abilities: [names[(pick + place) % names.length]],
      })),
    };
  });
}
