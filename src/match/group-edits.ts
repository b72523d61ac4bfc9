/** Edits that do one thing to several fighters, with dice that the match rolls and the step keeps. */
import * as z from 'zod';
import { type Check, parseCheck, passes } from '../core/check.ts';
import { checkFaces, diceBounds, diceTotal, makeDice, parseDice, rollDice } from '../core/dice.ts';
import { InputError, refuse, within } from '../core/errors.ts';
import { fighterNamed, isInPlay, isStanding } from '../core/fighters.ts';
import { LIMITS } from '../core/limits.ts';
import { at, range } from '../core/lists.ts';
import type { Random } from '../core/random.ts';
import type { Edit, Event, Fighter, Game, Ruleset } from '../core/ruleset.ts';
import {
  either,
  fields,
  fighterMeant,
  listOf,
  name,
  parsedBy,
  parseShape,
  wholeNumber,
} from '../core/shapes.ts';
import { atTable, follow, type Position, type Progress, resolveFighter } from './position.ts';
import { type CheckEvent, checkEvent, type TableEvent } from './table-events.ts';

const faces = z.array(z.int()).describe('Real dice, one face for each die.');

const fighters = listOf(fighterMeant).refine(
  (names) => names.length > 0,
  'Name at least one fighter.',
);

const amount = either(
  (input) => typeof input === 'string',
  z.string(),
  wholeNumber(0, LIMITS.hp),
).transform(parsedBy((given) => parseDice(String(given))));

const check = z.string().transform(parsedBy(parseCheck));

const rolls = z.array(faces).optional().describe('For each of `fighters` in turn.');
const NEEDS_A_NUMBER = 'This needs dice against a number, such as 2d6<=7 or 1d20>=12.';

export const groupEdit = z.discriminatedUnion('kind', [
  fields({
    kind: z.literal('harm'),
    fighters,
    amount,
    faces: faces.optional(),
    save: check.refine(({ against }) => against !== null, NEEDS_A_NUMBER).optional(),
    half: z
      .boolean()
      .optional()
      .describe('A save halves the harm, rounded down, and does not spare it.'),
    rolls,
  }).describe('Takes an amount, a number or dice, off the HP of each.'),
  fields({ kind: z.literal('heal'), fighters, amount, faces: faces.optional() }).describe(
    'Gives an amount, a number or dice, of HP back to each.',
  ),
  fields({
    kind: z.literal('check'),
    fighters,
    check,
    name: name.optional(),
    flee: z.boolean().optional().describe('Those who fail flee.'),
    together: z
      .boolean()
      .optional()
      .describe('One roll serves them all, and `rolls` has only that.'),
    rolls,
  })
    .refine(({ check, flee }) => !flee || check.against !== null, {
      path: ['check'],
      error: NEEDS_A_NUMBER,
    })
    .describe('Rolls a check, such as 2d6<=7, for each or for all together.'),
]);

type GroupEdit = z.output<typeof groupEdit>;

type CheckEdit = Extract<GroupEdit, { kind: 'check' }>;

export const isGroupEdit = (edit: Edit): boolean =>
  ['harm', 'heal', 'check'].includes(edit.kind) && edit.fighters !== undefined;

const checkOf = (edit: GroupEdit): Check | undefined =>
  edit.kind === 'check' ? edit.check : edit.kind === 'harm' ? edit.save : undefined;

function countRolls(edit: GroupEdit): number {
  if (checkOf(edit) === undefined) return 0;
  return edit.kind === 'check' && edit.together ? 1 : edit.fighters.length;
}

/** The edit with the faces of whatever dice were not rolled by hand. */
export function withDiceRolled(given: Edit, random: Random): Edit {
  const edit = parseShape(groupEdit, given);
  // Such text would be read, and come to 0 every time. A program may well give the number 0.
  if (edit.kind !== 'check' && given.amount !== 0 && diceBounds(edit.amount).most < 1) {
    const opposite = edit.kind === 'harm' ? 'To give HP back, heal.' : 'To take HP off, hurt.';
    refuse(['amount'], `This can never come to more than 0. ${opposite}`);
  }
  const each = checkOf(edit);
  const rolled: Record<string, unknown> = {};
  if (edit.kind !== 'check' && edit.amount.sides.length > 0) {
    rolled.faces = edit.faces ?? rollDice(edit.amount.sides, random);
  }
  if (each) {
    rolled.rolls =
      given.rolls ?? range(1, countRolls(edit)).map(() => rollDice(each.dice.sides, random));
  }
  return { ...given, ...rolled };
}

/** What an edit does to one fighter. */
export type Part<G extends Game> = (position: Position<G>) => Progress<G>;

/** An edit as the log holds it, fighter by fighter. */
export function partsOf<G extends Game>(
  ruleset: Ruleset<G>,
  start: Position<G>,
  logged: Edit,
): Part<G>[] {
  const edit = parseShape(groupEdit, logged);
  const names = edit.fighters.map((given, place) =>
    within(['fighters', place], () => resolveFighter(start, given)),
  );
  const twice = names.find((fighter, place) => names.indexOf(fighter) !== place);
  if (twice !== undefined) refuse(['fighters'], `${twice} is named twice.`);
  if (edit.kind !== 'check') {
    within(['faces'], () => checkFaces(edit.amount.sides, edit.faces ?? []));
  }
  const each = checkOf(edit);
  const rolls = edit.kind === 'heal' ? [] : (edit.rolls ?? []);
  const isTogether = edit.kind === 'check' && edit.together;
  if (rolls.length !== countRolls(edit)) {
    const whom = isTogether ? 'all of them' : 'each fighter that makes a check or a save';
    refuse(['rolls'], `Give one roll for ${whom}.`);
  }
  for (const [place, roll] of rolls.entries()) {
    within(['rolls', place], () => checkFaces(each?.dice.sides ?? [], roll));
  }
  // Were it to fall or flee first, the next turn would begin before the edit had reached everyone.
  const acting = ruleset.turnOf?.(start.state);
  const inOrder = names.toSorted((one, other) => Number(one === acting) - Number(other === acting));
  if (isTogether) {
    const group = names.map((fighter) => fighterNamed(start.state.fighters, fighter));
    const event = groupCheckEvent(edit, group, at(rolls, 0));
    const fugitives = edit.flee && !event.passed ? inOrder : [];
    return [
      (position) => ({ position, happenings: [atTable(event)] }),
      ...fugitives.map(
        (fighter): Part<G> =>
          (position) =>
            fleeWith(ruleset, position, fighter, group),
      ),
    ];
  }
  return inOrder.map((fighter): Part<G> => {
    const roll = rolls[names.indexOf(fighter)] ?? [];
    return (position) =>
      edit.kind === 'check'
        ? rollCheck(ruleset, position, edit, fighter, roll)
        : changeHp(ruleset, position, edit, fighter, roll);
  });
}

/** The first in sight rolls, and only those in sight are counted, so the hidden stay unknown. */
function groupCheckEvent(
  { check, name, flee }: CheckEdit,
  group: readonly Fighter[],
  roll: readonly number[],
): CheckEvent {
  const inSight = group.filter(isInPlay);
  const event = checkEvent(check, roll, (inSight[0] ?? at(group, 0)).name);
  return {
    ...event,
    name,
    group: inSight.length,
    flees: flee && !event.passed && inSight.length > 0,
  };
}

/** The group's one line has told of those in sight: of their flight, and so of their ranks. */
function fleeWith<G extends Game>(
  ruleset: Ruleset<G>,
  position: Position<G>,
  fighter: string,
  group: readonly Fighter[],
): Progress<G> {
  if (!isStanding(fighterNamed(position.state.fighters, fighter)))
    return { position, happenings: [] };
  const told = group.filter(isInPlay).map(({ name }) => name);
  const isTold = (event: Event): boolean =>
    ['fled', 'rank'].includes(event.kind) && told.some((name) => name === event.fighter);
  const made = underTheRules(ruleset, position, [], { kind: 'flee', fighter });
  return { ...made, happenings: made.happenings.filter(({ event }) => !isTold(event)) };
}

function rollCheck<G extends Game>(
  ruleset: Ruleset<G>,
  position: Position<G>,
  edit: CheckEdit,
  fighter: string,
  roll: readonly number[],
): Progress<G> {
  const event = { ...checkEvent(edit.check, roll, fighter), name: edit.name };
  const flees =
    edit.flee && !event.passed && isStanding(fighterNamed(position.state.fighters, fighter));
  return flees
    ? underTheRules(ruleset, position, [event], { kind: 'flee', fighter })
    : { position, happenings: [atTable(event)] };
}

/** The log gives the whole amount, and not the part that HP allowed, which may be hidden. */
function changeHp<G extends Game>(
  ruleset: Ruleset<G>,
  position: Position<G>,
  edit: Exclude<GroupEdit, { kind: 'check' }>,
  fighter: string,
  roll: readonly number[],
): Progress<G> {
  const { faces = [] } = edit;
  const whole = Math.max(0, diceTotal(edit.amount, faces));
  const dice = faces.length > 0 && { dice: makeDice(edit.amount), faces };
  const before = fighterNamed(position.state.fighters, fighter);
  const told: TableEvent[] = [];
  let hp = Math.min(before.maxHp, before.hp + whole);
  let excess = 0;
  if (edit.kind === 'heal') {
    told.push({ kind: 'healed', fighter, healing: whole, regained: hp - before.hp, hp, ...dice });
  } else {
    const { save, half } = edit;
    const spared = half ? Math.floor(whole / 2) : 0;
    const damage = save && passes(save, roll) ? spared : whole;
    hp = Math.max(0, before.hp - damage);
    excess = damage - before.hp;
    if (save) told.push({ ...checkEvent(save, roll, fighter), name: 'Save' });
    told.push({ kind: 'harmed', fighter, damage, hp, ...dice });
  }
  return underTheRules(ruleset, position, told, {
    kind: 'hp',
    fighter,
    hp,
    ...(ruleset.engine && excess > 0 && { excess }),
  });
}

/** Tells what happened, and has the ruleset make the change and draw its consequences. */
function underTheRules<G extends Game>(
  ruleset: Ruleset<G>,
  position: Position<G>,
  told: readonly TableEvent[],
  edit: Edit,
): Progress<G> {
  if (!ruleset.edit) {
    throw new InputError(`The ${ruleset.id} ruleset has no edit of the kind "${edit.kind}".`);
  }
  const { state, events } = ruleset.edit(position.state, edit);
  const rest = events.filter(({ kind }) => kind !== 'hp-set');
  const made = follow(ruleset, position, { state, events: rest });
  return { ...made, happenings: [...told.map(atTable), ...made.happenings] };
}
