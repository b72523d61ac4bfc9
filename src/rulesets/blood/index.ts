import type { Declaration } from '../../combat/declaration.ts';
import { defineGame } from '../../combat/define-game.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { looseShot, outcome, spoilShots } from './blows.ts';
import { description } from './description.ts';
import { edited, edits } from './edits.ts';
import { type Blood, type BloodGame, FIGHT, FIGHTER } from './game.ts';
import { gearOf, slowestOf } from './gear.ts';
import { highDie } from './high-die.ts';
import { shoots } from './loadout.ts';
import { label, narrate } from './narration.ts';
import { beginsRound, giveInitiative, keepTime } from './order.ts';
import { checkWeapons, link, options, rewrite, sheet } from './sheet.ts';
import { shown } from './shown.ts';
import { armsOf, move, next } from './turn.ts';
import { show, showFighter } from './view.ts';
import { vocabulary } from './vocabulary.ts';
import { starterWeapons, weapon } from './weapons.ts';

export const declaration: Declaration<Blood> = {
  id: 'blood',
  hp: 10,
  description,
  vocabulary,
  options,
  weapon,
  starterWeapons,
  sheet,
  rewrite,
  link,
  checkWeapons,
  gear: gearOf,
  naturalWeapons: ({ attacks }) => attacks,
  mayShoot: (profile) => slowestOf(profile) > 0,
  hasFreeHand: (fighter) => fighter.grip.held.length === 1 && !shoots(armsOf(fighter).loadout),

  fighter: FIGHTER,
  fight: FIGHT,
  joins(fight, fighter) {
    const { initiative } = fighter.sheet;
    if (initiative !== undefined) giveInitiative(fight, fighter, initiative);
  },
  next,
  beginsRound,
  changedRank: move,
  steps: { loose: looseShot },
  // The round is closed too, so that a second wave opens a new one.
  ends(fight) {
    fight.count = null;
    fight.marker = null;
    fight.toAct.clear();
  },
  restored: keepTime,

  outcome,
  toldOf: ({ blow }, { attack, guard }) => ({ ranged: blow.ranged, attack, defense: guard }),
  hurt: (fight, fighter) => spoilShots(fight, 'hurt', fighter),

  edits,
  edited,
  tactics: { 'high-die': highDie },
  show,
  showFighter,
  shown,
  label,
  narrate,
};

/** Blood: no roll to hit. Roll 2d6, and give one die to Attack and one to Defense. */
export const blood: Ruleset<BloodGame> = defineGame<Blood, BloodGame>(declaration);
