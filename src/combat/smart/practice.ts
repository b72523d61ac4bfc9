/** The fights that `smart` plays against itself. */
import { rollDice } from '../../core/dice.ts';
import { at } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { mostIn, setPool } from '../characters/pools.ts';
import type { Fight, Fighter, Roster } from '../fight.ts';
import { give, setCounts, setItemsLeft } from '../holdings.ts';
import { optionsAt } from '../machine.ts';
import { newFight } from '../records.ts';
import { Snapshot } from '../saved.ts';
import { setHp, winnerOf } from '../status.ts';
import { advance, takePicks, takeRoll } from '../step.ts';
import { fighterAt, sure } from '../tasks.ts';
import { join } from '../turns.ts';
import { tryNextShot } from './foresight.ts';
import type { Picker } from './picker.ts';

/** A practice fight is a draw after this many steps for each fighter. */
const MOST_STEPS = 250;
/** Rules that run on for this many tasks end it too. */
const MOST_TASKS = 5_000;
/** In a scattered start: the chance that a fighter is down, and that it has any one condition. */
const DOWN = 0.15;
const AFFLICTED = 0.15;

export class Practice {
  readonly fight: Fight;
  /** A running count of steps, with many tasks counted as one more. */
  steps = 0;
  /** A fight is left as a draw once this holds. */
  isOutOfWork = (): boolean => false;
  readonly #start: Snapshot;

  constructor(roster: Roster, maxHp: readonly number[]) {
    const fight = newFight(roster);
    for (const fighter of fight.fighters) {
      fighter.maxHp = at(maxHp, fighter.place);
      fighter.hpLeft = fighter.maxHp;
    }
    join(fight, 0, []);
    roster.rules.starts?.(fight);
    this.fight = fight;
    this.#start = new Snapshot(fight);
  }

  /**
   * Plays one fight, and returns the side that won. `atRest` is called wherever a trial would end.
   * A `scattered` fight starts with wounds, stocks and conditions at random, to learn what each is worth.
   */
  play(
    random: Random,
    pickerOf: (fighter: Fighter) => Picker,
    scattered: boolean,
    atRest?: () => void,
  ): string | null {
    const fight = this.#start.loadInto(this.fight);
    if (scattered) for (const fighter of fight.fighters) this.#scatter(fighter, random);
    fight.shaken = true;
    this.#advance(false);
    const end = this.steps + MOST_STEPS * fight.fighters.length;
    for (
      let hasPicked = false;
      fight.request !== null && this.steps < end && !this.isOutOfWork();
    ) {
      hasPicked ||= fight.request.throw === null;
      this.#answer(random, pickerOf);
      if (fight.request !== null || fight.over) continue;
      if (hasPicked && atRest) this.#withShotsLanded(random, pickerOf, atRest);
      hasPicked = false;
      this.#advance(false);
    }
    return winnerOf(fight);
  }

  #advance(toRest: boolean): void {
    this.steps += 1 + (advance(this.fight, toRest, MOST_TASKS) >> 4);
  }

  #answer(random: Random, pickerOf: (fighter: Fighter) => Picker): void {
    const { fight } = this;
    const request = sure(fight.request);
    if (request.throw) takeRoll(fight, rollDice(sure(request.dice).sides, random));
    else {
      const picks = request.fighters.map((place, ask) => {
        const options = optionsAt(fight, ask);
        return at(options, pickerOf(fighterAt(fight, place))(ask, options, random));
      });
      fight.idleRounds = 0;
      takePicks(fight, picks);
    }
    this.#advance(true);
  }

  /** A trial ends by landing the shots in flight, so what is learned from must be seen the same way. */
  #withShotsLanded(random: Random, pickerOf: (fighter: Fighter) => Picker, look: () => void): void {
    const { fight } = this;
    const before = fight.shooters.length > 0 ? new Snapshot(fight) : undefined;
    while (tryNextShot(fight)) {
      this.#advance(true);
      while (fight.request !== null) this.#answer(random, pickerOf);
    }
    if (!fight.over) look();
    before?.loadInto(fight);
  }

  #scatter(fighter: Fighter, random: Random): void {
    const { fight } = this;
    const hasFriend = fight.fighters.some(
      (other) => other !== fighter && other.side === fighter.side && other.isStanding,
    );
    setHp(
      fight,
      fighter,
      hasFriend && random.fraction() < DOWN ? 0 : 1 + random.below(fighter.maxHp),
    );
    for (const pool of fight.roster.pools.values())
      setPool(fighter, pool, random.below(mostIn(fighter, pool) + 1));
    for (const item of fighter.items) setItemsLeft(fighter, item, random.below(item.count + 1));
    for (const rule of fight.roster.liveRules) {
      if (rule.used >= 0 && fighter.grip.forGood.has(rule.ability))
        setCounts(fighter, rule, random.below(rule.uses + 1), 0);
      for (const { written } of rule.effects) {
        const condition = fight.roster.abilities.get(written.give ?? '');
        if (!condition || random.fraction() >= AFFLICTED) continue;
        const givers = fight.fighters.filter(({ grip }) => grip.forGood.has(rule.ability));
        const giver = givers[random.below(Math.max(1, givers.length))];
        const isInReach =
          written.to === undefined || written.to === 'self'
            ? giver === fighter
            : (giver?.side === fighter.side) === written.to.startsWith('friend');
        if (giver && isInReach) give(fight, fighter, condition, { ...written, giver: giver.place });
      }
    }
  }
}
