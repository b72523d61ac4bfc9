import { barY, ruleY, text } from '@observablehq/plot';
import { range } from '../../../core/lists.ts';
import { percent } from '../../../core/wording.ts';
import type { StaminaPlay } from '../../workbench/stamina/habits.ts';
import type { Chart } from '../chart.ts';
import { BLUE, ORANGE } from '../ink.ts';

type Amount = StaminaPlay['amounts'][number];

const DECISIONS = [
  { decision: 'first bid', title: 'first bid', label: 'Stamina spent (below 0, recovered)' },
  { decision: 'later bids', title: 'later bids', label: 'Stamina spent (below 0, recovered)' },
  { decision: 'extra', title: 'attacks', label: 'Extra stamina on the attack' },
  { decision: 'spend', title: 'defenses', label: 'Stamina spent (0 is a basic defense)' },
] as const;

export function amountCharts({ fighter, amounts, assumes }: StaminaPlay): Chart[] {
  return DECISIONS.flatMap(({ decision, title, label }): Chart[] => {
    const shares = amounts.filter((entry) => entry.decision === decision);
    if (shares.length === 0) return [];
    const used = shares.map(({ amount }) => amount);
    const domain = range(Math.min(0, ...used), Math.max(1, ...used));
    const place = { x: 'amount', y: 'share' };
    return [
      {
        name: decision.replace(' ', '-'),
        title: `${fighter}'s ${title}`,
        subtitle: `How often best play picks each amount. ${assumes}`,
        table: [[label, 'Share'], ...shares.map(({ amount, share }) => [amount, share])],
        options: (width) => ({
          width: Math.max(width, 28 * domain.length),
          height: 210,
          marginTop: 22,
          marginLeft: 8,
          marginRight: 8,
          marginBottom: 44,
          x: { type: 'band', domain, label, labelArrow: false, tickSize: 0 },
          y: { axis: null },
          marks: [
            barY(shares, { ...place, fill: ({ amount }: Amount) => (amount < 0 ? ORANGE : BLUE) }),
            text(shares, { ...place, text: ({ share }: Amount) => percent(share), dy: -8 }),
            ruleY([0]),
          ],
        }),
      },
    ];
  });
}
