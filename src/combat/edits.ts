/** The game master's edits, which are the same in every game but for those that it adds. */
import * as z from 'zod';
import { InputError, within } from '../core/errors.ts';
import type { Edit } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import { at } from '../core/lists.ts';
import { foldName, resolveName, unknownName } from '../core/names.ts';
import { type AbilitiesHeld, type Bearer, checkNew } from '../core/new-input.ts';
import { carry, type ScenarioSchema } from '../core/scenario.ts';
import { fields, listOf, name, parseShape, wholeNumber } from '../core/shapes.ts';
import { repeats, until } from './abilities/shapes.ts';
import type { Vocabulary } from './abilities/vocabulary.ts';
import { characterEdits } from './character-edits.ts';
import type { Declaration, GameEdit, ScenarioOf, Trait } from './declaration.ts';
import type { Draft } from './draft.ts';
import { demand, type Editor, ofFighter } from './editor.ts';
import type { Fighter, Terms, Weapon } from './fight.ts';
import { conditionsOf, cure, give, isFull } from './holdings.ts';
import { openCatalog, traitsOf } from './scenario.ts';
import type { SceneFighter } from './scene.ts';
import { heldBy, inHandOf } from './sheets.ts';
import { FLED, HIDDEN } from './state.ts';
import {
  afterLeaving,
  afterLoss,
  isDecided,
  isDown,
  mayRally,
  reveal,
  setHp,
  setStatus,
  tellFall,
} from './status.ts';
import { sure } from './tasks.ts';
import { mendTurn } from './turns.ts';

const hasFled = ({ status }: Fighter): boolean => (status & FLED) !== 0;

const ofStatus = (help: string, make: (draft: Draft, fighter: Fighter) => void): Editor =>
  ofFighter(help, {}, (draft, fighter) => {
    draft.fight.idleRounds = 0;
    make(draft, fighter);
  });

// HP lost, a fall or a flight is the same to a rule when it comes by the game master's hand.
const STATUS_EDITS: Readonly<Record<string, Editor>> = {
  hide: ofStatus('Keeps it from the players.', ({ fight }, fighter) => {
    demand(!fighter.isHidden, fighter, 'is already hidden');
    setStatus(fight, fighter, HIDDEN, true);
    fight.tell?.({ kind: 'hidden', fighter: fighter.name });
  }),
  reveal: ofStatus('Shows it to the players.', ({ fight }, fighter) => {
    demand(fighter.isHidden, fighter, 'is not hidden');
    reveal(fight, fighter);
  }),
  flee: ofStatus('Takes it out of the fight, as fled.', ({ fight }, fighter) => {
    const stood = fighter.isStanding;
    demand(!hasFled(fighter), fighter, 'has already fled');
    setStatus(fight, fighter, FLED, true);
    fight.tell?.({ kind: 'fled', fighter: fighter.name });
    if (stood) afterLeaving(fight, fighter);
  }),
  return: ofStatus('Brings it back from its flight.', ({ fight }, fighter) => {
    demand(hasFled(fighter), fighter, 'has not fled');
    setStatus(fight, fighter, FLED, false);
    fight.tell?.({ kind: 'returned', fighter: fighter.name });
  }),
  // It first leaves play, so that the game can mend its turn, and is then left out of the lineup.
  remove: ofStatus('Leaves it out of the fight altogether.', ({ fight }, fighter) => {
    setStatus(fight, fighter, FLED, true);
    fight.tell?.({ kind: 'removed', fighter: fighter.name });
  }),
  hp: ofFighter(
    'Sets its HP. Without `maxHp`, HP past the maximum raises the maximum.',
    {
      hp: wholeNumber(0, LIMITS.hp),
      maxHp: wholeNumber(1, LIMITS.hp).optional(),
      excess: z
        .int()
        .min(0)
        .optional()
        .describe('By how much the loss passed its HP, for `down` rules.'),
    },
    ({ fight, game }, fighter, { hp, maxHp = Math.max(fighter.maxHp, hp), excess = 0 }) => {
      if (hp > maxHp)
        throw new InputError([{ path: ['maxHp'], message: '"maxHp" cannot be less than "hp".' }]);
      const { hpLeft: before, isStanding: stood } = fighter;
      fight.idleRounds = 0;
      fight.queue = fight.queue.filter(
        (task) => task.kind !== 'hp' || task.fighter !== fighter.place,
      );
      fighter.maxHp = maxHp;
      setHp(fight, fighter, hp, before > 0 && mayRally(fight, fighter));
      fight.tell?.({ kind: 'hp-set', fighter: fighter.name, hp });
      if (hp >= before) return;
      if (isDown(fighter)) tellFall(fight, fighter);
      game.hurt?.(fight, fighter);
      if (stood) afterLoss(fight, fighter, { type: undefined, ranged: false }, before - hp, excess);
    },
  ),
};

/** Any weapon that the fighter had keeps its ammunition, and its spare ones stay with it. */
function rearmed(
  fighter: SceneFighter,
  inHand: readonly Weapon[],
  game: Declaration,
): SceneFighter {
  const { profile, used } = fighter;
  const unclaimed = new Set(profile.weapons.keys());
  const places = inHand.map(({ name }) => {
    const place = [...unclaimed].find((other) => at(profile.weapons, other).name === name) ?? -1;
    unclaimed.delete(place);
    return place;
  });
  const spare = [...unclaimed].filter((place) => !heldBy(fighter).includes(place));
  const weapons = [...inHand, ...spare.map((place) => at(profile.weapons, place))];
  const natural = traitsOf(game).flatMap(([key, { form }]) =>
    form?.kind === 'attacks' ? [key, form.parsedAs ?? key] : [],
  );
  const sheet = { ...profile.sheet, ...Object.fromEntries(natural.map((key) => [key, undefined])) };
  return {
    ...fighter,
    profile: { ...profile, weapons, inHand: inHand.length, sheet },
    held: undefined,
    used: [...places, ...spare].map((place) => used?.[place] ?? 0),
  };
}

const rearm = ofFighter(
  'Sets its weapons in hand.',
  { weapons: listOf(name) },
  (draft, fighter, edit) => {
    const { game, fight } = draft;
    const armory = draft.scenario.weapons;
    const named = within(['weapons'], () => carry(edit.weapons, armory));
    const weapons = named.map((weapon) => weapon.name);
    const tables = named.map(({ table }) => table);
    game.checkWeapons?.({ name: fighter.name, weapons }, tables, fight.options);
    fight.tell?.({ kind: 'weapons-set', fighter: fighter.name, weapons });
    draft.reviseOne(fighter, (seen) => rearmed(seen, inHandOf(game, weapons, armory), game));
  },
);

/** The edit of a figure that `lasts`. */
const figureEdit = (key: string, { schema, form }: Trait): GameEdit => ({
  value: form?.kind === 'number' ? wholeNumber(form.least, form.most) : schema,
  make(fight, fighter, value: number) {
    const figure = form?.noun ?? form?.label.toLowerCase() ?? key;
    fight.tell?.({ kind: 'figure-set', fighter: fighter.name, figure, value });
    return { [key]: value };
  },
});

const gameEditor = (
  key: string,
  { value, help = `Sets its \`${key}\`.`, make }: GameEdit,
): Editor =>
  ofFighter(help, value ? { [key]: value } : {}, (draft, fighter, edit) => {
    const changes = Reflect.apply(make, undefined, [draft.fight, fighter, edit[key]]);
    if (changes === undefined) return;
    draft.reviseOne(fighter, (seen) => ({
      ...seen,
      profile: { ...seen.profile, sheet: { ...seen.profile.sheet, ...changes } },
    }));
  });

const addEdit = fields({
  kind: z.string(),
  fighters: z.array(z.unknown()).min(1, 'Add at least one fighter.'),
  weapons: z.unknown().optional(),
  abilities: z.unknown().optional(),
});

/** Makes any edit of one game, after which the fight must `advance`; and has the shape of each. */
export function editorOf(
  game: Declaration,
  schema: ScenarioSchema<ScenarioOf<Terms>>,
  vocabulary: Vocabulary<object>,
): { make(draft: Draft, edit: Edit): void; readonly shapes: readonly z.ZodType[] } {
  const figures = traitsOf(game).flatMap(([key, trait]) =>
    trait.lasts && trait.form?.kind === 'number' ? [[key, figureEdit(key, trait)] as const] : [],
  );
  const editors = new Map<string, Editor>(
    Object.entries({
      ...STATUS_EDITS,
      ...characterEdits(vocabulary),
      weapons: rearm,
      add: {
        help: 'Brings in newcomers. They, and any weapons and abilities, are as in a scenario file.',
        keys: {
          ...addEdit.shape,
          numberOn: z.boolean().optional().describe('Numbers even a name that is free.'),
        },
        make(draft: Draft, edit: Edit): undefined {
          const added = schema.parseNewcomers(parseShape(addEdit, edit), draft.scenario);
          for (const { name: fighter, bot } of added.fighters)
            draft.fight.tell?.({ kind: 'joined', fighter, bot });
          draft.fight.idleRounds = 0;
          draft.admit(added);
        },
      },
      give: ofFighter(
        'Gives it a condition, which `abilities` may define as a scenario would.',
        {
          name,
          rounds: repeats.optional(),
          until: until.optional(),
          abilities: z.unknown().optional(),
        },
        (draft, { place }, { name, rounds, until, abilities }) => {
          const catalog = openCatalog(vocabulary, { abilities }, draft.scenario);
          const condition = catalog.resolve(name);
          draft.revise((fighters) => fighters, catalog.definitions, [condition]);
          const { fight } = draft;
          const [holder, given] = [
            at(fight.fighters, place),
            sure(fight.roster.abilities.get(condition)),
          ];
          demand(
            !isFull(fight, holder, given),
            holder,
            `is at the limit of ${LIMITS.abilitiesHeld} abilities`,
          );
          fight.idleRounds = 0;
          if (!give(fight, holder, given, { rounds, until })) return;
          fight.tell?.({ kind: 'given', target: holder.name, condition, rounds, until });
        },
      ),
      cure: ofFighter('Ends a condition.', { name }, ({ fight }, holder, edit) => {
        const names = conditionsOf(fight, holder).map((condition) => condition.name);
        cure(
          fight,
          holder,
          sure(fight.roster.abilities.get(resolveName('condition', edit.name, names))),
        );
      }),
    }),
  );
  for (const [key, edit] of [...figures, ...Object.entries(game.edits ?? {})]) {
    editors.set(key, gameEditor(key, edit));
  }

  function make(draft: Draft, edit: Edit): void {
    const editor = editors.get(edit.kind);
    if (!editor) throw new InputError(unknownName('edit', edit.kind, [...editors.keys()]));
    const place = editor.make(draft, edit);
    const fighter = draft.fight.fighters[place ?? -1];
    if (game.edited) game.edited(draft.fight, edit.kind, fighter);
    else (game.mend ?? mendTurn)(draft.fight);
    if (edit.kind === 'remove')
      draft.recast((member) => (member && member !== fighter ? member.name : null));
    const { fight } = draft;
    game.restored?.(fight);
    fight.shaken = true;
    if (!fight.over || isDecided(fight)) return;
    fight.over = false;
    game.reopens?.(fight);
  }
  return {
    make,
    get shapes() {
      return [...editors].map(([kind, { keys, help }]) =>
        fields({ ...keys, kind: z.literal(kind) }).describe(help),
      );
    },
  };
}

/** An edit with the definition of each ability that it brings into the fight. */
export function completeEdit(
  { scenario, fight }: Draft,
  edit: Edit,
  schema: ScenarioSchema<ScenarioOf<Terms>>,
  vocabulary: Vocabulary<object>,
  stored: boolean,
): Edit {
  const fighters = fight.roster.profiles.map(
    (profile): Bearer => ({ ...profile, weapons: profile.weapons.map(({ name }) => name) }),
  );
  const before: AbilitiesHeld = { ...scenario, fighters, isPartial: true };
  let after = before;
  try {
    if (edit.kind === 'add') {
      const added = schema.parseNewcomers(
        { ...edit, fighters: edit.fighters },
        { ...scenario, fighters: [] },
      );
      after = { ...before, ...added, fighters: [...fighters, ...added.fighters] };
    }
    const named = edit.kind === 'item' ? edit.item : edit.kind === 'give' && edit.name;
    if (typeof named === 'string') {
      const catalog = openCatalog(vocabulary, { abilities: edit.abilities }, scenario);
      const conditions = [catalog[edit.kind === 'item' ? 'item' : 'resolve'](named)];
      const isMeant = ({ name }: Bearer): boolean =>
        foldName(name) === foldName(String(edit.fighter));
      const holders = fighters.map((one) => (isMeant(one) ? { ...one, conditions } : one));
      after = {
        ...before,
        ...catalog.definitions,
        fighters: edit.count === 0 ? fighters : holders,
      };
    }
  } catch (error) {
    // The edit itself will be refused, and say why.
    if (!(error instanceof InputError)) throw error;
  }
  if (!stored && after !== before) checkNew(vocabulary, after, before);
  const known = scenario.abilities ?? {};
  const brought = Object.entries(after.abilities ?? {}).filter(
    ([one]) => !Object.hasOwn(known, one),
  );
  return brought.length === 0 ? edit : { ...edit, abilities: Object.fromEntries(brought) };
}
