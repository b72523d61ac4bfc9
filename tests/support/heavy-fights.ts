// Small scenarios that ask for a great deal of work.

/** The wizard has 174,437 ways to choose up to five targets. */
export const missiles = {
  ruleset: 'blood',
  abilities: { Missiles: { when: 'action', uses: 1, then: { harm: '1d4', to: 'foes', upTo: 5 } } },
  fighters: [
    {
      name: 'Wizard',
      side: 'party',
      hp: 20,
      initiative: 9,
      weapons: ['Dagger'],
      abilities: ['Missiles'],
      bot: 'smart',
    },
    { name: 'Goblin', side: 'foes', count: 30, hp: 4, damage: '1d4', bot: 'smart' },
  ],
};

export const everyone = (name, side, count, bot?) => ({
  name,
  side,
  count,
  weapons: ['Spear'],
  bot,
});

/** At the moment `when`, each fighter heals its whole side 30 times over. */
export const auras = (when, count = 100, bot?) => ({
  ruleset: 'blood',
  abilities: { Aura: Array(10).fill({ when, then: Array(3).fill({ heal: 1, to: 'friends' }) }) },
  houseRules: ['Aura'],
  fighters: [everyone('Guard', 'a', count, bot), everyone('Orc', 'b', count, bot)],
});
