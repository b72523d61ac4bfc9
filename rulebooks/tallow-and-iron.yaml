# A small whole game for Blood, about people who go underground with too few candles.
# The idea of spell dice comes from the GLOG, Arnold Kemp's Goblin Laws of Gaming. The words are ours.
ruleset: blood
name: Tallow and Iron
options: { initiativeBy: group, dualWield: drop-middle }
frontage: 2
baseline: { hp: 6 }
stats: { Might: 0 }

pools:
  # The spell dice. One that shows 1 to 3 comes back at once, and the rest after a full rest.
  Tallow: { max: Chandler }
  Fury: { max: Reaver, start: empty, refill: fight }

classes:
  Doorward:
    - { hp: 3, weapons: [Shortsword, Shield], abilities: [Turn the Blade] }
    - { hp: 4, abilities: [Shield Rim] }
    - { hp: 3, stats: { Might: 1 } }
    - { hp: 3, abilities: [Not Yet] }
  Reaver:
    - { hp: 5, stats: { Might: 1 }, weapons: [Axe], abilities: [Temper] }
    - { hp: 2, stats: { Might: 2 }, abilities: [Wade In] }
    - { hp: 3, stats: { Might: 1 } }
    - { hp: 2, stats: { Might: 1 }, abilities: [Second Helping] }
  Poacher:
    - { hp: 3, weapons: [Shortbow], abilities: [Steady Hand] }
    - { hp: 2, abilities: [Pinning Shot] }
    - { hp: 2, abilities: [Two on the String] }
    - { hp: 2, abilities: [Finish It] }
  Chandler:
    - { hp: 1, weapons: [Lamp Pole], abilities: [Scorch] }
    - { hp: 1, abilities: [Seal Wounds] }
    - { hp: 1, abilities: [Sheet of Flame] }
    - { hp: 1, abilities: [Wax Skin] }

# Five of Blood's own weapons are retuned, so that none is far better than another.
weapons:
  Axe: { attack: [1, 1, 1, 3, 3, 7], defense: [0, 0, 1, 1, 1, 2] }
  Spear: { attack: [1, 1, 2, 2, 4, 5], defense: [0, 0, 1, 2, 2, 4], reach: true }
  Shield: { attack: [1, 1, 1, 2, 3, 3], defense: [1, 2, 2, 3, 4, 4] }
  Shortbow: { attack: [2, 2, 3, 4, 6, 6], aim: [-2, -2, -1, -1, 0, 0] }
  Crossbow: { attack: [1, 2, 3, 3, 6, 7], aim: [-3, -3, -2, -1, 0, 0] }
  Lamp Pole: { attack: [1, 2, 2, 2, 3, 4], defense: [0, 1, 1, 2, 2, 3], reach: true }

houseRules: [Strong Arm]

abilities:
  Strong Arm: { when: attack, if: [Might > 0, { not: ranged }], then: { attack: Might } }

  Turn the Blade:
    {
      when: struck,
      if: damage >= 3,
      uses: 1,
      refill: fight,
      optional: true,
      then: { damage: -1d6 },
    }
  Shield Rim: { when: missed, if: [in-front, { not: ranged }], then: { harm: 2, to: foe } }
  Not Yet: { when: down, uses: 1, check: 2d6 + Might >= 7, then: { heal: 1d6 } }

  Temper:
    - { when: hurt, then: { gain: { Fury: 1 } } }
    - { when: hit, spend: { Fury: any }, optional: true, then: { damage: spent } }
  Wade In: { when: kill, uses: 1, refill: turn, then: { again: true } }
  Second Helping: { when: kill, then: { heal: 1 + Might } }

  Steady Hand: { when: attack, if: [ranged, { not: in-front }], then: { attack: 1 } }
  Pinning Shot:
    {
      when: hit,
      if: ranged,
      uses: 1,
      refill: partial,
      optional: true,
      then: { give: Pinned, to: foe },
    }
  Pinned: { when: turn, uses: 1, then: { skip: true } }
  Two on the String:
    { when: attack, if: [ranged, doubles], uses: 1, refill: turn, then: { again: true } }
  Finish It: { when: hit, if: foe-bloodied, then: { damage: 2 } }

  # Every spell rolls a die for each Tallow spent. Two dice alike bring a mishap.
  Scorch:
    when: action
    spend: { Tallow: any }
    roll: (spent)d6
    then:
      - { harm: roll + spent, type: fire, to: foe }
      - { gain: { Tallow: "showing(1, 3)" } }
      - { if: matches >= 2, give: Facing a Mishap }
  Seal Wounds:
    when: action
    spend: { Tallow: any }
    roll: (spent)d6
    then:
      - { heal: roll, to: friend }
      - { gain: { Tallow: "showing(1, 3)" } }
      - { if: matches >= 2, give: Facing a Mishap }
  Sheet of Flame:
    when: action
    spend: { Tallow: any }
    roll: (spent)d6
    then:
      - { harm: highest, type: fire, to: front-foes }
      - { gain: { Tallow: "showing(1, 3)" } }
      - { if: matches >= 2, give: Facing a Mishap }
  Wax Skin:
    when: struck
    optional: true
    spend: { Tallow: 1 }
    roll: 1d6
    then:
      - { damage: -roll }
      - { gain: { Tallow: "showing(1, 3)" } }
  Facing a Mishap:
    when: turn-end
    uses: 1
    roll: 1d6
    then:
      - { if: roll <= 2, harm: 1d4, type: fire }
      - { if: [roll >= 3, roll <= 4], gain: { Tallow: -1 } }
      - { if: roll = 5, give: Dazzled }
      - { if: roll = 6, harm: 1, type: fire, to: friends }
  Dazzled: { when: turn, uses: 1, then: { skip: true } }

  Eats the Light: { when: hit, then: [{ gain: { Tallow: -1 }, to: foe }, { heal: 1 }] }

monsters:
  - name: Soot Goblin
    hp: 7
    damage: 1d6
    abilities: [Morale]
    notes: Lives in chimneys, and resents fires.
  - name: Goblin Slinger
    hp: 5
    damage: [{ name: a sling, dice: 1d4, ranged: true }]
    abilities: [Morale]
    notes: Aims at whoever holds the candle.
  - name: Snuffer Moth
    hp: 7
    damage: [{ name: a puff of dust, dice: 1d4, ranged: true, abilities: [Eats the Light] }]
    notes: As broad as a cloak, and fat on other people's spells.
  - name: Cellar Ogre
    hp: 18
    damage: [{ name: a roof beam, dice: 2d6, reach: true }]
    notes: Came in through the door when it was small.
  - name: The Wax Abbot
    hp: 36
    baseDefense: 1
    class: { Chandler: 3 }
    damage: 2d6
    notes: Has been dipped once a year for three centuries.
