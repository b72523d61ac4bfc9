# A Stamina party in which everyone has abilities, which no ready scenario is.
ruleset: stamina
fighters:
  - { name: Maren, side: party, weapons: [Arming Sword, Knife], abilities: [Riposte, Guard] }
  - { name: Osk, side: party, initiative: 3, weapons: [Greataxe], abilities: [Rage, Second Wind] }
  - { name: Wren, side: party, hp: 10, initiative: 6, weapons: [Bow], abilities: [Dodge, Combo] }
  - { name: Cultist, side: foes, count: 3, hp: 8, weapons: [Knife], abilities: [Venom, Morale] }
  - { name: Troll, side: foes, hp: 20, weapons: [Greataxe], abilities: [Regeneration, Block] }
