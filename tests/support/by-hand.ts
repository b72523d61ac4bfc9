// A third ruleset, written against the public API alone: the usual way to fight. Roll a d20 to hit
// against armor, then roll damage. Fighters act in the order listed.
import type { Change, Fighter, Ruleset, Scenario, SeenFighter } from 'quillon';
import {
  canSee,
  canTarget,
  defineScenario,
  facesOf,
  fields,
  fighterNamed,
  type Hints,
  imagineFighter,
  isOver,
  isStanding,
  picksOf,
  seeFighter,
  wholeNumber,
  winnerAmong,
} from 'quillon/kit';

const DEFAULT_HP = 10;

interface Gear {
  readonly armor: number;
  readonly toHit: number;
  readonly damageDie: number;
}

interface Turn {
  readonly stage: 'choose' | 'to-hit' | 'damage';
  readonly fighter: string;
  /** Empty until it is chosen. */
  readonly target: string;
}

interface Fight<F> {
  readonly round: number;
  readonly fighters: readonly (F & { readonly gear: Gear })[];
  readonly turn: Turn;
}

export interface D20Game {
  readonly scenario: Scenario<unknown, { die: number }, { armor: number; toHit: number }>;
  readonly state: Fight<Fighter>;
  readonly pick: { readonly kind: 'attack'; readonly target: string };
  readonly event:
    | { readonly kind: 'attack'; readonly fighter: string; readonly target: string }
    | { readonly kind: 'blow'; readonly fighter: string; readonly target: string; damage: number }
    | { readonly kind: 'roll'; readonly fighter: string; dice: number[]; faces: number[] }
    | { readonly kind: 'down'; readonly fighter: string };
  readonly view: Fight<SeenFighter> & { readonly ruleset: 'd20' };
}

/** Deals the damage, which is 0 for a miss, and passes the turn to the next fighter standing. */
function strike(state: D20Game['state'], roll: D20Game['event'], damage: number): Change<D20Game> {
  const { fighter, target } = state.turn;
  const fighters = state.fighters.map((other) =>
    other.name === target ? { ...other, hp: Math.max(0, other.hp - damage) } : other,
  );
  const later = fighters.slice(fighters.findIndex(({ name }) => name === fighter) + 1);
  const next = later.find(isStanding) ?? fighters.find(isStanding);
  const wraps = !later.some(isStanding) && !isOver(fighters);
  const events: D20Game['event'][] = [roll, { kind: 'blow', fighter, target, damage }];
  if (fighterNamed(fighters, target).hp === 0) events.push({ kind: 'down', fighter: target });
  const turn: Turn = { stage: 'choose', fighter: next?.name ?? fighter, target: '' };
  return { state: { round: state.round + Number(wraps), fighters, turn }, events };
}

const dieFor = ({ stage }: Turn, { damageDie }: Gear): number =>
  stage === 'to-hit' ? 20 : damageDie;

const from = (least: number, most: number) => ({ kind: 'number' as const, least, most });

const rules: Ruleset<D20Game> = {
  id: 'd20',
  version: 1,

  schema: defineScenario({
    ruleset: 'd20',
    bots: ['smart'],
    defaultHp: DEFAULT_HP,
    options: fields({}),
    weapon: fields({ die: wholeNumber(1, 100) }),
    starterWeapons: { Dagger: { die: 4 }, Longsword: { die: 8 }, Greataxe: { die: 12 } },
    traits: { armor: wholeNumber(0, 40).default(14), toHit: wholeNumber(-20, 20).default(4) },
  }),

  // With this, matrix, sweep, compare, assess and tune work on these rules too.
  description: {
    title: 'd20',
    options: [],
    fighter: [
      { key: 'hp', label: 'HP', noun: 'HP', help: 'At 0 a fighter is down.', ...from(1, 1000) },
      { key: 'armor', label: 'Armor', help: 'The least roll that hits it.', ...from(0, 40) },
      { key: 'toHit', label: 'Bonus to hit', help: 'Added to its d20.', ...from(-20, 20) },
    ],
    table: {
      rows: [{ key: 'die', label: 'Die', help: 'Rolled for damage.', least: 1, most: 100 }],
    },
  },

  tactics: {
    smart: {
      choose(view, { options }) {
        const hp = options.map(({ target }) => fighterNamed(view.fighters, target).hp ?? 0);
        return hp.indexOf(Math.min(...hp));
      },
    },
  },

  start(scenario) {
    const fighters = scenario.fighters.map(({ name, side, hp, maxHp = hp, ...sheet }) => {
      // A fighter uses the first weapon that it lists, or else its fists. Nobody can hide.
      const damageDie = scenario.weapons[sheet.weapons[0] ?? '']?.die ?? 1;
      const gear = { armor: sheet.armor, toHit: sheet.toHit, damageDie };
      return { name, side, hp, maxHp, hidden: false, fled: false, gear };
    });
    const turn: Turn = { stage: 'choose', fighter: fighters[0]?.name ?? '', target: '' };
    return { state: { round: 1, fighters, turn }, events: [] };
  },

  node({ fighters, turn }) {
    const { stage, fighter } = turn;
    if (isOver(fighters)) return { kind: 'end', winner: winnerAmong(fighters) };
    const actor = fighterNamed(fighters, fighter);
    if (stage === 'choose') {
      const foes = fighters.filter((other) => canTarget(actor, other));
      const options = foes.map(({ name }) => ({ kind: 'attack' as const, target: name }));
      return { kind: 'decision', asks: [{ fighter, kind: 'turn', options }] };
    }
    return { kind: 'roll', fighter, purpose: stage, dice: [dieFor(turn, actor.gear)] };
  },

  apply(state, answer) {
    const { fighters, turn } = state;
    const { fighter } = turn;
    if (turn.stage === 'choose') {
      const target = picksOf(answer)[0]?.target ?? '';
      return {
        state: { ...state, turn: { stage: 'to-hit', fighter, target } },
        events: [{ kind: 'attack', fighter, target }],
      };
    }
    const [face = 0] = facesOf(answer);
    const { gear } = fighterNamed(fighters, fighter);
    // The Table draws the dice of any event that has `dice` and `faces`.
    const roll = { kind: 'roll' as const, fighter, dice: [dieFor(turn, gear)], faces: [face] };
    if (turn.stage === 'damage') return strike(state, roll, face);
    const { armor } = fighterNamed(fighters, turn.target).gear;
    if (face + gear.toHit < armor) return strike(state, roll, 0);
    return { state: { ...state, turn: { ...turn, stage: 'damage' } }, events: [roll] };
  },

  view: ({ round, fighters, turn }, viewer) => ({
    ruleset: 'd20',
    round,
    turn,
    fighters: fighters
      .filter((fighter) => canSee(viewer, fighter))
      .map((fighter) => ({ ...seeFighter(viewer, fighter), gear: fighter.gear })),
  }),

  imagine: ({ round, fighters, turn }, random) => ({
    round,
    turn,
    fighters: fighters.map((seen) => ({
      ...imagineFighter(seen, DEFAULT_HP, random),
      gear: seen.gear,
    })),
  }),

  key: ({ fighters, turn }) => JSON.stringify([fighters.map(({ hp }) => hp), turn]),

  label: ({ target }) => `Attack ${target}`,

  narrate(event) {
    if (event.kind === 'down') return `${event.fighter} goes down.`;
    if (event.kind === 'roll') return `${event.fighter} rolls ${event.faces} on a d${event.dice}.`;
    if (event.kind === 'attack') return `${event.fighter} attacks ${event.target}.`;
    return event.damage === 0 ? 'A miss.' : `A hit, for ${event.damage}.`;
  },
};

// HP matters only as "down at 0". Declaring that lets the solver explore once for every pair of HP.
const hints: Hints<D20Game> = { node: rules.node, apply: rules.apply, forDuel: () => ({}) };

export const d20: Ruleset<D20Game> = { ...rules, hints };
