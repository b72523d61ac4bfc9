# quillon evening examples/evening.yaml
name: The drowned mill
ruleset: blood
abilities:
  Draught: { when: action, uses: 1, then: { heal: 1d6, to: friend } }
party:
  - { name: Maren, hp: 14, weapons: [Spear], abilities: [Draught] }
  - { name: Osk, hp: 12, maxHp: 16, weapons: [Axe] }
encounters:
  - name: Rats in the race
    foes: [{ name: Rat, count: 3, hp: 1d4, damage: 1d4 }]
  - name: The millers
    foes: [{ name: Miller, count: 2, hp: 6, damage: 1d6, abilities: [Morale] }]
  - name: The thing in the wheel
    foes: [{ name: Wheel Hag, hp: 16, damage: [1d6, 1d4] }]
evening:
  - Rats in the race
  - { encounter: The millers, rest: partial }
  - The thing in the wheel
