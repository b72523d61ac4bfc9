ruleset: stamina
fighters:
  - { name: Maren, side: party, weapons: [Arming Sword, Knife] }
  - { name: Wren, side: party, hp: 10, initiative: 6, weapons: [Knife, Fireball] }
  - name: Skeleton
    side: the dead
    count: 3
    hp: 6
    stamina: 6
    attackBonus: 2
    resist: { piercing: 1 }
    weapons: [Arming Sword]
    bot: smart
