import './roster.css';
import type { JSX } from 'preact';
import type { SeenFighter } from '../../../core/ruleset.ts';
import { guardsIn } from '../abilities.ts';
import { frontageOf, isBehind, isRanked } from '../ranks.ts';
import { FEW, FighterCard, type RosterProps } from './fighter-card.tsx';
import { sidesOf } from './sides.ts';

const ROWS = ['Front rank', 'Back rank', 'Out of the ranks'] as const;

function rowOf(fighter: SeenFighter): (typeof ROWS)[number] {
  if (fighter.down || fighter.fled || fighter.hidden) return 'Out of the ranks';
  return isBehind(fighter) ? 'Back rank' : 'Front rank';
}

export function Roster(props: RosterProps): JSX.Element {
  const { fight } = props.view;
  const guards = guardsIn(fight);
  const frontage = frontageOf(fight);
  // A phone shows only the first few cards, so the viewer's own come first.
  const order = ({ name }: SeenFighter): number => Number(!props.own.includes(name));
  const cards = (members: readonly SeenFighter[], label?: string): JSX.Element => (
    <ul class="side-fighters" aria-label={label}>
      {members
        .toSorted((first, second) => order(first) - order(second))
        .map((fighter) => (
          <FighterCard key={fighter.name} {...props} fighter={fighter} guards={guards} />
        ))}
    </ul>
  );
  const ranks = (side: string, members: readonly SeenFighter[]): (JSX.Element | false)[] =>
    ROWS.map((row) => {
      const there = members.filter((fighter) => rowOf(fighter) === row);
      const places = row === 'Front rank' && frontage && ` · ${there.length} of ${frontage}`;
      return (
        there.length > 0 && (
          <div key={row} class={row === 'Front rank' ? 'rank front' : 'rank'}>
            <p class="rank-name">
              {row}
              {places}
            </p>
            {cards(there, `${row}: ${side}`)}
          </div>
        )
      );
    });
  return (
    <div class={fight.fighters.length <= FEW ? 'roster few' : 'roster'}>
      {[...sidesOf(fight.fighters).values()].map(({ name, fighters: members, style }) => (
        <div key={name} class="side" style={style}>
          <h2
            class={members.every((member) => member.name === name) ? 'visually-hidden' : 'eyebrow'}
          >
            {name}
          </h2>
          {isRanked(fight) ? ranks(name, members) : cards(members)}
        </div>
      ))}
    </div>
  );
}
