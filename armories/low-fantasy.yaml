# A rulebook: a whole game in one file. Give it to a command with --rulebook, or import it in the Lab.
ruleset: blood
name: Low fantasy
options: { shotSpoiledBy: [hurt] }
baseline: { hp: 8 }
houseRules: [Brutal]
weapons:
  Flail: { attack: [0, 1, 3, 4, 6, 7], defense: [0, 0, 0, 1, 1, 1] }
monsters:
  - { name: Bog Rat, hp: 3, damage: 1d4, abilities: [Morale] }
