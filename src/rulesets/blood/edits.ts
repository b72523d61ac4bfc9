import * as z from 'zod';
import { InputError, within } from '../../core/errors.ts';
import { fighterNamed } from '../../core/fighters.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Edit } from '../../core/ruleset.ts';
import { carry } from '../../core/scenario.ts';
import { fields, name, oneOrList, wholeNumber } from '../../core/shapes.ts';
import { listed } from '../../core/wording.ts';
import {
  abilityEdits,
  admitAbilities,
  afterEdit,
  editConditions,
  fitAbilities,
  scenarioOf,
} from '../ability-edits.ts';
import { revise } from '../draft.ts';
import { editStatus, parseEdit, sharedEdits } from '../shared-edits.ts';
import { lose, spoilShots } from './blows.ts';
import { mendTurn } from './flow.ts';
import { armsOf, rearmKit } from './kit.ts';
import { isMonster, makeLoadout, USUAL_DICE, wield } from './loadout.ts';
import { admit } from './order.ts';
import { checkLoadout, damage, schema } from './schema.ts';
import { type Fight, newFighter } from './state.ts';
import { vocabulary } from './vocabulary.ts';

const edits = [
  ...sharedEdits,
  ...abilityEdits,
  fields({ kind: z.literal('moved'), fighter: name }),
  fields({ kind: z.literal('baseDefense'), fighter: name, baseDefense: wholeNumber(0, LIMITS.hp) }),
  fields({
    kind: z.literal('damage'),
    fighter: name,
    damage: oneOrList(damage, LIMITS.attacks, 'attacks in a turn'),
  }),
] as const;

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
    case 'baseDefense': {
      const { fighter, baseDefense: value } = edit;
      revise(fight, fighter).baseDefense = value;
      events.push({ kind: 'figure-set', fighter, figure: 'base Defense', value });
      break;
    }
    case 'damage':
      setDamage(fight, edit.fighter, [edit.damage].flat());
      break;
    case 'give':
    case 'cure':
      editConditions(fight, edit, vocabulary, armsOf);
      break;
    case 'moved':
      events.push({ kind: 'moved', fighter: edit.fighter });
      spoilShots(fight, 'moved', edit.fighter);
      break;
    default: {
      const before = fighterNamed(state.fighters, edit.fighter);
      const { hp } = before;
      editStatus(fight, edit);
      if (edit.kind === 'hp' && edit.hp < hp) spoilShots(fight, 'hurt', edit.fighter);
      if (edit.kind === 'remove') forget(fight, edit.fighter);
      afterEdit(fight, edit.kind, before);
    }
  }
  mendTurn(fight);
}

function addFighters(fight: Fight, edit: { fighters: unknown; weapons?: unknown }): void {
  const { state } = fight;
  const added = schema.parseNewcomers(edit, scenarioOf(state));
  const { fighters, weapons } = added;
  state.weapons = weapons;
  for (const sheet of fighters) {
    state.fighters = [...state.fighters, newFighter(sheet, weapons, state.options)];
    fight.events.push({ kind: 'joined', fighter: sheet.name, bot: sheet.bot });
    if (sheet.initiative !== undefined) admit(fight, sheet.name, sheet.initiative);
  }
  admitAbilities(fight, added, armsOf);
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
    state.options,
  );
  const weapons = carried.map((weapon) => weapon.name);
  const rearmed = revise(fight, fighter);
  rearmed.loadout = wield(carried, rearmed.kit?.dice ?? USUAL_DICE, state.options);
  rearmed.kit = rearmKit(rearmed.kit, carried);
  fitAbilities(fight, armsOf);
  fight.events.push({ kind: 'weapons-set', fighter, weapons });
  const { turn } = state;
  if (turn?.fighter !== fighter) return;
  if (turn.stage !== 'choose') state.turn = { stage: 'roll', fighter, target: turn.target };
  else if (turn.struck !== undefined) state.turn = null;
}

/** Each attack keeps the name, type and abilities of the one in its place. */
function setDamage(fight: Fight, fighter: string, blows: readonly string[]): void {
  const { state } = fight;
  const monster = revise(fight, fighter);
  if (!isMonster(monster.loadout)) {
    throw new InputError(`${fighter} fights with weapons. Change those instead.`);
  }
  if (blows.length === 0) throw new InputError(`${fighter} needs at least one attack.`);
  const before = monster.loadout.attacks;
  const attacks = blows.map((dice, place) => ({ ...before?.[place], dice }));
  const traits = before || blows.length > 1 ? { attacks } : { damage: blows[0] };
  monster.loadout = makeLoadout({ weapons: [], ...traits }, state.weapons, state.options);
  fitAbilities(fight, armsOf);
  fight.events.push({ kind: 'figure-set', fighter, figure: 'damage', value: listed(blows) });
  if (state.turn?.fighter === fighter && (state.turn.struck ?? 0) >= blows.length)
    state.turn = null;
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
