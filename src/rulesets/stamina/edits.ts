import * as z from 'zod';
import { within } from '../../core/errors.ts';
import { fighterNamed, isInPlay, isOver } from '../../core/fighters.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Edit } from '../../core/ruleset.ts';
import { carry } from '../../core/scenario.ts';
import { fields, name, wholeNumber } from '../../core/shapes.ts';
import { revise } from '../draft.ts';
import { editStatus, parseEdit, sharedEdits } from '../shared-edits.ts';
import { awaitAmounts, awaitDefense, declareDefense } from './exchange.ts';
import { closeRanks, passOn, reopen } from './initiative.ts';
import { checkAttacks, schema } from './schema.ts';
import { attacksOf, type Build, type Exchange, type Fight, muster } from './state.ts';

const edits = [
  ...sharedEdits,
  fields({ kind: z.literal('stamina'), fighter: name, stamina: wholeNumber(0, LIMITS.stamina) }),
] as const;

export type StaminaEdit = z.output<(typeof edits)[number]>;

export function makeEdit(fight: Fight, given: Edit): void {
  const { state, events } = fight;
  const edit = parseEdit<StaminaEdit>(edits, given, state.fighters);
  const order = state.order;
  switch (edit.kind) {
    case 'add':
      addFighters(fight, edit);
      break;
    case 'stamina':
      revise(fight, edit.fighter).stamina = edit.stamina;
      events.push({ kind: 'stamina-set', fighter: edit.fighter, stamina: edit.stamina });
      break;
    case 'initiative':
      rebuild(fight, edit.fighter, { initiative: edit.initiative });
      events.push({ kind: 'initiative-set', fighter: edit.fighter, initiative: edit.initiative });
      break;
    case 'weapons':
      rearm(fight, edit.fighter, edit.weapons);
      break;
    default:
      editStatus(fight, edit);
      if (edit.kind === 'hide' || edit.kind === 'remove') sitOut(fight, edit.fighter);
  }
  closeRanks(fight);
  if (isOver(state.fighters)) return;
  if (state.phase.stage === 'over') reopen(fight);
  else mendPhase(fight, order);
}

function addFighters(
  { state, events }: Fight,
  edit: { fighters: unknown; weapons?: unknown },
): void {
  const { fighters, weapons } = schema.parseNewcomers(edit, state);
  state.weapons = weapons;
  for (const sheet of fighters) {
    state.fighters = [...state.fighters, muster(sheet, weapons, state.options)];
    events.push({ kind: 'joined', fighter: sheet.name, bot: sheet.bot });
  }
}

function rebuild(fight: Fight, name: string, change: Partial<Build>): void {
  const fighter = revise(fight, name);
  fighter.build = { ...fighter.build, ...change };
}

/** An attack already declared goes on with the weapon that it was paid for. */
function rearm(fight: Fight, fighter: string, names: readonly string[]): void {
  const { state } = fight;
  const carried = within(['weapons'], () => carry(names, state.weapons));
  const weapons = carried.map((attack) => attack.name);
  checkAttacks(
    { name: fighter, weapons },
    carried.map((attack) => attack.table),
    state.options,
  );
  rebuild(fight, fighter, { attacks: attacksOf(weapons, state.weapons) });
  fight.events.push({ kind: 'weapons-set', fighter, weapons });
}

/** A fighter that is hidden or removed gives up its place: it can only come back as a newcomer. */
function sitOut(fight: Fight, name: string): void {
  const { state } = fight;
  state.order = state.order.filter((other) => other !== name);
  state.ceded = state.ceded.filter((other) => other !== name);
  if (state.fighters.some((fighter) => fighter.name === name)) revise(fight, name).bid = null;
}

const inPlay = ({ state }: Fight, name: string): boolean =>
  state.fighters.some((fighter) => fighter.name === name && isInPlay(fighter));

/** Brings what the fight was waiting for into line with an edit. */
function mendPhase(fight: Fight, orderBefore: readonly string[]): void {
  const { phase } = fight.state;
  if (phase.stage === 'hold' && !inPlay(fight, phase.holder)) {
    // A holder who is gone cedes, from the place that it had.
    const ahead = orderBefore.slice(0, orderBefore.indexOf(phase.holder) + 1);
    passOn(fight, ahead.findLast((name) => fight.state.order.includes(name)) ?? null);
  }
  if (!('exchange' in phase)) return;
  const { exchange } = phase;
  if (!inPlay(fight, exchange.attacker) || !inPlay(fight, exchange.target)) {
    cancel(fight, exchange);
    mendPhase(fight, orderBefore);
  } else if (phase.stage === 'defense') {
    awaitDefense(fight, exchange);
  } else if (phase.stage === 'commit') {
    const winded = fighterNamed(fight.state.fighters, exchange.target).stamina === 0;
    if (exchange.active && winded) declareDefense(fight, exchange, false);
    else awaitAmounts(fight, exchange);
  }
}

/** What was paid for a cancelled exchange is given back, and the attacker holds on. */
function cancel(fight: Fight, { attacker, target, attack, extra, spend }: Exchange): void {
  const refund = (name: string, amount: number): void => {
    if (fight.state.fighters.some((fighter) => fighter.name === name)) {
      revise(fight, name).stamina += amount;
    }
  };
  refund(attacker, attack.table.cost + extra);
  refund(target, spend);
  fight.events.push({ kind: 'called-off', fighter: attacker, target });
  fight.state.phase = { stage: 'hold', holder: attacker, mustAttack: false };
}
