/** The second law, for amounts: no `damage`, `margin` or `excess` may be better for being higher. */
import {
  byWayOf,
  type Consequence,
  type Consequences,
  reachesOwn,
  type Shift,
  shiftsOf,
} from './consequences.ts';
import { DAMAGE_AT_FIRING, type Deed, IN_EXCHANGE, OF_TARGET } from './deeds.ts';
import { againstSecondLaw } from './laws.ts';
import { slopeOf } from './slopes.ts';

/** All that a wider margin may raise, and the words for that. */
const RAISED: Readonly<Record<string, string>> = {
  damage: 'a higher "damage"',
  [DAMAGE_AT_FIRING]: 'a higher "damage"',
  margin: 'a higher "margin"',
  excess: 'a higher "excess"',
  bloodied: 'a blow that leaves its target bloodied',
};

/** How a shift could leave the blow's target with more HP, if it could. */
function helpOf(shift: Shift): string | undefined {
  const { deed, byFoe, rises } = shift;
  const { key, rule } = deed;
  if (key === 'damage')
    return !rises && byFoe === (rule.when === 'hit') ? 'make a blow deal less' : undefined;
  if (!reachesOwn(shift) || deed.effect.to === 'other-foes') return undefined;
  if (key === 'heal' && rises) return 'heal the target more';
  if (key === 'defense' && rises) return 'give the target more Defense';
  if (rises || rule.when === 'action') return undefined;
  if (key === 'harm') return 'harm the target less';
  return key === 'flee' ? 'keep the target from fleeing' : undefined;
}

function shiftsWith(raised: string, deed: Deed): Shift[] {
  const { least, most } = slopeOf(deed.amount, raised);
  // The blow itself deals 1 more for each 1 of `damage`, and a rule may soak as much as that.
  const spare = Number(deed.key === 'damage' && raised === 'damage');
  const byFoe = !OF_TARGET.includes(deed.rule.when);
  return shiftsOf(deed, byFoe, slopeOf(deed.gate, raised), { least: least + spare, most });
}

/** An antidote is no gain to one who would rather not have been poisoned. */
const isRemedy = ({ tested, deed }: Consequence): boolean => tested && deed.rule.when === 'action';

/** Makes a judge of deeds, which says why one breaks the law, if it does. */
export function widerHitJudge(all: Consequences): (deed: Deed) => string | undefined {
  const find = all.finder(
    (consequence) => !isRemedy(consequence),
    (consequence) => !isRemedy(consequence) && helpOf(consequence) !== undefined,
  );
  const wordsFor = (shift: Shift): string | undefined => {
    const way = find(shift);
    return helpOf(shift) ?? (way && `${helpOf(way.end)}, ${byWayOf(way)}`);
  };
  return (deed) => {
    const { ability, rule, effect } = deed;
    if (!IN_EXCHANGE.includes(rule.when) || effect.to === 'other-foes') return undefined;
    for (const [raised, words] of Object.entries(RAISED)) {
      const help = shiftsWith(raised, deed).map(wordsFor).find(Boolean);
      if (help === undefined) continue;
      return againstSecondLaw(
        `With ${words}, ${ability} could ${help}. A wider margin could then leave the target with more HP.`,
      );
    }
    return undefined;
  };
}
