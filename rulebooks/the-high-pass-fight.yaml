# The refuge door: two can stand in it. Play it with --rulebook rulebooks/the-high-pass.yaml.
ruleset: stamina
fighters:
  - { name: Osk, side: party, class: { Porter: 2 } }
  - { name: Maren, side: party, class: { Fencer: 2 } }
  - { name: Wren, side: party, class: { Fowler: 2 }, rank: back }
  - { name: Tamsin, side: party, class: { Piper: 2 }, rank: back }
  - { monster: Snow Wolf, side: foes, count: 3, bot: smart }
  - { monster: Old Whitecoat, side: foes, bot: smart }
  - { monster: Scree Ape, side: foes, rank: back, bot: smart }
