/** Looks for an exchange that breaks the second law: one in which paying for defense does not help. */
import { fighterNamed } from '../../../core/fighters.ts';
import { at, mean, range } from '../../../core/lists.ts';
import type { Exchange, StaminaView } from '../../../rulesets/stamina/game.ts';
import { previewBlow } from '../../../rulesets/stamina/preview.ts';
import type { DefenseAudit, FutileDefense } from '../game.ts';

const MOST_POSITIONS = 6;
const MOST_SPENT = 2;
const HAIR = 1e-9;

interface Prospect {
  readonly damage: number;
  readonly abilities: readonly string[];
}

/** Over both dice, for an attack with no extra. */
function prospectOf(view: StaminaView, exchange: Exchange, spend: number): Prospect {
  const faces = range(1, view.options.die);
  const clash = { ...exchange, active: spend > 0, extra: 0, spend };
  const blows = faces.flatMap((face) =>
    faces.map((other) => previewBlow(view, clash, face, other)),
  );
  return {
    damage: mean(blows.map(({ damage }) => damage)),
    abilities: [...new Set(blows.flatMap(({ certain }) => certain))],
  };
}

function futileIn(view: StaminaView, exchange: Exchange): FutileDefense | undefined {
  const most = Math.min(MOST_SPENT, fighterNamed(view.fighters, exchange.target).stamina);
  const prospects = range(0, most).map((spend) => prospectOf(view, exchange, spend));
  for (const spend of range(1, most)) {
    const [{ damage: before }, { damage: after, abilities }] = [
      at(prospects, spend - 1),
      at(prospects, spend),
    ];
    if (after > 0 && after > before - HAIR)
      return { attack: exchange.attack.name, abilities, spend, before, after };
  }
  return undefined;
}

/** It looks at each attack once for each set of abilities and conditions that the two fighters have. */
export function defenseAudit(): DefenseAudit {
  const seen = new Set<string>();
  return {
    untried: `Paying for defense was checked only for a plain defense of up to ${MOST_SPENT} stamina, against an attack with no extra.`,
    check(view: StaminaView) {
      if (view.phase.stage !== 'defense' || seen.size >= MOST_POSITIONS) return undefined;
      const { exchange } = view.phase;
      const held = [exchange.attacker, exchange.target].map((name) =>
        fighterNamed(view.fighters, name).abilities?.map((ability) => ability.name),
      );
      const position = JSON.stringify([exchange.attack.name, held]);
      if (seen.has(position)) return undefined;
      seen.add(position);
      return futileIn(view, exchange);
    },
  };
}
