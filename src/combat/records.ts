/** The objects through which rules read and write a fight's cells. */
import { at, range } from '../core/lists.ts';
import { Cells } from './cells.ts';
import { CellRun, type Fields, FighterList, install, type Member, type Store } from './fields.ts';
import type { Fight, Fighter, Grip, LiveItem, Profile, Roster, Rules, Task } from './fight.ts';
import {
  BLOW_CELLS,
  BLOW_FIELDS,
  DOWN,
  FIGHT_FIELDS,
  FIGHTER_FIELDS,
  FLED,
  HIDDEN,
  STATUS,
} from './state.ts';

class BlowRecord extends CellRun {}
install(BlowRecord, BLOW_FIELDS);

/** V8 compares text from a file letter by letter, but text that has been a key by its address. */
const interned = (text: string): string => Object.keys({ [text]: true })[0] ?? text;

class FightRecord extends CellRun {
  declare readonly roster: Roster;
  declare readonly options: object;
  declare readonly fighters: Fighter[];
  declare readonly blow: CellRun;
  declare readonly isTrial: boolean;
  queue: Task[] = [];
  waiting: readonly Task[] = [];
  faces = null;
  request = null;
  shaken = false;
  watcher = undefined;
  tell = undefined;

  constructor(roster: Roster, store: Store, isTrial: boolean) {
    super(store, 0);
    this.roster = roster;
    this.options = roster.options;
    this.fighters = [];
    this.blow = new BlowRecord(store, roster.layout.blow);
    this.isTrial = isTrial;
    for (const { name, base, mark } of roster.layout.lists) {
      Object.defineProperty(this, name, { value: new FighterList(store, base, mark) });
    }
  }
}

class FighterRecord extends CellRun {
  declare readonly fight: Fight;
  declare readonly place: number;
  declare readonly name: string;
  declare readonly side: string;
  declare readonly profile: Profile;
  declare readonly sheet: object;
  declare readonly gear: unknown;
  declare readonly firstGrip: Grip;
  declare readonly shot: CellRun;
  declare readonly friends: readonly Fighter[];
  declare readonly foes: readonly Fighter[];
  declare readonly shots: readonly CellRun[];
  declare readonly items: readonly LiveItem[];
  declare readonly guards: FighterList<Member>;
  declare hpLeft: number;
  declare held: number;

  constructor(fight: Fight, place: number) {
    const { store, roster } = fight;
    const { layout } = roster;
    super(store, layout.firstFighter + place * layout.stride);
    const profile = at(roster.profiles, place);
    this.fight = fight;
    this.place = place;
    this.name = profile.name;
    this.side = interned(profile.side);
    this.profile = profile;
    this.sheet = profile.sheet;
    this.gear = roster.gear[place];
    this.firstGrip = roster.gripOf(place, 0);
    this.friends = [];
    this.foes = [];
    this.items = at(roster.items, place);
    this.shots = range(0, layout.shots - 1).map(
      (slot) => new BlowRecord(store, this.base + layout.shot + slot * BLOW_CELLS),
    );
    this.shot = at(this.shots, 0);
    this.guards = new FighterList(store, this.base + layout.guards);
  }

  get hp(): number {
    this.fight.watcher?.asksHp?.(this.place, null);
    return this.hpLeft;
  }

  hasAtMost(hp: number): boolean {
    this.fight.watcher?.asksHp?.(this.place, hp);
    // HP is a fighter's first cell. A trial must see this as a question, and not as a reading.
    return (this.cells.values[this.base] ?? 0) <= hp;
  }

  // Every loop over fighters asks these three, so they read their cell with no accessor between.
  get isStanding(): boolean {
    return (this.cells.get(this.base + STATUS) & (DOWN | FLED)) === 0;
  }

  get isInPlay(): boolean {
    return this.cells.get(this.base + STATUS) === 0;
  }

  get isHidden(): boolean {
    return (this.cells.get(this.base + STATUS) & HIDDEN) !== 0;
  }

  get grip(): Grip {
    const { held } = this;
    return held === 0 ? this.firstGrip : this.fight.roster.gripOf(this.place, held);
  }
}

export const fighterFieldsOf = (rules: Rules): Fields => ({ ...FIGHTER_FIELDS, ...rules.fighter });
export const fightFieldsOf = (rules: Rules): Fields => ({ ...FIGHT_FIELDS, ...rules.fight });

type Kinds = readonly [fight: typeof FightRecord, fighter: typeof FighterRecord];

const kindsByGame = new WeakMap<Rules, Kinds>();

function kindsOf(rules: Rules): Kinds {
  const known = kindsByGame.get(rules);
  if (known) return known;
  const kinds: Kinds = [class extends FightRecord {}, class extends FighterRecord {}];
  install(kinds[0], fightFieldsOf(rules));
  install(kinds[1], fighterFieldsOf(rules));
  kindsByGame.set(rules, kinds);
  return kinds;
}

/** The compiler cannot see the properties that `install` gives, so the caller names their type. */
const make = <Made>(kind: abstract new (...given: never) => CellRun, ...given: unknown[]): Made =>
  Reflect.construct(kind, given);

/** A fight whose cells are all blank. One that is given cells of its own kind is a trial. */
export function newFight(roster: Roster, cells?: Cells): Fight {
  const [FightKind, FighterKind] = kindsOf(roster.rules);
  const members: (Fighter | null)[] = [null];
  const store = {
    cells: cells ?? new Cells(roster.layout.size),
    interned: roster.interned,
    members,
  };
  const fight = make<Fight & { fighters: Fighter[] }>(
    FightKind,
    roster,
    store,
    cells !== undefined,
  );
  for (const place of roster.profiles.keys()) fight.fighters.push(make(FighterKind, fight, place));
  members.push(...fight.fighters);
  for (const side of new Set(fight.fighters.map((fighter) => fighter.side))) {
    const friends = fight.fighters.filter((fighter) => fighter.side === side);
    const foes = fight.fighters.filter((fighter) => fighter.side !== side);
    for (const fighter of friends) Object.assign(fighter, { friends, foes });
  }
  return fight;
}
