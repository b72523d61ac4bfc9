import type { Bot, Game, SeenFighter } from '../core/ruleset.ts';

/** How a `smart` bot picks its target; `judge` leaves that to the bot. */
export type Targeting = 'judge' | 'focus' | 'spread' | 'retaliate';

export const SMART_BOTS = ['smart', 'smart-focus', 'smart-spread', 'smart-retaliate'] as const;

/** A ruleset's `smart` bots, one for each way to pick a target. */
export const smartBots = <G extends Game>(
  smart: (targeting: Targeting) => Bot<G>,
): Record<(typeof SMART_BOTS)[number], Bot<G>> => ({
  smart: smart('judge'),
  'smart-focus': smart('focus'),
  'smart-spread': smart('spread'),
  'smart-retaliate': smart('retaliate'),
});

/** Far more than any judgement of a target can weigh. */
const AN_ORDER = 1e6;

/** How much a bot's orders add to the appeal of a target. */
export function ordersFavour(
  targeting: Targeting,
  lastAttacker: string | null,
  target: SeenFighter,
): number {
  switch (targeting) {
    case 'judge':
      return 0;
    case 'focus':
      return -AN_ORDER * (target.hp ?? 0);
    case 'spread':
      return AN_ORDER * (target.hp ?? 0);
    case 'retaliate':
      return target.name === lastAttacker ? AN_ORDER : 0;
  }
}
