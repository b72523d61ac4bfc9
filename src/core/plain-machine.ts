import { isInPlay, isStanding } from './fighters.ts';
import type { Answer, Ask, Change, Event, Game, Node } from './game.ts';
import { ifTrueOf } from './hints.ts';
import { at, range } from './lists.ts';
import { type Machine, NOBODY, type Watcher } from './machine.ts';
import { Roll } from './roll.ts';
import type { Ruleset } from './ruleset.ts';

/** A machine that stands at a state: the kernel's own, if the ruleset is on the kernel. */
export const machineAt = <G extends Game>(ruleset: Ruleset<G>, state: G['state']): Machine<G> =>
  ifTrueOf(ruleset, ruleset.engine)?.machineAt(state) ?? new PlainMachine(ruleset, state);

/** Tells a watcher what the events of a step say. */
export function watchEvents(
  watcher: Watcher,
  { state, events, firings = [] }: Change,
  roundBefore: number,
): void {
  const placeOf = (name?: string): number => state.fighters.findIndex((one) => one.name === name);
  let round = roundBefore;
  const notice = ({ kind, fighter, target, damage = 0, healing = 0 }: Event): void => {
    const place = placeOf(fighter);
    const subject = target === undefined ? place : placeOf(target);
    if (kind === 'round' && round++ < state.round) watcher.beginsRound?.();
    if (healing !== damage && subject !== NOBODY) {
      watcher.changesHp?.(subject, healing - damage, place, kind === 'blow');
    }
    if (place === NOBODY) return;
    if (kind === 'attack') watcher.acts?.(place, true);
    else if (kind === 'down') watcher.falls?.(place);
    else if (kind === 'shot-lost') watcher.losesShot?.(place, subject);
  };
  events.forEach(notice);
  for (const [fighter, ability] of firings) watcher.fires?.(fighter, ability, false);
  for (; round < state.round; round++) watcher.beginsRound?.();
}

/** Runs a ruleset that is written by hand, through its `node` and `apply`. */
export class PlainMachine<G extends Game> implements Machine<G> {
  watcher: Watcher | undefined;
  readonly #ruleset: Ruleset<G>;
  #state: G['state'];
  #known: Node<G['pick']> | undefined;
  readonly #numbers = new Map<string, number>();

  constructor(ruleset: Ruleset<G>, state: G['state']) {
    this.#ruleset = ruleset;
    this.#state = state;
  }

  get #node(): Node<G['pick']> {
    this.#known ??= this.#ruleset.node(this.#state);
    return this.#known;
  }

  get #asks(): readonly Ask<G['pick']>[] {
    const node = this.#node;
    return 'asks' in node ? node.asks : [];
  }

  fits(): undefined {
    return undefined;
  }

  load(state: G['state']): void {
    if (state !== this.#state) this.#known = undefined;
    this.#state = state;
  }

  save(): G['state'] {
    return this.#state;
  }

  identify(withHp: boolean): number {
    const state = this.#state;
    const fighters = state.fighters.map((one) => (one.hp > 0 ? { ...one, hp: one.maxHp } : one));
    const key = this.#ruleset.key(withHp ? state : { ...state, fighters });
    const number = this.#numbers.get(key) ?? this.#numbers.size;
    this.#numbers.set(key, number);
    return number;
  }

  get round(): number {
    return this.#state.round;
  }

  hpOf(fighter: number): number {
    return at(this.#state.fighters, fighter).hp;
  }

  setHp(fighter: number, hp: number): void {
    const { fighters } = this.#state;
    if (this.hpOf(fighter) === hp) return;
    this.load({
      ...this.#state,
      fighters: fighters.with(fighter, { ...at(fighters, fighter), hp }),
    });
  }

  isStanding(fighter: number): boolean {
    return isStanding(at(this.#state.fighters, fighter));
  }

  isInPlay(fighter: number): boolean {
    return isInPlay(at(this.#state.fighters, fighter));
  }

  get needs(): Machine['needs'] {
    const { kind } = this.#node;
    return kind === 'end' ? 'nothing' : kind === 'roll' ? 'roll' : 'picks';
  }

  get winner(): string | null {
    const node = this.#node;
    return node.kind === 'end' ? node.winner : null;
  }

  get asks(): number {
    return this.#asks.length;
  }

  asker(ask: number): number {
    return this.#placeOf(at(this.#asks, ask).fighter);
  }

  options(ask: number): readonly number[] {
    return range(0, at(this.#asks, ask).options.length - 1);
  }

  pick(options: readonly number[]): void {
    this.#answer({ picks: this.#asks.map((ask, place) => at(ask.options, at(options, place))) });
  }

  get roller(): number {
    const node = this.#node;
    return node.kind === 'roll' ? this.#placeOf(node.fighter) : NOBODY;
  }

  get dice(): Roll {
    const [node, state, ruleset] = [this.#node, this.#state, this.#ruleset];
    const list = ruleset.outcomes && (() => ruleset.outcomes?.(state) ?? []);
    return new Roll(node.kind === 'roll' ? node.dice : [], list);
  }

  roll(faces: readonly number[]): void {
    this.#answer({ faces });
  }

  read(): void {
    throw new TypeError('These dice have no readings.');
  }

  #placeOf(name: string | null): number {
    return this.#state.fighters.findIndex((fighter) => fighter.name === name);
  }

  #answer(answer: Answer<G['pick']>): void {
    const { round } = this;
    const change = this.#ruleset.apply(this.#state, answer);
    this.load(change.state);
    if (this.watcher) watchEvents(this.watcher, change, round);
  }
}
