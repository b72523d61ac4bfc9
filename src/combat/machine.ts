import type { Game } from '../core/game.ts';
import type { Machine, Run, Watcher } from '../core/machine.ts';
import type { Roll } from '../core/roll.ts';
import { RowTable } from '../core/row-table.ts';
import { Interned } from './cells.ts';
import type { Fight } from './fight.ts';
import { newFight } from './records.ts';
import { optionsOf } from './requests.ts';
import { CombatState } from './saved.ts';
import type { Ledger } from './see.ts';
import { winnerOf } from './status.ts';
import { advance, takePicks, takeReading, takeRoll } from './step.ts';
import { fighterAt, sure } from './tasks.ts';
import { Runs } from './tracing/runs.ts';

/** The options of one of the asks that a fight waits for. */
export function optionsAt(fight: Fight, ask: number): number[] {
  const { fighters, questions } = sure(fight.request);
  return optionsOf(fight, fighterAt(fight, sure(fighters[ask])), sure(questions[ask]));
}

/** Any choice that somebody had keeps a fight from being a draw for want of one. */
export function noteChoice(fight: Fight, options: (ask: number) => readonly number[]): void {
  if (fight.idleRounds === 0) return;
  if (sure(fight.request).questions.some((_, ask) => options(ask).length > 1)) fight.idleRounds = 0;
}

export class CombatMachine implements Machine<Game & { state: CombatState }> {
  readonly fight: Fight;
  #ledger: Ledger;
  /** The options of the ask that was listed last, which is asked for again and again. */
  #listed: readonly number[] = [];
  #listedAsk = -1;
  #rows: RowTable | undefined;
  #bytes: Int8Array | undefined;
  readonly #large = new Interned();
  #runs: Runs | undefined;

  constructor(state: CombatState) {
    this.fight = state.snapshot.loadInto(newFight(state.roster));
    this.#ledger = state.ledger;
  }

  get watcher(): Watcher | undefined {
    return this.fight.watcher;
  }

  set watcher(watcher: Watcher | undefined) {
    this.fight.watcher = watcher;
  }

  fits({ roster }: CombatState): boolean {
    return roster === this.fight.roster;
  }

  load({ snapshot, ledger }: CombatState): void {
    snapshot.loadInto(this.fight);
    this.#ledger = ledger;
    this.#listedAsk = -1;
  }

  save(): CombatState {
    return new CombatState(this.fight, this.#ledger);
  }

  identify(withHp: boolean): number {
    const { fight } = this;
    const { keyed } = fight.roster.layout;
    const { values } = fight.cells;
    const words = Math.ceil(keyed.length / 4);
    this.#rows ??= new RowTable(words + fight.fighters.length + 2);
    const { row } = this.#rows;
    // Nearly every cell fits in a byte, which makes a row quicker to hash and to compare.
    this.#bytes ??= new Int8Array(row.buffer);
    const bytes = this.#bytes;
    let large = '';
    for (let place = 0; place < keyed.length; place++) {
      const value = values[keyed[place] ?? 0] ?? 0;
      bytes[place] = value;
      if (value !== (value << 24) >> 24) large += `${place}:${value} `;
    }
    let filled = words;
    for (const fighter of fight.fighters) row[filled++] = withHp ? fighter.hpLeft : 0;
    row[filled++] = fight.roster.works.of(fight);
    row[filled] = large === '' ? 0 : this.#large.numberOf(large);
    return this.#rows.number();
  }

  get round(): number {
    return this.fight.round;
  }

  hpOf(fighter: number): number {
    return fighterAt(this.fight, fighter).hpLeft;
  }

  setHp(fighter: number, hp: number): void {
    fighterAt(this.fight, fighter).hpLeft = hp;
  }

  isStanding(fighter: number): boolean {
    return fighterAt(this.fight, fighter).isStanding;
  }

  isInPlay(fighter: number): boolean {
    return fighterAt(this.fight, fighter).isInPlay;
  }

  get needs(): Machine['needs'] {
    const { request } = this.fight;
    return request === null ? 'nothing' : request.throw === null ? 'picks' : 'roll';
  }

  get winner(): string | null {
    return winnerOf(this.fight);
  }

  get asks(): number {
    return sure(this.fight.request).questions.length;
  }

  asker(ask: number): number {
    return sure(this.fight.request).fighters[ask] ?? 0;
  }

  options(ask: number): readonly number[] {
    if (ask !== this.#listedAsk) {
      this.#listed = optionsAt(this.fight, ask);
      this.#listedAsk = ask;
    }
    return this.#listed;
  }

  pick(options: readonly number[]): void {
    if (this.fight.idleRounds !== 0) noteChoice(this.fight, (ask) => this.options(ask));
    takePicks(this.fight, options);
    this.#advance();
  }

  get roller(): number {
    return this.asker(0);
  }

  get dice(): Roll {
    return sure(this.fight.request?.dice);
  }

  roll(faces: readonly number[]): void {
    takeRoll(this.fight, faces);
    this.#advance();
  }

  read(reading: number): void {
    takeReading(this.fight, reading);
    this.#advance();
  }

  runs(): readonly Run[] | undefined {
    this.#runs ??= new Runs(this.fight);
    return this.#runs.here();
  }

  #advance(): void {
    this.#listedAsk = -1;
    advance(this.fight);
  }
}
