/** "Not until I ask": the optional rules that this device turns down by itself, for one fight. */
import { BellRing } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as z from 'zod';
import { isRulePick } from '../../../combat/abilities/picks.ts';
import { same } from '../../../core/same.ts';
import { remembered } from '../../browser/preference.ts';
import { Button } from '../../kit/button.tsx';
import { heldBy, isSpent } from '../abilities.ts';
import { inEveryTab } from '../preferences.ts';
import { isUndo } from '../recent.ts';
import type { TableSession } from '../session.ts';
import type { DecisionProps } from '../skin.ts';

/** Nothing tells this device that a fight is gone, so only the latest wishes are kept. */
const MOST_KEPT = 200;

const wishShape = z.object({ fight: z.string(), fighter: z.string(), ability: z.string() });

type Wish = z.output<typeof wishShape>;

const wishes = inEveryTab(() =>
  remembered('unasked', (data) => wishShape.array().catch([]).parse(data)),
);

export function setAsking(wish: Wish, asking: boolean): void {
  const others = wishes.peek().filter((other) => !same(other, wish));
  wishes.value = asking ? others : [...others, wish].slice(-MOST_KEPT);
}

/** Turns a request down if its player has asked for that, and says whether it is doing so. */
export function useDeclining({ session, request, choose }: DecisionProps): boolean {
  const option = request.options.findIndex(({ pick }) => pick.kind === 'decline');
  const [declining, setDeclining] = useState(() => {
    const pick = request.options[option]?.pick;
    // An undo that comes back to the question is a wish to be asked it.
    if (!pick || !isRulePick(pick) || isUndo(session.log.peek().at(-1))) return false;
    const wish = { fight: session.fightId, fighter: request.fighter, ability: pick.ability };
    return wishes.peek().some((other) => same(other, wish));
  });
  useEffect(() => {
    if (declining) void choose(option).then(setDeclining);
  }, []);
  return declining;
}

/** A button for each rule that is not being asked about, and that could still be used. */
export function Unasked({ session }: { session: TableSession }): JSX.Element | null {
  const { fight } = session.snapshot.value.view;
  const standing = wishes.value.filter(
    ({ fight: id, fighter, ability }) =>
      id === session.fightId &&
      heldBy(fight, fighter).some((held) => held.name === ability && !isSpent(held)),
  );
  return standing.length === 0 ? null : (
    <div class="row">
      {standing.map((wish) => (
        <Button
          key={`${wish.fighter} ${wish.ability}`}
          icon={BellRing}
          onClick={() => setAsking(wish, true)}
        >
          Ask {wish.fighter} about {wish.ability} again
        </Button>
      ))}
    </div>
  );
}
