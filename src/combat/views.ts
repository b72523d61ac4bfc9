import { canSeeHp, imagineFighter } from '../core/fighters.ts';
import type { View, Viewer } from '../core/game.ts';
import { NO_GUESSING, type Random } from '../core/random.ts';
import type { Declaration } from './declaration.ts';
import type { Member } from './fields.ts';
import type { Fight, Terms } from './fight.ts';
import { opensTurn } from './rank-change.ts';
import { rebuild } from './rebuild.ts';
import type { Scene } from './scene.ts';
import { type Ledger, type Sight, see, WHOLE } from './see.ts';
import { advance } from './step.ts';
import { fighterAt } from './tasks.ts';

/** What one viewer may see of a fight in any game on the kernel. */
export interface CombatView<T extends Terms = Terms> extends Scene<T>, Pick<View, 'ruleset'> {
  /** The fighter whose turn it is, while it has declared nothing. */
  readonly mayFlee?: string | undefined;
}

/** Whether a view is the kernel's. A ruleset written by hand may mean something else by its keys. */
export const isScene = <V extends View>(fight: V): fight is V & CombatView =>
  'work' in fight && fight.work instanceof Object && 'queue' in fight.work && 'shots' in fight.work;

function sightOf({ fighters }: Fight, viewer: Viewer): Sight {
  if (viewer.role === 'gm') return WHOLE;
  const sees = ({ place, name }: Member): boolean =>
    !fighters[place]?.isHidden || viewer.fighters.includes(name);
  return {
    nameOf: (member) => (member && sees(member) ? member.name : null),
    showsHp: (fighter) => canSeeHp(viewer, fighter),
    isWhole: false,
  };
}

export function viewOf(
  game: Declaration,
  fight: Fight,
  ledger: Ledger,
  viewer: Viewer,
): CombatView {
  const sight = sightOf(fight, viewer);
  const scene = see(fight, ledger, sight);
  const seen = fight.fighters.filter((fighter) => sight.nameOf(fighter) !== null);
  scene.fighters.forEach((fighter, place) => {
    Object.assign(fighter, game.showFighter?.(fighter, seen[place]?.gear, fight.options));
  });
  const mayFlee = opensTurn(fight.request?.questions[0]) && scene.work.actor;
  return { ruleset: game.id, ...scene, ...(mayFlee && { mayFlee }), ...game.show?.(scene) };
}

/** The fight that a view shows, stopped where the view is. Hidden HP is guessed. */
export function fightSeen<T extends Terms>(
  game: Declaration<T>,
  view: Scene,
  random?: Random,
): Fight<T>;
export function fightSeen(game: Declaration, view: Scene, random = NO_GUESSING): Fight {
  const fighters = view.fighters.map((seen) =>
    seen.hp === null ? { ...seen, ...imagineFighter(seen, game.hp, random) } : seen,
  );
  const fight = rebuild(game, { ...view, fighters });
  for (const { kind, fighter } of fight.queue) {
    if (kind === 'fall' && view.fighters[fighter]?.hp === null)
      fighterAt(fight, fighter).hpLeft = 0;
  }
  game.restored?.(fight);
  return fight;
}

/** The fight as if nobody were hidden from the viewer. It may have been waiting for somebody unseen. */
export function imagine(game: Declaration, view: Scene, random: Random): Fight {
  const fight = fightSeen(game, view, random);
  fight.shaken = true;
  advance(fight);
  return fight;
}

export const ledgerOf = ({ abilities, fighters }: Scene): Ledger => ({
  weapons: {},
  defined: abilities?.defined ?? {},
  characters: {},
  tags: fighters.map(({ id }) => ({ id })),
});
