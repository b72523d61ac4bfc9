ruleset: stamina
options: { bidding: once, breath: 0, opening: free }
fighters:
  - { name: Maren, weapons: [Arming Sword] }
  - { name: Osk, weapons: [Arming Sword] }
