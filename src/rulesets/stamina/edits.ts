import * as z from 'zod';
import { isBusy } from '../../abilities/interpreter.ts';
import { resumeAt, willResumeAt } from '../../abilities/schedule.ts';
import { InputError, within } from '../../core/errors.ts';
import { fighterNamed, isOver } from '../../core/fighters.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Edit } from '../../core/ruleset.ts';
import { carry } from '../../core/scenario.ts';
import { fields, name, wholeNumber } from '../../core/shapes.ts';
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
import { cancelIfBroken, inPlay, resumeExchange } from './flow.ts';
import { passOn, reopen, revealAndSeat } from './initiative.ts';
import { checkAttacks, schema } from './schema.ts';
import { armsOf, attacksOf, type Build, type Fight, newFighter } from './state.ts';
import { vocabulary } from './vocabulary.ts';

const bonus = wholeNumber(-LIMITS.bonus, LIMITS.bonus);

const edits = [
  ...sharedEdits,
  ...abilityEdits,
  fields({ kind: z.literal('stamina'), fighter: name, stamina: wholeNumber(0, LIMITS.stamina) }),
  fields({ kind: z.literal('attackBonus'), fighter: name, attackBonus: bonus }),
  fields({ kind: z.literal('defenseBonus'), fighter: name, defenseBonus: bonus }),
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
    case 'attackBonus':
      setBonus(fight, edit.fighter, edit.kind, edit.attackBonus);
      break;
    case 'defenseBonus':
      setBonus(fight, edit.fighter, edit.kind, edit.defenseBonus);
      break;
    case 'weapons':
      rearm(fight, edit.fighter, edit.weapons);
      break;
    case 'give':
    case 'cure':
      editConditions(fight, edit, vocabulary, armsOf);
      break;
    default: {
      const before = fighterNamed(state.fighters, edit.fighter);
      editStatus(fight, edit);
      if (edit.kind === 'hide' || edit.kind === 'remove') sitOut(fight, edit.fighter);
      afterEdit(fight, edit.kind, before);
    }
  }
  revealAndSeat(fight);
  if (isOver(state.fighters)) return;
  if (state.phase.stage === 'over') reopen(fight);
  else mendPhase(fight, order);
}

function addFighters(fight: Fight, edit: { fighters: unknown; weapons?: unknown }): void {
  const { state, events } = fight;
  const added = schema.parseNewcomers(edit, scenarioOf(state));
  const { fighters, weapons } = added;
  state.weapons = weapons;
  for (const sheet of fighters) {
    state.fighters = [...state.fighters, newFighter(sheet, weapons, state.options)];
    events.push({ kind: 'joined', fighter: sheet.name, bot: sheet.bot });
  }
  admitAbilities(fight, added, armsOf);
}

function rebuild(fight: Fight, name: string, change: Partial<Build>): void {
  const fighter = revise(fight, name);
  fighter.build = { ...fighter.build, ...change };
}

const BONUSES = { attackBonus: 'attack bonus', defenseBonus: 'defense bonus' };

function setBonus(fight: Fight, fighter: string, key: keyof typeof BONUSES, value: number): void {
  const { phase, abilities } = fight.state;
  // The totals would then disagree with the rules that have already fired on them.
  if (phase.stage === 'defense-roll' && abilities?.blow && phase.exchange.defenseFace) {
    throw new InputError('A blow is being settled. Change a bonus once it has landed.');
  }
  rebuild(fight, fighter, { [key]: value });
  fight.events.push({ kind: 'figure-set', fighter, figure: BONUSES[key], value });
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
  const { build, used } = fighterNamed(state.fighters, fighter);
  const attacks = attacksOf(weapons, state.weapons);
  rebuild(fight, fighter, { attacks });
  // A weapon that it keeps has no more ammunition than it had.
  revise(fight, fighter).used =
    used &&
    attacks.map(({ name }) => used[build.attacks.findIndex((old) => old.name === name)] ?? 0);
  fitAbilities(fight, armsOf);
  fight.events.push({ kind: 'weapons-set', fighter, weapons });
}

/** A fighter that is hidden or removed gives up its place: it can only come back as a newcomer. */
function sitOut(fight: Fight, name: string): void {
  const { state } = fight;
  state.order = state.order.filter((other) => other !== name);
  state.ceded = state.ceded.filter((other) => other !== name);
  if (state.fighters.some((fighter) => fighter.name === name)) revise(fight, name).bid = null;
}

/** Brings what the fight was waiting for into line with an edit. */
function mendPhase(fight: Fight, orderBefore: readonly string[]): void {
  const { state } = fight;
  cancelIfBroken(fight);
  const { phase } = state;
  if (phase.stage === 'hold' && !inPlay(fight, phase.holder)) {
    // A holder who is gone cedes, from the place that it had.
    const ahead = orderBefore.slice(0, orderBefore.indexOf(phase.holder) + 1);
    passOn(fight, ahead.findLast((name) => state.order.includes(name)) ?? null);
  } else if (phase.stage === 'defense' || phase.stage === 'commit') {
    if (!isBusy(state)) resumeExchange(fight);
    // Players see the queue, so it must not grow with each edit of a hidden fighter.
    else if (!willResumeAt(state.abilities, 'exchange'))
      state.abilities.queue.push(resumeAt('exchange'));
  }
}
