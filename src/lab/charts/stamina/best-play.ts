import type { StaminaPlay } from '../../workbench/stamina/habits.ts';
import type { Chart } from '../chart.ts';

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
    const chances = shares.map(({ amount, share }) => ({ value: amount, chance: share }));
    return [
      {
        name: decision.replace(' ', '-'),
        title: `${fighter}'s ${title}`,
        subtitle: `How often best play picks each amount. ${assumes}`,
        table: [[label, 'Share'], ...shares.map(({ amount, share }) => [amount, share])],
        picture: { chances, label, spans: [0, 1] },
      },
    ];
  });
}
