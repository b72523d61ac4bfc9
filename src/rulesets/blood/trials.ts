/** How `smart` weighs the picks that abilities and spare weapons bring, by trying them. */
import { bestTried, meanOver, type Rules, sequelsOf } from '../../abilities/foresight.ts';
import { holdingsOf } from '../../abilities/holdings.ts';
import { leadOf } from '../../abilities/prospects.ts';
import { fighterNamed, isOver, isStanding, winnerAmong } from '../../core/fighters.ts';
import { at, indexOfBest, sum } from '../../core/lists.ts';
import type { Ask } from '../../core/ruleset.ts';
import { wholeDefense } from './blows.ts';
import type { BloodGame } from './game.ts';
import { armsOf, canAttack, type EquipPick, equip } from './kit.ts';
import type { Assignment } from './loadout.ts';
import {
  CAUTION,
  harmDone,
  harmTaken,
  hpOf,
  type Outlook,
  sizeUp,
  usualChanges,
  VICTORY,
} from './outlook.ts';
import { previewWay } from './preview.ts';
import type { BloodPick, BloodState } from './state.ts';
import { harm, likelyHarm, threatOf } from './threat.ts';
import type { BloodView, SeenBloodFighter as Fighter } from './view.ts';

/** A change of weapons must pay for its turn within this many more. */
const MOST_TURNS = 6;

export interface Trial {
  readonly rules: Rules<BloodGame>;
  /** The fight as the fighter imagines it from its view. */
  readonly state: BloodState;
  readonly view: BloodView;
  readonly self: Fighter;
}

const foesOf = ({ view, self }: Trial): Fighter[] =>
  view.fighters.filter(({ side, down, fled }) => side !== self.side && !down && !fled);

/** What a fighter's next wounds are likely to cost it, which is never more than its fall. */
const dangerAt = (outlook: Outlook, defense: number, hp: number): number =>
  CAUTION * Math.min(harm(hp, hp), harmTaken(outlook, defense, hp));

/** The lead that a pick leaves, less the danger that is still to come. */
function worthOf(trial: Trial, outlook: Outlook, pick: BloodPick): number {
  const { name, side } = trial.self;
  const sequels = sequelsOf(trial.rules, trial.state, { picks: [pick] }, leadOf);
  if (sequels.every(({ state }) => isOver(state.fighters))) {
    return VICTORY * meanOver(sequels, (state) => (winnerAmong(state.fighters) === side ? 1 : -1));
  }
  return meanOver(sequels, (state) => {
    const self = fighterNamed(state.fighters, name);
    const isSafe = isOver(state.fighters) || !isStanding(self);
    // By then a shot may have landed, or the fighter's own next turn have dropped its Defense.
    const later = { ...outlook, view: { ...outlook.view, shots: state.shots } };
    return leadOf(state, name) - (isSafe ? 0 : dangerAt(later, self.defense, self.hp));
  });
}

const WAIT: BloodPick = { kind: 'wait' };

export const answerRule = ({ rules, state }: Trial, ask: Ask<BloodPick>): number =>
  bestTried(rules, state, ask, leadOf);

/** What one reading of the dice is worth, beside the others. */
export function tryWay(trial: Trial, outlook: Outlook, way: Assignment): number {
  if (way.aim === null) return worthOf(trial, outlook, way);
  // A shot may still be in flight when the look ahead ends, so all shots are reckoned instead.
  const { view, self, target } = outlook;
  const { attack } = previewWay(view, self.name, target.name, way);
  const { pierce, defense, damage } = usualChanges(view, self, target);
  const pierced = Math.min(pierce, Math.max(0, wholeDefense(target) + defense));
  return harmDone(outlook, { ...way, attack: attack + pierced - defense + damage });
}

/** What a turn of attacking is likely to deal, and to leave the fighter open to. */
function tradeOf(view: BloodView, self: Fighter, target: Fighter): [dealt: number, taken: number] {
  const outlook = sizeUp(view, self, target);
  if (!canAttack(self)) return [0, dangerAt(outlook, 0, hpOf(self))];
  const threat = threatOf(self.loadout);
  const changes = usualChanges(view, self, target);
  const blow = likelyHarm(threat, wholeDefense(target), hpOf(target), changes);
  return [blow * (self.loadout.attacks?.length ?? 1), dangerAt(outlook, threat.guard, hpOf(self))];
}

/** What other weapons gain over those in hand, in the turns that the fight may still last. */
function gainOfChange(trial: Trial, target: Fighter, pick: EquipPick): number {
  const { view, self } = trial;
  const armed = { ...self, ...equip(self, pick, view.options) };
  const after = { ...armed, holdings: { ...holdingsOf(self), ...armsOf(armed) } };
  const fighters = view.fighters.map((fighter) => (fighter === self ? after : fighter));
  const [dealt, taken] = tradeOf(view, self, target);
  const [deals, takes] = tradeOf({ ...view, fighters }, after, target);
  if (deals === 0) return -Infinity;
  const turns = Math.min(
    MOST_TURNS,
    sum(foesOf(trial).map((foe) => harm(hpOf(foe), hpOf(foe)))) / deals,
    hpOf(self) / takes,
    after.kit?.usesLeft[pick.first] ?? Infinity,
  );
  // With nothing to strike with, any weapon is better than none.
  return canAttack(self) ? turns * (deals - takes - dealt + taken) : deals;
}

/** An action or a change of weapons, if one is worth more than the `usual` attack or move. */
export function tryTurns(trial: Trial, options: readonly BloodPick[], usual: number): number {
  const { view, self } = trial;
  if (!options.some(({ kind }) => kind === 'action' || kind === 'equip')) return usual;
  const planned = at(options, usual);
  const target =
    planned.kind === 'attack' ? fighterNamed(view.fighters, planned.target) : foesOf(trial)[0];
  if (target === undefined) return usual;
  const outlook = sizeUp(view, self, target);
  const [dealt, taken] = tradeOf(view, self, target);
  const waiting = worthOf(trial, outlook, WAIT);
  // Each option is worth what it gains over waiting.
  return indexOfBest(options, (pick) => {
    if (pick.kind === 'equip') return gainOfChange(trial, target, pick);
    if (pick.kind === 'attack' && pick === planned) {
      return dealt + dangerAt(outlook, 0, hpOf(self)) - taken;
    }
    const isTried = pick === planned || pick.kind === 'action';
    return isTried ? worthOf(trial, outlook, pick) - waiting : -Infinity;
  });
}
