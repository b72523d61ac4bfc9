ruleset: stamina
weapons:
  Flick: { cost: 1, accuracy: 2, damage: [0, 0, 1, 1], abilities: [Feint] }
  Thrown Knife:
    { cost: 2, damage: [1, 3, 6, 10], type: piercing, uses: 2, ranged: true, abilities: [Ranged] }
fighters:
  - { name: Maren, weapons: [Arming Sword, Flick], abilities: [Riposte, Second Wind] }
  - { name: Osk, weapons: [Arming Sword, Thrown Knife], abilities: [Dodge, Block, Combo] }
