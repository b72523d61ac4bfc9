import * as z from 'zod';
import { InputError, within } from '../../core/errors.ts';
import { fighterNamed, isInPlay, isStanding } from '../../core/fighters.ts';
import type { Edit } from '../../core/ruleset.ts';
import { carry } from '../../core/scenario.ts';
import { fields, name } from '../../core/shapes.ts';
import { revise } from '../draft.ts';
import { editStatus, parseEdit, sharedEdits } from '../shared-edits.ts';
import { lose, spoilShots } from './blows.ts';
import { makeLoadout } from './loadout.ts';
import { admit } from './order.ts';
import { checkLoadout, schema } from './schema.ts';
import { type Fight, muster } from './state.ts';

const edits = [...sharedEdits, fields({ kind: z.literal('moved'), fighter: name })] as const;

export type BloodEdit = z.output<(typeof edits)[number]>;

export function makeEdit(fight: Fight, given: Edit): void {
  const { state, events } = fight;
  const edit = parseEdit<BloodEdit>(edits, given, state.fighters);
  switch (edit.kind) {
    case 'add':
      addFighters(fight, edit);
      break;
    case 'initiative':
      setInitiative(fight, edit.fighter, edit.initiative);
      break;
    case 'weapons':
      rearm(fight, edit.fighter, edit.weapons);
      break;
    case 'moved':
      events.push({ kind: 'moved', fighter: edit.fighter });
      spoilShots(fight, 'moved', edit.fighter);
      break;
    default: {
      const { hp } = fighterNamed(state.fighters, edit.fighter);
      editStatus(fight, edit);
      if (edit.kind === 'hp' && edit.hp < hp) spoilShots(fight, 'hurt', edit.fighter);
      if (edit.kind === 'remove') forget(fight, edit.fighter);
    }
  }
  mendTurn(fight);
}

function addFighters(fight: Fight, edit: { fighters: unknown; weapons?: unknown }): void {
  const { state } = fight;
  const { fighters, weapons } = schema.parseNewcomers(edit, state);
  state.weapons = weapons;
  for (const sheet of fighters) {
    state.fighters = [...state.fighters, muster(sheet, weapons, state.options)];
    fight.events.push({ kind: 'joined', fighter: sheet.name, bot: sheet.bot });
    if (sheet.initiative !== undefined) admit(fight, sheet.name, sheet.initiative);
  }
}

/** The fighter takes a new place in the order, and neither gains nor loses this round's turn. */
function setInitiative(fight: Fight, fighter: string, initiative: number): void {
  const before = fighterNamed(fight.state.fighters, fighter).initiative;
  fight.events.push({ kind: 'initiative-set', fighter, initiative });
  if (before === initiative) return;
  if (before === null) admit(fight, fighter, initiative);
  revise(fight, fighter).initiative = initiative;
  fight.state.order = fight.state.order.filter((other) => other !== fighter);
}

/** Dice already rolled for the old weapons are rolled again for the new. */
function rearm(fight: Fight, fighter: string, names: readonly string[]): void {
  const { state } = fight;
  if (names.length === 0) throw new InputError(`${fighter} needs at least one weapon.`);
  const carried = within(['weapons'], () => carry(names, state.weapons));
  checkLoadout(
    fighter,
    carried.map((weapon) => weapon.table),
  );
  const weapons = carried.map((weapon) => weapon.name);
  revise(fight, fighter).loadout = makeLoadout({ weapons }, state.weapons, state.options);
  fight.events.push({ kind: 'weapons-set', fighter, weapons });
  if (state.turn?.fighter === fighter && state.turn.stage === 'assign') {
    state.turn = { stage: 'roll', fighter, target: state.turn.target };
  }
}

function forget(fight: Fight, removed: string): void {
  const { state } = fight;
  state.order = state.order.filter((other) => other !== removed);
  state.toAct = state.toAct.filter((other) => other !== removed);
  if (state.marker === removed) state.marker = null;
  for (const shot of state.shots) {
    if (shot.shooter === removed) lose(fight, shot, 'shooter-gone');
    else if (shot.target === removed) lose(fight, shot, 'target-gone');
  }
}

/** A turn ends with its fighter. An attack that cannot go on is chosen afresh. */
function mendTurn({ state, events }: Fight): void {
  const { turn } = state;
  if (turn === null) return;
  const actor = state.fighters.find((fighter) => fighter.name === turn.fighter);
  if (actor === undefined || !isStanding(actor)) {
    state.turn = null;
  } else if (turn.stage !== 'choose') {
    const target = state.fighters.find((fighter) => fighter.name === turn.target);
    if (!actor.hidden && target !== undefined && isInPlay(target)) return;
    state.turn = { stage: 'choose', fighter: actor.name };
    events.push({ kind: 'called-off', fighter: actor.name, target: turn.target });
  }
}
