ruleset: blood
fighters:
  - { name: Maren, weapons: [Shortsword] }
  - { name: Osk, weapons: [Shortsword] }
