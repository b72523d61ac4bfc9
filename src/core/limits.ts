/** Input past one of these is refused at once, in a message that names the limit. */
export const LIMITS = {
  fileBytes: 1_048_576,
  recordBytes: 20 * 1_048_576,
  /** In YAML or JSON: levels of nesting, values and punctuation together, and aliases. */
  nesting: 32,
  tokens: 200_000,
  aliases: 1_000,
  /** In one scenario, armory or step, once parsed. */
  values: 50_000,
  fighters: 200,
  weapons: 500,
  dice: 100,
  sides: 1_000,
  /** Where only some dice are kept, as in `4d6kh3`. */
  poolDice: 20,
  poolSides: 100,
  hp: 10_000,
  stamina: 100,
  initiative: 50,
  /** Any bonus or penalty to a roll. */
  bonus: 1_000,
  nameLength: 60,
  noteLength: 500,
  /** Named conditions on one fighter. */
  conditions: 20,
  /** In one scenario, apart from the library's. */
  abilities: 500,
  /** In one ability, and in one rule. */
  rules: 10,
  effects: 10,
  /** On one fighter. */
  abilitiesHeld: 30,
  /** `uses`, `every` and `rounds`. */
  repeats: 100,
  /** In one turn. */
  attacks: 20,
  stats: 30,
  pools: 20,
  /** A pool's `max`, and the count of one item. */
  pool: 1_000,
  classes: 50,
  levels: 20,
  /** Different ones, on one fighter. */
  items: 100,
  amountLength: 200,
  /** The dice of one `(AMOUNT)d6`. */
  handful: 20,
  /** The most that `spend: any` takes. */
  spend: 10,
  idLength: 200,
  /** The game master's notes on one fighter. */
  notesLength: 10_000,
} as const;

/** A fight is called off as a draw once it has gone nowhere for this many rounds. */
export const STALLED_ROUNDS = 200;

/** It is called off too if one round takes this many steps for each fighter. */
export const MOST_STEPS_IN_A_ROUND = 2_500;
