import { faceKey } from '../../abilities/key.ts';
import { type Forecast, forecast } from '../../abilities/preview.ts';
import { type Attack, aim, resumeAt, strike } from '../../abilities/schedule.ts';
import { summaryOf } from '../../abilities/summary.ts';
import { fighterNamed } from '../../core/fighters.ts';
import { range } from '../../core/lists.ts';
import { type BlowOutcome, outcomeOf, wholeDefense } from './blows.ts';
import { type Assignment, diceOfBlow, isMonster } from './loadout.ts';
import { attackOf } from './turns.ts';
import type { BloodView, SeenBloodFighter } from './view.ts';
import { isRanged } from './weapons.ts';

export interface BloodPreview extends BlowOutcome, Forecast {
  /** A shot in flight meets the Defense of its landing, so only its `attack` is certain. */
  readonly inFlight: boolean;
}

/** What one way of reading the dice would do, with every rule that is certain to apply. */
export function previewWay(
  view: BloodView,
  fighter: string,
  target: string,
  way: Assignment,
): BloodPreview {
  const attack = attackOf(fighterNamed(view.fighters, fighter), target, way, view.abilities);
  const inFlight = way.aim !== null && way.aim < 0;
  const rules = forecast(
    view,
    (blow) => outcomeOf(view.fighters, blow),
    (abilities) =>
      inFlight ? aim(abilities, attack, resumeAt('loose')) : strike(abilities, attack),
  );
  return { ...outcomeOf(view.fighters, { ...attack, changes: rules.changes }), ...rules, inFlight };
}

/** The least and the most Defense that a fighter's next attack could meet, whatever its dice show. */
export function guardAgainst(
  view: BloodView,
  fighter: string,
  target: string,
): { least: number; most: number } {
  const plain = wholeDefense(fighterNamed(view.fighters, target));
  if (view.abilities === undefined) return { least: plain, most: plain };
  const words = summaryOf(view.abilities.book);
  const actor = fighterNamed(view.fighters, fighter);
  const guards = new Map<string, number>();
  for (const { weapon, facts } of blowsOf(actor, view.turn?.struck ?? 0)) {
    const key = `${weapon} ${faceKey(facts.face, words)} ${facts.doubles}`;
    if (guards.has(key)) continue;
    const attack = { attacker: fighter, target, weapon, base: 0, facts };
    const { changes } = forecast(
      view,
      (blow) => outcomeOf(view.fighters, blow),
      (abilities) => strike(abilities, attack),
    );
    guards.set(key, outcomeOf(view.fighters, { ...attack, changes }).guard);
  }
  return { least: Math.min(...guards.values()), most: Math.max(...guards.values()) };
}

/** All that a rule could come to know of a fighter's next blow. */
function blowsOf(
  { loadout, hidden }: SeenBloodFighter,
  struck: number,
): Pick<Attack, 'weapon' | 'facts'>[] {
  if (isMonster(loadout)) {
    const [die, ...others] = diceOfBlow(loadout, struck).sides;
    const faces = die === undefined || others.length > 0 ? [undefined] : range(1, die);
    const type = loadout.attacks?.[struck]?.type;
    return faces.map((face) => ({ weapon: struck, facts: { type, hidden, face } }));
  }
  return loadout.weapons.flatMap(({ table }, weapon) =>
    range(1, table.attack.length).flatMap((face) =>
      [true, false].map((doubles) => ({
        weapon,
        facts: { type: table.type, ranged: isRanged(table), hidden, face, doubles },
      })),
    ),
  );
}
