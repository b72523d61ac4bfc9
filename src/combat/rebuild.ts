import type { Abilities } from '../core/ability.ts';
import { NOBODY } from '../core/machine.ts';
import { foldName } from '../core/names.ts';
import { setPool } from './characters/pools.ts';
import { restoreFields } from './fields.ts';
import type { Fight, Fighter, Roster, Rules, Task } from './fight.ts';
import { countAttacks, setCondition, setCounts, setItemsLeft, takeInHand } from './holdings.ts';
import { numberOf } from './moments.ts';
import { newFight } from './records.ts';
import { rosterOf } from './roster.ts';
import type { Scene, SceneFighter, SeenTask } from './scene.ts';
import { addShot } from './shots.ts';
import { BLOW_FIELDS, DOWN, FIGHT_FIELDS, FLED, HIDDEN } from './state.ts';
import { newTask, sure } from './tasks.ts';

type Named = (name: string) => Fighter;

const guardsIn = (book: Abilities = {}): boolean =>
  Object.values(book).some((rules) => rules.some(({ then }) => then.some(({ guard }) => guard)));

export const rosterIn = (rules: Rules, { options, abilities, fighters, frontage }: Scene): Roster =>
  rosterOf(rules, {
    options,
    book: abilities?.book ?? {},
    houseRules: abilities?.houseRules ?? [],
    profiles: fighters.map(({ profile }) => profile),
    // A guard may outlast the ability that set it.
    isGuarded:
      guardsIn(abilities?.book) || fighters.some(({ holdings }) => holdings?.guards.length),
    isRanked:
      frontage !== undefined ||
      fighters.some(({ profile, rank }) => profile.rank !== undefined || rank === 'back'),
    frontage,
  });

/** The fight that a scene shows, as it stands: `advance` must then say what it waits for. */
export function rebuild(rules: Rules, scene: Scene): Fight {
  const { work } = scene;
  const fight = newFight(rosterIn(rules, scene));
  const byName = new Map(fight.fighters.map((fighter) => [fighter.name, fighter]));
  const named: Named = (name) => sure(byName.get(name));
  for (const seen of scene.fighters) restoreFighter(fight, named(seen.name), seen, named);
  restoreFields(fight, rules.fight ?? {}, scene, named);
  restoreFields(fight, FIGHT_FIELDS, { ...work, round: scene.round }, named);
  if (fight.actor) fight.actor.isActing = true;
  if (work.blow) restoreFields(fight.blow, BLOW_FIELDS, work.blow, named);
  for (const shot of work.shots) {
    const shooter = named(sure(shot.attacker));
    restoreFields(addShot(fight, shooter, fight.shooters.length), BLOW_FIELDS, shot, named);
  }
  fight.faces = work.faces;
  fight.queue = work.queue.map((task) => restoreTask(fight, task, named)).reverse();
  fight.waiting = work.waiting.map((task) => restoreTask(fight, task, named));
  return fight;
}

function restoreFighter(fight: Fight, fighter: Fighter, seen: SceneFighter, named: Named): void {
  const { abilities, rules, pools, isRanked } = fight.roster;
  const { conditions = [], counts = [], guards = [] } = seen.holdings ?? {};
  fighter.hpLeft = seen.hp ?? 0;
  fighter.maxHp = seen.maxHp ?? 0;
  fighter.status = (seen.down ? DOWN : 0) | (seen.fled ? FLED : 0) | (seen.hidden ? HIDDEN : 0);
  fighter.lastAttacker = seen.lastAttacker === null ? null : named(seen.lastAttacker);
  restoreFields(fighter, rules.fighter ?? {}, seen, named);
  if (isRanked) fighter.rank = seen.rank ?? (fighter.isInPlay ? 'front' : 'waiting');
  for (const { name, now } of seen.pools ?? [])
    setPool(fighter, sure(pools.get(foldName(name))), now);
  for (const item of fighter.items)
    setItemsLeft(fighter, item, seen.items?.[item.ability.name] ?? 0);
  if (seen.held) takeInHand(fighter, seen.held);
  for (const [weapon, attacks] of seen.used?.entries() ?? [])
    countAttacks(fight, fighter, weapon, attacks);
  for (const { name, giver, ...span } of conditions) {
    const place = giver === undefined ? NOBODY : named(giver).place;
    setCondition(fight, fighter, sure(abilities.get(name)), { ...span, giver: place });
  }
  for (const { ability, rule, used, held } of counts) {
    setCounts(fighter, sure(abilities.get(ability)?.rules[rule]), used, held);
  }
  fighter.guards.set(guards.map(named));
}

function restoreTask({ roster }: Fight, seen: SeenTask, named: Named): Task {
  const placeOf = (name?: string): number => (name === undefined ? NOBODY : named(name).place);
  const task = newTask(seen.kind, placeOf(seen.fighter), placeOf(seen.foe));
  if (seen.when) task.when = numberOf(seen.when);
  task.rule = roster.abilities.get(seen.ability ?? '')?.rules[seen.rule ?? -1] ?? null;
  task.effect = task.rule?.effects[seen.effect ?? -1] ?? null;
  const parts = [...(task.effect?.changes ?? []), ...(task.effect?.others ?? [])];
  task.part = parts.find(({ name }) => name === seen.part) ?? null;
  task.text = seen.text ?? '';
  task.amount = seen.amount ?? 0;
  task.facts = seen.facts ?? [];
  task.counts = seen.counts ?? [];
  task.targets = seen.targets?.map(placeOf) ?? [];
  task.failed = seen.failed?.map(placeOf) ?? [];
  task.type = seen.type;
  task.ranged = seen.ranged === true;
  return task;
}
