# Two stand in a doorway, and Wren behind them.
ruleset: blood
frontage: 2
fighters:
  - { name: Guard, side: party, count: 2, weapons: [Shortsword] }
  - { name: Wren, side: party, rank: back, weapons: [Longbow] }
  - { name: Raider, side: foes, count: 2, weapons: [Shortsword] }
  - { name: Osk, side: foes, weapons: [Shortsword] }
