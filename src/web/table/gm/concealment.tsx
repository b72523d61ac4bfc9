/** What the game master's tools leave out while the players can see the screen. */
import './concealment.css';
import { Eye } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Armory } from '../../../core/scenario.ts';
import { Button } from '../../kit/button.tsx';
import { rulesOf } from '../local-rules.ts';
import type { TableSession } from '../session.ts';
import { skinOf } from '../skins.ts';
import { isConcealed } from '../viewers.ts';

/** A weapon that nobody in sight has may be a hidden fighter's, so it waits for a look. */
export function weaponsToShow(session: TableSession): Armory {
  const { view, weapons } = session.snapshot.value;
  if (!isConcealed(session)) return weapons;
  const { fight } = view;
  const inSight = fight.fighters.flatMap((fighter) => {
    const { weapons: held, carried = [] } = skinOf(fight).sheet(fighter, fight);
    return [...held.map(({ name }) => name), ...carried];
  });
  const known = new Set([...Object.keys(rulesOf(fight)?.schema.starterWeapons ?? {}), ...inSight]);
  return Object.fromEntries(Object.entries(weapons).filter(([name]) => known.has(name)));
}

/** Says what a concealed screen leaves out here. It says so whether or not there is any. */
export function LeftOut(props: {
  session: TableSession;
  children: ComponentChildren;
}): JSX.Element | null {
  const { showHidden } = props.session;
  if (showHidden === undefined || showHidden.value) return null;
  const look = (): void => {
    showHidden.value = true;
  };
  return (
    <div class="left-out">
      <p class="hint">{props.children}</p>
      <Button kind="quiet" icon={Eye} onClick={look}>
        Show secrets
      </Button>
    </div>
  );
}
