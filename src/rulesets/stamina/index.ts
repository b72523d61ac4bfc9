import type { Declaration } from '../../combat/declaration.ts';
import { defineGame } from '../../combat/define-game.ts';
import { nextRound } from '../../combat/turns.ts';
import { Roll } from '../../core/roll.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { description } from './description.ts';
import { edited, edits, mend } from './edits.ts';
import {
  afterBlow,
  closeExchange,
  dealt,
  gainStamina,
  leaveExchange,
  resumeExchange,
  seize,
} from './exchange.ts';
import { FIGHT, FIGHTER, type Stamina, type StaminaGame } from './game.ts';
import { beginsRound, breathe, lull } from './initiative.ts';
import { outcome, resistance, totalsOf } from './margin.ts';
import { label, narrate } from './narration.ts';
import { checkWeapons, options, sheet } from './sheet.ts';
import { shown } from './shown.ts';
import { changedRank, mayChangeRank, next } from './turn.ts';
import { show, showFighter } from './view.ts';
import { vocabulary } from './vocabulary.ts';
import { starterWeapons, weapon } from './weapons.ts';

export const declaration: Declaration<Stamina> = {
  id: 'stamina',
  hp: 14,
  description,
  vocabulary,
  options,
  weapon,
  starterWeapons,
  sheet,
  checkWeapons,
  gear: (_profile, { die }) => new Roll([die]),

  fighter: FIGHTER,
  fight: FIGHT,
  stamina: { of: (fighter) => fighter.stamina, gain: gainStamina },
  seize,
  joins(_fight, fighter) {
    fighter.stamina = fighter.sheet.stamina;
  },
  starts: nextRound,
  next,
  beginsRound,
  // A holder who loses its turn cedes, even if it had the duty to attack.
  skips(fight) {
    if (fight.stage !== 'hold') return;
    fight.mustAttack = false;
    fight.mustCede = true;
  },
  mayChangeRank,
  changedRank,
  steps: {
    breath: breathe,
    exchange: resumeExchange,
    'after-blow': afterBlow,
    'after-action': closeExchange,
  },
  mend,
  ends(fight) {
    leaveExchange(fight);
    closeExchange(fight);
  },
  reopens: lull,

  outcome,
  toldOf: (fight, { margin, band }) => ({ weapon: fight.attack, ...totalsOf(fight), margin, band }),
  dealt,
  resistance,
  // With any more, a fall could beat a lighter wound.
  mostRallied: 1,

  edits,
  edited,
  show,
  showFighter,
  shown,
  label,
  narrate,
};

/** Stamina: one resource, bid in secret on initiative, attack and defense. */
export const stamina: Ruleset<StaminaGame> = defineGame<Stamina, StaminaGame>(declaration);
