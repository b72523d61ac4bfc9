ruleset: stamina
fighters:
  - { name: Maren, weapons: [Arming Sword] }
  - { name: Osk, weapons: [Arming Sword] }
