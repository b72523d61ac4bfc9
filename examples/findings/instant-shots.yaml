# The author's ranged weapons, with every shot landing at once.
ruleset: blood
weapons:
  Longbow: { attack: [3, 4, 4, 5, 5, 6], aim: [0, 0, 0, 0, 0, 0] }
  Shortbow: { attack: [2, 2, 3, 3, 4, 4], aim: [0, 0, 0, 0, 0, 0] }
  Crossbow: { attack: [1, 2, 2, 2, 6, 6], aim: [0, 0, 0, 0, 0, 0] }
