ruleset: blood
name: Blood as its post has it
