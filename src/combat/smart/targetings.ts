/** The orders that a `smart` bot can be given for picking its target. Each is a bot, `smart-NAME`. */
export const TARGETINGS = ['focus', 'spread', 'retaliate', 'random'] as const;

/** `judge` leaves the target to the bot. */
export type Targeting = 'judge' | (typeof TARGETINGS)[number];
