# The cellar door: two can stand in it. Play it with --rulebook rulebooks/tallow-and-iron.yaml.
ruleset: blood
fighters:
  - { name: Maren, side: party, class: { Doorward: 2 }, items: { Potion: 1 } }
  - { name: Osk, side: party, class: { Reaver: 2 } }
  - { name: Wren, side: party, class: { Poacher: 2 }, rank: back }
  - { name: Tamsin, side: party, class: { Chandler: 2 }, rank: back }
  - { monster: Soot Goblin, side: foes, count: 2, bot: smart }
  - { monster: Cellar Ogre, side: foes, count: 2, bot: smart }
  - { monster: Snuffer Moth, side: foes, rank: back, bot: smart }
