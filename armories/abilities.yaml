# Two abilities of a designer's own, and a weapon that has one.
ruleset: blood
abilities:
  Keen: { when: attack, if: { face: [5, 6] }, then: { attack: 1 } }
  Barbed: { when: hit, if: doubles, then: { give: Bleeding, to: foe } }
  Bleeding: { when: turn, uses: 3, then: { harm: 1 } }
weapons:
  Harpoon: { attack: [1, 1, 2, 2, 4, 5], defense: [0, 1, 1, 2, 2, 3], abilities: [Barbed] }
