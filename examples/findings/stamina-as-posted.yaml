ruleset: stamina
name: Stamina as its post has it
options: { bidding: once, breath: 0, opening: free }
