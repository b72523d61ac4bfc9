ruleset: blood
fighters:
  - { name: Hero, weapons: [Spear] }
  - { name: Monster, damage: 1d6 }
