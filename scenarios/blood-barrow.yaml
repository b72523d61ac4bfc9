ruleset: blood
options: { initiativeBy: group }
houseRules: [Brutal]
weapons:
  Maul:
    attack: [1, 1, 2, 3, 4, 5, 7, 9]
    defense: [-1, -1, 0, 0, 1, 1, 2, 2]
    abilities: [Cleave]
  Arbalest:
    { attack: [2, 3, 3, 4, 6, 7], aim: [-3, -2, -2, -1, 0, 0], abilities: [Piercing, Reload] }
fighters:
  - name: Maren
    side: party
    hp: 12
    weapons: [Shortsword, Shield]
    abilities: [Splintering Shield, Guard, Potion]
  - { name: Osk, side: party, hp: 14, weapons: [Maul], abilities: [Rage, Padded Armor] }
  - {
      name: Wren,
      side: party,
      hp: 9,
      weapons: [Arbalest],
      carries: [Dagger],
      abilities: [Firebolt],
    }
  - {
      name: Cultist,
      side: foes,
      count: 3,
      hp: 1d8,
      weapons: [Dagger],
      abilities: [Morale],
      bot: smart,
    }
  - name: Ghoul
    side: foes
    hp: 3d8
    damage: [{ name: claws, dice: 1d4 }, { name: a bite, dice: 1d6, abilities: [Venom] }]
    abilities: [Regeneration]
    bot: smart
