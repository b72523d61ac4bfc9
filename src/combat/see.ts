/** A scene is built up from what its viewer may see, never filtered down. */
import type { Abilities, SeenAbility } from '../core/ability.ts';
import type { CharacterKeys, Numbers } from '../core/character.ts';
import type { SeenFighter } from '../core/game.ts';
import { foldName } from '../core/names.ts';
import type { Armory } from '../core/scenario.ts';
import { bookOf, closesTurns } from './abilities/compile.ts';
import { leftIn } from './characters/pools.ts';
import { EXCESS, withFacts } from './facts.ts';
import { type Naming, namesOf, seeFields } from './fields.ts';
import type { Blow, Fight, Fighter, LiveAbility, Rules, Task, WeaponDetails } from './fight.ts';
import {
  abilitiesOf,
  attacksMade,
  conditionsOf,
  guardOver,
  hasCondition,
  itemsLeft,
  spanOf,
  timesHeld,
  usesLeft,
  usesSpent,
} from './holdings.ts';
import { EVERY_MOMENT } from './moments.ts';
import { abilitiesOfArms } from './roster.ts';
import type {
  Holdings,
  Scene,
  SceneFighter,
  SeenBlow,
  SeenCondition,
  SeenTask,
  Work,
} from './scene.ts';
import { shotsInFlight } from './shots.ts';
import { BLOW_FIELDS, FIGHT_FIELDS, FLED } from './state.ts';
import { isDown } from './status.ts';
import { diceOfTask } from './step.ts';
import { isOfBlow } from './tasks.ts';

/** What a fight keeps that no rule reads. */
export interface Ledger {
  readonly weapons: Armory<WeaponDetails>;
  readonly defined: Abilities;
  readonly characters: CharacterKeys;
  /** For each fighter. */
  readonly tags: readonly {
    readonly id?: string | undefined;
    readonly notes?: string | undefined;
  }[];
}

/** What a scene is to hold. */
export interface Sight {
  readonly nameOf: Naming;
  showsHp(fighter: Fighter): boolean;
  /** Whether it is the game master's. */
  readonly isWhole: boolean;
}

export const WHOLE: Sight = {
  nameOf: (member) => member?.name ?? null,
  showsHp: () => true,
  isWhole: true,
};

export function see(fight: Fight, ledger: Ledger, sight: Sight): Scene {
  const { rules, houseRules, options, frontage } = fight.roster;
  const { nameOf, isWhole } = sight;
  const seen = fight.fighters.filter((fighter) => nameOf(fighter) !== null);
  const ranked =
    frontage !== undefined ||
    seen.some(({ profile, rank }) => profile.rank !== undefined || rank === 'back');
  const plain: Scene = {
    round: fight.round,
    options,
    fighters: seen.map((fighter) =>
      Object.assign(
        seeFighter(fight, fighter, ledger, sight),
        seeCharacter(fight, fighter, ranked),
      ),
    ),
    ...(ranked && { ranked }),
    ...(frontage !== undefined && { frontage }),
    ...seeFields(fight, rules.fight ?? {}, nameOf, isWhole),
    work: seeWork(fight, sight),
  };
  if (Object.keys(isWhole ? ledger.defined : fight.roster.book).length === 0) return plain;
  const fighters = plain.fighters.map((fighter, place) => ({
    ...fighter,
    ...seeAbilities(fight, seen[place] ?? null, nameOf),
  }));
  if (isWhole) {
    const abilities = { defined: ledger.defined, book: fight.roster.book, houseRules };
    return { ...plain, fighters, abilities };
  }
  const book = bookFor(rules, { ...plain, fighters }, fight.roster.book, houseRules);
  // A moment is queued if anyone has a rule for it, even somebody unseen.
  const moments = new Set(Object.values(book).flatMap((each) => each.map(({ when }) => when)));
  const queue = plain.work.queue.filter(({ kind, when }) => {
    if (kind === 'close-turn') return closesTurns(book);
    if (kind === 'mourn') return moments.has('friend-down');
    return kind === 'moment' || kind === 'wince'
      ? when && moments.has(when)
      : kind !== 'moment-end';
  });
  const work = { ...plain.work, queue };
  if (Object.keys(book).length === 0) return { ...plain, work };
  return { ...plain, fighters, work, abilities: { defined: book, book, houseRules } };
}

/** The abilities of a scene's fighters and of its work, and all that those can give. */
export function bookFor(
  rules: Rules,
  { fighters, work }: Scene,
  defined: Abilities,
  houseRules: readonly string[],
): Abilities {
  const held = fighters.flatMap(({ profile, holdings }) => [
    ...profile.abilities,
    ...abilitiesOfArms(rules, profile).flat(),
    ...Object.keys(profile.items ?? {}).filter((item) => Object.hasOwn(defined, item)),
    ...(holdings?.conditions ?? []).map(({ name }) => name),
    ...(holdings?.counts ?? []).map(({ ability }) => ability),
  ]);
  const due = [...work.queue, ...work.waiting].flatMap(({ ability }) => ability ?? []);
  return bookOf(defined, [...houseRules, ...held, ...due]);
}

function seeFighter(fight: Fight, fighter: Fighter, ledger: Ledger, sight: Sight): SceneFighter {
  const { profile, side, place } = fighter;
  const { id, notes } = ledger.tags[place] ?? {};
  const name = sight.nameOf(fighter) ?? '';
  const showsHp = sight.showsHp(fighter);
  return {
    name,
    side,
    hp: showsHp ? fighter.hpLeft : null,
    maxHp: showsHp ? fighter.maxHp : null,
    down: isDown(fighter),
    hidden: fighter.isHidden,
    fled: (fighter.status & FLED) !== 0,
    lastAttacker: sight.nameOf(fighter.lastAttacker),
    profile: name === profile.name ? profile : { ...profile, name },
    ...seeFields(fighter, fight.roster.rules.fighter ?? {}, sight.nameOf, sight.isWhole),
    ...(id !== undefined && { id }),
    ...(notes !== undefined && sight.isWhole && { notes }),
    ...(fighter.held !== 0 && { held: fighter.grip.held }),
    ...(profile.weapons.some(({ table }) => table.uses) && {
      used: profile.weapons.map((_, weapon) => attacksMade(fight, fighter, weapon)),
    }),
  };
}

function seeCharacter({ roster }: Fight, fighter: Fighter, ranked: boolean): Partial<SeenFighter> {
  const { profile, rank } = fighter;
  const pools = profile.pools?.map(({ name, max }) => ({
    name,
    now: leftIn(fighter, roster.pools.get(foldName(name))),
    max,
  }));
  const left = new Map(fighter.items.map((item) => [item.ability.name, itemsLeft(fighter, item)]));
  const counts = Object.entries(profile.items ?? {}).map(
    ([name, count]) => [name, left.get(name) ?? count] as const,
  );
  const items: Numbers = Object.fromEntries(counts.filter(([, count]) => count > 0));
  return {
    ...(profile.stats && { stats: profile.stats }),
    ...(profile.class && { class: profile.class }),
    ...(pools && { pools }),
    ...(Object.keys(items).length > 0 && { items }),
    ...(ranked && (fighter.isInPlay || rank === 'back') && { rank }),
  };
}

function seeAbilities(
  fight: Fight,
  fighter: Fighter | null,
  nameOf: Naming,
): { abilities?: SeenAbility[]; holdings?: Holdings } {
  if (fighter === null) return {};
  const { houseRules, liveRules } = fight.roster;
  const seeSpan = (ability: LiveAbility): SeenCondition => {
    const { rounds, until } = spanOf(fighter, ability);
    return { name: ability.name, ...(rounds && { rounds }), ...(until && { until }) };
  };
  const abilities = abilitiesOf(fight, fighter).map((ability): SeenAbility => {
    const { name, rules } = ability;
    const left = rules.map((rule) => (rule.used < 0 ? null : usesLeft(fighter, rule)));
    if (!fighter.grip.forGood.has(ability)) {
      if (!hasCondition(fighter, ability)) return { name, source: 'item', usesLeft: left };
      return { ...seeSpan(ability), source: 'condition', usesLeft: left };
    }
    const own = fighter.profile.abilities.includes(name) ? 'own' : 'weapon';
    return { name, source: houseRules.includes(name) ? 'house' : own, usesLeft: left };
  });
  const conditions = conditionsOf(fight, fighter).map((ability) => {
    const giver = nameOf(fight.fighters[spanOf(fighter, ability).giver ?? -1]);
    return { ...seeSpan(ability), ...(giver !== null && { giver }) };
  });
  const counts = liveRules.flatMap((rule) => {
    const [used, held] = [usesSpent(fighter, rule), timesHeld(fighter, rule)];
    return used + held === 0 ? [] : { ability: rule.ability.name, rule: rule.place, used, held };
  });
  const guards = namesOf(fighter.guards.all(), nameOf);
  const guard =
    guardOver(fighter, true) === fighter ? {} : { guard: guardOver(fighter, true).name };
  return { abilities, holdings: { conditions, counts, guards, ...guard } };
}

function seeWork(fight: Fight, sight: Sight): Work {
  const { nameOf, showsHp, isWhole } = sight;
  const seeBlow = (blow: Blow): SeenBlow | null =>
    nameOf(blow.attacker) === null || nameOf(blow.target) === null
      ? null
      : seeFields(blow, BLOW_FIELDS, nameOf, isWhole);
  const blow = seeBlow(fight.blow);
  const isLost = blow === null && fight.blow.stage !== 'none';
  const isSeen = (task: Task): boolean => {
    const owner = fight.fighters[task.fighter];
    if (isLost && isOfBlow(task)) return false;
    // The dice for HP would tell of HP that is hidden.
    return (
      owner === undefined || (nameOf(owner) !== null && (task.kind !== 'hp' || showsHp(owner)))
    );
  };
  const seeTasks = (tasks: readonly Task[]): SeenTask[] =>
    tasks.filter(isSeen).map((task) => seeTask(fight, task, sight));
  const {
    round: _round,
    shooters: _shooters,
    awaitingTurns: _turns,
    ...fields
  } = seeFields(fight, FIGHT_FIELDS, nameOf, isWhole);
  return {
    ...fields,
    ...(fields.defender === null && { declared: undefined }),
    blow,
    faces: blow && fight.faces,
    queue: seeTasks(fight.queue).reverse(),
    waiting: isLost ? [] : seeTasks(fight.waiting),
    shots: shotsInFlight(fight).flatMap((shot) => seeBlow(shot) ?? []),
  };
}

function seeTask({ fighters }: Fight, task: Task, { nameOf, showsHp, isWhole }: Sight): SeenTask {
  const owner = fighters[task.fighter];
  const told = owner && !showsHp(owner) ? withFacts(task.facts, EXCESS, 0) : task.facts;
  // A moment has its facts if anyone's rule reads them, even somebody unseen's.
  const facts = task.kind === 'wince' && !isWhole ? [] : told;
  const names = (places: readonly number[]): string[] =>
    places.flatMap((place) => nameOf(fighters[place]) ?? []);
  const isAboutAbility = task.kind === 'forget' || task.kind === 'restock' || task.kind === 'ended';
  return {
    kind: task.kind,
    fighter: nameOf(fighters[task.fighter]) ?? undefined,
    foe: nameOf(fighters[task.foe]) ?? undefined,
    when: EVERY_MOMENT[task.when],
    ability: isAboutAbility ? task.text : task.rule?.ability.name,
    rule: task.rule?.place,
    effect: task.effect?.place,
    part: task.part?.name,
    text: task.text || undefined,
    dice: diceOfTask(task),
    amount: task.amount || undefined,
    ...(facts.length > 0 && { facts }),
    ...(task.counts.length > 0 && { counts: task.counts }),
    targets: task.effect || task.targets.length > 0 ? names(task.targets) : undefined,
    failed: task.kind === 'save' ? names(task.failed) : undefined,
    type: task.type,
    ranged: task.ranged || undefined,
  };
}
