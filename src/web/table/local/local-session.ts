import { computed, signal } from '@preact/signals';
import { nextBotStep } from '../../../bots/play.ts';
import { InputError } from '../../../core/errors.ts';
import { GM } from '../../../core/fighters.ts';
import { secureRandom } from '../../../core/random.ts';
import type { Edit, Viewer } from '../../../core/ruleset.ts';
import { armoryOf } from '../../../match/armory.ts';
import { Match } from '../../../match/match.ts';
import { onlooker } from '../../../match/party.ts';
import { type FightRecord, makeRecord, openRecord } from '../../../match/record.ts';
import type { Reply, SealedPick } from '../../../match/requests.ts';
import { type Deeds, summarize } from '../../../match/summary.ts';
import { outlineOf } from '../../../protocol/outline.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { attempt, notify } from '../../kit/notices.tsx';
import { abilitiesIn } from '../abilities.ts';
import { roundName, titleOf, verdictOf } from '../captions.ts';
import { foesHp } from '../preferences.ts';
import type { CheckDetails, TableSession, TableSnapshot } from '../session.ts';
import { screenViewer } from '../viewers.ts';
import { BotTurns } from './bot-turns.ts';
import type { FightCaption, SavedFight } from './saved-fights.ts';

const ENTRIES_AT_FIRST = 80;
const ENTRIES_A_LOAD = 250;
const MOVED_ON = 'The fight has moved on in another tab. This one is now up to date.';

/** The fight as it was saved, sealed picks and all; null if there is none. */
export function loadMatch(saved: SavedFight): Match | null {
  const stored = saved.load();
  if (stored === null) return null;
  const { ruleset, scenario, steps } = openRecord(stored.record, rulesets);
  const random = secureRandom(crypto);
  const match = new Match(ruleset, scenario, { random, steps, budgeted: 'new' });
  for (const { request, option, bot } of stored.sealed) match.answer(request, { option }, { bot });
  return match;
}

/** Names those who began the fight, but for any who were hidden then or are now. */
function openTitleOf({ scenario, position }: Match): string {
  const hidden = position.state.fighters.flatMap(({ name, hidden }) => (hidden ? name : []));
  return titleOf(scenario.fighters.filter(({ name }) => !hidden.includes(name)));
}

/** A fight that runs in this browser, and is saved there after every step. */
export class LocalSession implements TableSession {
  readonly oneScreen = true;
  readonly showHidden = signal(false);
  readonly hideHp = computed(() => foesHp.value === 'hidden');
  /** Why the latest step is not in storage; null if it is. */
  readonly unsaved = computed(() => this.#saved.refusal ?? null);
  /** Set once it has been shared or deleted, perhaps in another tab. It then takes no step. */
  readonly isGone = computed(() => this.#saved.isGone);
  readonly bots = new BotTurns({ match: () => this.#match, change: (work) => this.#change(work) });
  readonly #saved: SavedFight;
  /** A match changes in place, so each change is announced by boxing it afresh. */
  readonly #box;
  readonly #entriesShown = signal(ENTRIES_AT_FIRST);

  readonly snapshot = computed((): TableSnapshot => {
    const { match } = this.#box.value;
    return {
      role: 'gm',
      view: match.view(this.#viewer),
      rules: outlineOf(match.ruleset),
      requests: match.requests().filter(({ fighter }) => !match.position.bots.has(fighter)),
      own: [],
      undoTo: match.undoTo,
      redoTo: match.redoTo,
      weapons: armoryOf(match),
      abilities: abilitiesIn(match.view(GM).fight)?.defined,
      mayTypeDice: true,
    };
  });

  readonly log = computed(() => {
    const { match } = this.#box.value;
    const from = match.revision - this.#entriesShown.value;
    return [...match.entries(this.#viewer, { from, abridged: true })];
  });

  constructor(saved: SavedFight, match: Match) {
    this.#saved = saved;
    this.#box = signal({ match });
  }

  get fightId(): string {
    return this.#saved.id;
  }

  get #match(): Match {
    return this.#box.peek().match;
  }

  get #viewer(): Viewer {
    return screenViewer(this, this.#match);
  }

  /** Sets the bots going, and follows other tabs. Returns a function that stops both. */
  open(): () => void {
    const unwatch = this.#saved.watch(() => attempt(() => this.#catchUp()));
    this.#rouseBots();
    return () => {
      unwatch();
      this.bots.pause();
    };
  }

  /** All that is saved of the fight. Its caption is for the first page, which anyone may see. */
  contents(): FightCaption & { record: FightRecord; sealed: readonly SealedPick[] } {
    const match = this.#match;
    const { result, fight } = match.view(onlooker(match, false));
    return {
      title: openTitleOf(match),
      ruleset: match.ruleset.id,
      standing: result ? verdictOf(result) : roundName(fight.round),
      finished: result !== null,
      record: makeRecord(match),
      sealed: match.sealedPicks,
    };
  }

  save(): void {
    const { record, sealed, ...caption } = this.contents();
    void this.#saved
      .save(caption, record, sealed)
      .then((outcome) => outcome === 'overtaken' && notify(MOVED_ON, 'error'));
  }

  async loadEarlier(): Promise<void> {
    this.#entriesShown.value += ENTRIES_A_LOAD;
  }

  async deeds(): Promise<Deeds[]> {
    const names = this.snapshot.peek().view.fight.fighters.map(({ name }) => name);
    return summarize(this.#match.log(this.#viewer), names);
  }

  async answer(request: string, reply: Reply): Promise<void> {
    this.#command((match) => match.answer(request, reply));
  }

  async check(check: string, details: CheckDetails): Promise<void> {
    this.#intervene((match) => match.check(check, details));
  }

  async flee(fighter: string): Promise<void> {
    this.#command((match) => match.edit({ kind: 'flee', fighter }));
  }

  async edit(edit: Edit): Promise<void> {
    this.#intervene((match) => match.edit(edit, { stored: true }));
  }

  async control(fighter: string, bot: string | null): Promise<void> {
    this.#intervene((match) => match.control(fighter, bot));
  }

  async undo(to: number): Promise<void> {
    this.#command((match) => match.undo(to));
  }

  async record(): Promise<FightRecord> {
    return makeRecord(this.#match);
  }

  #command(work: (match: Match) => void): void {
    this.#change(() => work(this.#match));
    this.#rouseBots();
  }

  /** A game master who has paused the bots to put something right decides when they go on. */
  #intervene(work: (match: Match) => void): void {
    const held = this.bots.state.peek() === 'paused' && nextBotStep(this.#match) !== null;
    this.#command(work);
    if (held) this.bots.pause();
  }

  /** After an undo they wait, or they would at once play over what could be redone. */
  #rouseBots(): void {
    if (this.#match.steps.at(-1)?.kind === 'undo') this.bots.pause();
    else this.bots.resume();
  }

  #change(work: () => void): void {
    if (this.#catchUp()) throw new InputError(MOVED_ON);
    work();
    this.save();
    this.#box.value = { match: this.#match };
  }

  /** Takes up what another tab has saved, and leaves the bots to that tab. True if there was any. */
  #catchUp(): boolean {
    if (!this.#saved.stale) return false;
    this.bots.pause();
    this.#box.value = { match: loadMatch(this.#saved) ?? this.#match };
    return true;
  }
}
