import type * as z from 'zod';
import type { CombatView } from '../../combat/views.ts';
import type { View } from '../../core/ruleset.ts';
import { fighterMeant, parseShape } from '../../core/shapes.ts';
import type * as commands from '../../protocol/commands.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { checkFresh, requestsFor } from './play.ts';
import { ownFighter } from './seats.ts';
import { viewerOf } from './sight.ts';
import type { Table } from './table.ts';

/** The one edit that is open to a player: their fighter's flight, on its turn, before it declares. */
export function flee(table: Table, player: number, input: z.output<typeof commands.edit>): void {
  const { edit } = input;
  if (edit.kind !== 'flee') throw new Refusal('forbidden', 'Only the game master may do that.');
  checkFresh(table, input);
  const fight: View & Pick<CombatView, 'mayFlee'> = table.match.view(viewerOf(table, player)).fight;
  const meant = parseShape(fighterMeant, edit.fighter);
  const known = fight.fighters.find(({ name }) => name === meant);
  const named = known ?? fight.fighters.find(({ id }) => id === meant);
  const fighter = ownFighter(table, player, named?.name ?? meant);
  const isAsked = requestsFor(table, player).some((request) => request.fighter === fighter);
  if (!isAsked || fight.mayFlee !== fighter) {
    throw new Refusal('forbidden', `${fighter} may flee only on its turn, before doing anything.`);
  }
  table.match.edit({ ...edit, fighter });
}
