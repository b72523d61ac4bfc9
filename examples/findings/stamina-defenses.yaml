ruleset: stamina
houseRules: [Riposte, Dodge, Block]
fighters:
  - { name: Maren, weapons: [Arming Sword] }
  - { name: Osk, weapons: [Arming Sword] }
