# One fighter weighs every roll; the other always gives the higher die to Attack.
ruleset: blood
fighters:
  - { name: Thinker, weapons: [Spear] }
  - { name: Brawler, weapons: [Spear], bot: high-die }
