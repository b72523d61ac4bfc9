import { faceKey } from '../../abilities/key.ts';
import { type Forecast, forecast } from '../../abilities/preview.ts';
import { strike } from '../../abilities/schedule.ts';
import { NO_CHANGES } from '../../abilities/state.ts';
import { summaryOf } from '../../abilities/summary.ts';
import { fighterNamed } from '../../core/fighters.ts';
import { attackOf, fireDefense, totalsOf } from './exchange.ts';
import { type BlowOutcome, blowOutcome, chanceOfMargin, judge, marginOf } from './margin.ts';
import type { Exchange } from './state.ts';
import type { StaminaView } from './view.ts';

/** An exchange before its dice: the one in progress, or one that is only thought of. */
export interface Clash extends Omit<Exchange, 'attackFace' | 'defenseFace'> {
  /** A defense that the target has yet to declare. */
  readonly ability?: string | undefined;
}

/** What each side adds to its die, before any stamina or rule. */
export function bonusesOf(view: StaminaView, clash: Clash): { attack: number; defense: number } {
  const { attack, defense } = totalsOf(view, { ...clash, attackFace: 0 }, 0, NO_CHANGES);
  return { attack: attack.bonus, defense: defense.bonus };
}

/** What these dice would do, with every rule that is certain to apply. */
export function previewBlow(
  view: StaminaView,
  clash: Clash,
  attackFace: number,
  defenseFace: number,
): BlowOutcome & Forecast {
  const { phase, options, fighters } = view;
  const attack = attackOf(view, { ...clash, attackFace, defenseFace });
  const rules = forecast(
    view,
    (blow) => judge(blow, options.bands),
    (abilities, revise) => {
      // A rule's cost must come out of what the exchange leaves.
      const pay = (name: string, amount: number): void => {
        revise(name).stamina = fighterNamed(fighters, name).stamina - amount;
      };
      if (!phase.stage.endsWith('roll')) {
        pay(clash.attacker, clash.extra + ('exchange' in phase ? 0 : clash.attack.table.cost));
        if (clash.ability === undefined) pay(clash.target, clash.spend);
      }
      if (clash.ability !== undefined) fireDefense(abilities, attack, clash.ability);
      strike(abilities, attack);
    },
  );
  const { build } = fighterNamed(fighters, clash.target);
  return {
    ...blowOutcome(attack.base, clash.attack.table, build, options.bands, rules.changes),
    ...rules,
  };
}

/** The chance of a hit, with every rule that the dice would make certain. */
export function chanceToHit(view: StaminaView, clash: Clash): number {
  const { die } = view.options;
  const lead = attackOf(view, { ...clash, attackFace: 0, defenseFace: 0 }).base;
  if (view.abilities === undefined) return chanceOfMargin(1, lead, die);
  const words = summaryOf(view.abilities.book);
  const edges = new Map<string, number>();
  const edgeAt = (face: number, other: number): number => {
    const key = `${faceKey(face, words)} ${face === other}`;
    const edge = edges.get(key) ?? marginOf(lead, previewBlow(view, clash, face, other).changes);
    edges.set(key, edge);
    return edge;
  };
  let hits = 0;
  for (let face = 1; face <= die; face++) {
    const edge = edgeAt(face, (face % die) + 1);
    const beaten = Math.max(0, Math.min(die, face + edge - 1));
    hits += beaten - Number(edge > 0) + Number(edgeAt(face, face) > 0);
  }
  return hits / die ** 2;
}
