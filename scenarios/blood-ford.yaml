ruleset: blood
fighters:
  - { name: Maren, side: party, hp: 12, weapons: [Spear, Shield] }
  - { name: Wren, side: party, initiative: 6, weapons: [Longbow] }
  - { name: Wolf, side: pack, count: 3, hp: 6, damage: 1d6, bot: smart }
