// A third game on the kernel: roll a d20 to hit against armor, then roll damage. Fighters act in the
// order listed. Abilities, hiding, edits, bots, the solver and the Lab's commands come with it.
import * as kit from 'quillon/kit';

const FIGHT = {
  /** Those whose turn in this round is still to begin. */
  toAct: kit.fighters(),
  /** The damage die of the blow in progress; 0 until it is rolled. */
  damage: kit.whole(),
};

interface D20 extends kit.Terms {
  weapon: { die: number };
  sheet: { armor: number; toHit: number };
  /** Its damage die. */
  gear: kit.Roll;
  fight: typeof FIGHT;
  pick: { kind: 'attack'; target: string };
}

const attack: kit.Move<D20> = {
  offer: kit.offerFoes,
  pick: (_fight, _fighter, { name }) => ({ kind: 'attack', target: name }),
  then(fight, fighter, named) {
    const target = kit.declareAttack(fight, fighter, named);
    fight.tell?.({ kind: 'attack', fighter: fighter.name, target: target.name });
  },
};

const TURN: kit.Question<D20> = { kind: 'turn', moves: [attack, kit.action<D20>(kit.endTurn)] };
const D20_DIE = new kit.Roll([20]);

const TO_HIT: kit.Throw<D20> = {
  purpose: 'to-hit',
  then(fight, [face = 0]) {
    const { name, sheet } = kit.attackerOf(fight);
    fight.tell?.({ kind: 'roll', fighter: name, dice: D20_DIE.sides, faces: [face] });
    fight.blow.face = face;
    fight.blow.strength = face + sheet.toHit;
    kit.endTurn(fight);
    kit.strike(fight);
  },
};

const DAMAGE: kit.Throw<D20> = {
  purpose: 'damage',
  then(fight, [face = 0]) {
    const { name, gear } = kit.attackerOf(fight);
    fight.tell?.({ kind: 'roll', fighter: name, dice: gear.sides, faces: [face] });
    fight.damage = face;
  },
};

export const d20 = kit.defineGame<D20>({
  id: 'd20',
  hp: 10,
  sheet: {
    armor: kit.figure(0, 40, { label: 'Armor', help: 'The least roll that hits it.', usual: 14 }),
    toHit: kit.figure(-20, 20, { label: 'Bonus to hit', help: 'Added to its d20.', usual: 4 }),
  },
  weapon: kit.fields({ die: kit.wholeNumber(1, 100) }),
  starterWeapons: { Dagger: { die: 4 }, Longsword: { die: 8 }, Greataxe: { die: 12 } },
  description: {
    title: 'd20',
    table: {
      rows: [{ key: 'die', label: 'Die', help: 'Rolled for damage.', least: 1, most: 100 }],
    },
  },
  // A fighter uses the first weapon that it lists, or else its fists.
  gear: ({ weapons: [first] }) => new kit.Roll([first?.table.die ?? 1]),

  fight: FIGHT,
  beginsRound: (fight) => fight.toAct.set(fight.fighters),
  next(fight) {
    const { actor, blow, toAct } = fight;
    if (actor === null) return kit.takeTurns(fight, toAct);
    return blow.stage === 'declared' ? kit.roll(actor, TO_HIT, D20_DIE) : kit.ask(actor, TURN);
  },

  outcome(fight, blow, _attacker, { sheet }) {
    const hits = blow.strength + blow.attack >= sheet.armor + blow.defense;
    return { hits, damage: hits ? Math.max(0, fight.damage + blow.damage) : 0 };
  },
  beforeDamage(fight) {
    const attacker = kit.attackerOf(fight);
    const isDue = fight.damage === 0 && kit.outcomeOf(fight).hits;
    return isDue ? kit.roll(attacker, DAMAGE, attacker.gear) : undefined;
  },
  dealt(fight) {
    fight.damage = 0;
  },

  label: ({ target }) => `Attack ${target}`,
});

export type D20Game = kit.GameOf<D20>;
