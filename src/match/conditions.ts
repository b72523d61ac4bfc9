import * as z from 'zod';
import { InputError } from '../core/errors.ts';
import { fighterNamed, GM } from '../core/fighters.ts';
import { LIMITS } from '../core/limits.ts';
import { foldName, matchName, resolveName } from '../core/names.ts';
import type { Game, Ruleset } from '../core/ruleset.ts';
import { fields, fighterMeant, name, wholeNumber } from '../core/shapes.ts';
import {
  atTable,
  type Condition,
  follow,
  type Position,
  type Progress,
  resolveFighter,
} from './position.ts';

const LONGEST_CONDITION = 1_000;

/** With neither `rounds` nor `until`, the condition lasts until it is cured. */
export const conditionEdit = fields({
  kind: z.literal('condition'),
  fighter: fighterMeant,
  name,
  rounds: wholeNumber(1, LONGEST_CONDITION).optional().describe('Counting the one in progress.'),
  until: z.literal('next-turn', { error: 'Expected "next-turn".' }).optional(),
  keepLonger: z.boolean().optional().describe('Without it, one that it has starts afresh.'),
}).refine(
  ({ rounds, until }) => rounds === undefined || until === undefined,
  'Give "rounds" or "until", not both.',
);

export const cureEdit = fields({ kind: z.literal('cure'), fighter: fighterMeant, name });

export function afflict<G extends Game>(
  ruleset: Ruleset<G>,
  position: Position<G>,
  { name, rounds, until, keepLonger, ...edit }: z.output<typeof conditionEdit>,
): Progress<G> {
  if (until && !ruleset.turnOf) {
    throw new InputError(`The ${ruleset.id} ruleset has no turns to count. Give "rounds".`);
  }
  const fighter = resolveFighter(position, edit.fighter);
  const had = position.conditions.find(
    (other) => other.fighter === fighter && foldName(other.name) === foldName(name),
  );
  const others = position.conditions.filter((other) => other !== had);
  if (others.filter((other) => other.fighter === fighter).length >= LIMITS.conditions) {
    throw new InputError(`${fighter} is at the limit of ${LIMITS.conditions} conditions.`);
  }
  const lastRound = rounds === undefined ? null : Math.max(1, position.state.round) + rounds - 1;
  const given: Condition = { fighter, name, lastRound, ...(until && { lastTurn: 'next' }) };
  const condition = had && keepLonger ? longer(had, given) : given;
  if (condition === had) {
    return { position, happenings: [atTable({ kind: 'condition-kept', fighter, name: had.name })] };
  }
  return {
    position: { ...position, conditions: [...others, condition] },
    happenings: [
      atTable({
        kind: 'condition',
        fighter,
        name,
        rounds: rounds ?? null,
        ...(until && { until }),
      }),
    ],
  };
}

const lastsUntilCured = ({ lastRound, lastTurn }: Condition): boolean =>
  lastRound === null && lastTurn === undefined;

/** Nobody can tell yet whether a round or a turn will end later, so both are kept. */
function longer(had: Condition, given: Condition): Condition {
  if (lastsUntilCured(had)) return had;
  if (lastsUntilCured(given)) return given;
  if (given.lastRound === null) return had.lastTurn === 'next' ? had : { ...had, lastTurn: 'next' };
  return given.lastRound > (had.lastRound ?? 0) ? { ...had, lastRound: given.lastRound } : had;
}

/** Ends a label, a working condition, or both if they share the name. */
export function cure<G extends Game>(
  ruleset: Ruleset<G>,
  position: Position<G>,
  edit: z.output<typeof cureEdit>,
): Progress<G> {
  const fighter = resolveFighter(position, edit.fighter);
  const labels = position.conditions.flatMap((one) => (one.fighter === fighter ? one.name : []));
  const { abilities = [] } = fighterNamed(ruleset.view(position.state, GM).fighters, fighter);
  const working = abilities.flatMap(({ name, source }) => (source === 'condition' ? name : []));
  const name = resolveName('condition', edit.name, [...labels, ...working]);
  const conditions = position.conditions.filter(
    (other) => other.fighter !== fighter || other.name !== name,
  );
  if (ruleset.edit && matchName(name, working) !== undefined) {
    const cured = ruleset.edit(position.state, { kind: 'cure', fighter, name });
    return follow(ruleset, { ...position, conditions }, cured);
  }
  return {
    position: { ...position, conditions },
    happenings: [atTable({ kind: 'condition-ended', fighter, name })],
  };
}
