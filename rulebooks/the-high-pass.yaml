# A small whole game for Stamina, about those who keep a mountain road open, where the air is thin.
ruleset: stamina
name: The High Pass
frontage: 2

stats: { Brawn: 0, Poise: 0, Lungs: 0 }
baseline:
  hp: 12 + 3 * Brawn
  stamina: 9 + Lungs
  initiative: 4 + Poise
  attackBonus: 4
  # To win stamina back in a bid is something that a fighter has to learn.
  maxRecovery: Lungs

pools:
  Tempo: { max: Fencer, start: empty, refill: fight }

classes:
  Porter:
    - { stats: { Brawn: 2 }, weapons: [Ice Axe], abilities: [Block] }
    - { stats: { Lungs: 1 }, abilities: [Shoulder] }
    - { abilities: [Heave] }
    - { stats: { Brawn: 1 }, attackBonus: 1, abilities: [Dig In] }
  Fencer:
    - { stats: { Poise: 1 }, defenseBonus: 1, weapons: [Arming Sword], abilities: [Riposte] }
    - { stats: { Brawn: 1 }, abilities: [Measure] }
    - { stats: { Poise: 1, Lungs: 1 }, abilities: [Dodge] }
    - { hp: 2, abilities: [Slip] }
  Fowler:
    - { stats: { Poise: 1 }, weapons: [Bow, Knife], abilities: [Clear Shot] }
    - { stats: { Lungs: 1 }, abilities: [Ranged] }
    - { stats: { Brawn: 1 }, abilities: [Winging Shot] }
    - { stats: { Lungs: 1 }, hp: 2, attackBonus: 1 }
  Piper:
    - { stats: { Lungs: 1 }, weapons: [Alpenstock], abilities: [Marching Air] }
    - { hp: 2, abilities: [Slow Air] }
    - { stats: { Lungs: 1 }, hp: 2 }
    - { hp: 2, abilities: [Lament] }

weapons:
  Ice Axe: { cost: 3, damage: [3, 5, 8, 11], type: piercing }
  Alpenstock: { cost: 3, damage: [2, 4, 7, 10], type: bludgeoning, reach: true }
  Fangs: { cost: 3, damage: [2, 4, 7, 10], type: piercing }
  Thrown Stone: { cost: 3, damage: [2, 4, 6, 8], type: bludgeoning, ranged: true }
  Great Paw: { cost: 4, damage: [4, 8, 12, 16], type: bludgeoning }

abilities:
  Shoulder: { when: hit, then: { stamina: -Brawn, to: foe } }
  Heave: { when: hit, uses: 1, refill: round, then: { damage: Brawn } }
  Dig In: { when: down, uses: 1, check: 1d12 + Brawn >= 7, then: { heal: 1 } }

  Measure:
    - { when: missed, then: { gain: { Tempo: 1 } } }
    - { when: hit, spend: { Tempo: any }, optional: true, then: { damage: 2 * spent } }
  Slip: { when: struck, uses: 1, refill: fight, optional: true, then: { damage: -(1d4 + Poise) } }

  Clear Shot:
    {
      when: attack,
      if: [ranged, { not: in-front }],
      uses: 1,
      refill: round,
      then: { attack: Poise },
    }
  Winging Shot:
    {
      when: hit,
      if: ranged,
      uses: 1,
      refill: partial,
      optional: true,
      then: { give: Winged, to: foe, rounds: 2 },
    }
  Winged: { when: attack, then: { attack: -2 } }

  Marching Air: { when: action, cost: 3, uses: 2, refill: fight, then: { stamina: 2, to: friends } }
  Slow Air:
    { when: action, cost: 3, uses: 2, refill: partial, then: { heal: 1d6 + Lungs, to: friend } }
  Lament: { when: friend-down, uses: 1, refill: fight, then: { stamina: Lungs, to: friends } }

  Pack Hunter: { when: attack, if: foe-bloodied, then: { attack: 2 } }

monsters:
  - name: Snow Wolf
    hp: 12
    stats: { Poise: 1 }
    weapons: [Fangs]
    abilities: [Pack Hunter, Morale]
    notes: Waits for the last of the line to fall behind.
  - name: Scree Ape
    hp: 10
    stamina: 7
    weapons: [Thrown Stone]
    abilities: [Morale]
    notes: Never short of something to throw.
  - name: Pass Robber
    hp: 10
    class: { Fencer: 1 }
    abilities: [Morale]
    notes: Calls it a toll.
  - name: Old Whitecoat
    hp: 32
    stats: { Poise: -1, Lungs: 3 }
    attackBonus: 5
    weapons: [Great Paw]
    notes: A bear, say those who have seen only its tracks.
