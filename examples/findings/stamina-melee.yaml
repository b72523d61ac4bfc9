# Four a side, all alike, so that any edge comes from the rules or the way of playing.
ruleset: stamina
fighters:
  - { name: Red, count: 4, weapons: [Arming Sword] }
  - { name: Blue, count: 4, weapons: [Arming Sword] }
