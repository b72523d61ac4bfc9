import type { JSX } from 'preact';
import { type EffectName, effectNames } from '../../../combat/abilities/vocabulary.ts';
import type { Effect, Rule } from '../../../core/ability.ts';
import { at } from '../../../core/lists.ts';
import {
  effectMenu,
  endsTooSoon,
  hasReach,
  lessEffect,
  reachMenu,
} from '../../../lab/abilities/menus.ts';
import { asValue, Blank, Clause, type Editing, Menu, termsOf, Words } from './blanks.tsx';

const ENDS = ['turn', 'giver-turn'] as const;
const END_WORDS = { turn: 'until its holder’s next turn', 'giver-turn': 'until my next turn' };
const TAKES_DICE: readonly EffectName[] = ['attack', 'damage', 'harm', 'heal'];

/** One effect of a rule: whom it reaches, what it does, and its terms. */
export function EffectClauses({
  editing,
  index,
}: {
  editing: Editing;
  index: number;
}): JSX.Element {
  const { place, rule, names, change } = editing;
  const effect = at(rule.then, index);
  const keys = effectNames(effect);
  const ruleWith = (part: Effect): Rule => ({ ...rule, then: rule.then.with(index, part) });
  const set = (part: object): boolean => change(ruleWith({ ...effect, ...part }));
  const { term, blank } = termsOf(editing, effect, ruleWith);
  const ends = ENDS.filter((until) => !endsTooSoon(place, rule, { ...effect, until }));
  const isAll = rule.when !== 'defense' && rule.then.length === 1 && keys.length === 1;

  function amountOf(key: EffectName): JSX.Element | null {
    const value = effect[key];
    if (value === undefined || value === true || typeof value === 'object') return null;
    if (key === 'give' || key === 'cure') {
      const pick = (name: string): boolean => set({ [key]: name });
      return <Words label="Condition" shown={String(value)} words={names} onPick={pick} />;
    }
    // The menu says "falls by" or "loses", so the number has no sign of its own.
    const isLess = typeof value === 'number' && value < 0;
    return (
      <Blank
        label="Amount"
        value={isLess ? -value : value}
        numeric={isLess || !TAKES_DICE.includes(key)}
        onType={(text) => {
          const typed = asValue(text);
          if (!isLess || text.trim() === '') return set({ [key]: typed });
          return set({ [key]: typeof typed === 'number' ? -Math.abs(typed) : Number.NaN });
        }}
      />
    );
  }

  return (
    <>
      {index > 0 && <span>and</span>}
      {hasReach(effect) && (
        <Menu label="Who" offers={reachMenu(place, rule, index)} editing={editing} />
      )}
      {term(
        'upTo',
        'the limit on how many',
        <>up to {blank('upTo', 'How many it reaches')} of them</>,
      )}
      {keys.map((key, order) => (
        <Clause
          key={order}
          what="this effect"
          onRemove={isAll ? undefined : () => change(lessEffect(rule, index, key))}
        >
          {order > 0 && 'and'}
          <Menu label="Effect" offers={effectMenu(place, rule, index, key)} editing={editing} />
          {amountOf(key)}
        </Clause>
      ))}
      {term('type', 'the type', <>to {blank('type', 'Type of damage')}</>)}
      {term(
        'rounds',
        'the rounds',
        <>
          for {blank('rounds', 'Rounds')} {effect.rounds === 1 ? 'round' : 'rounds'}
        </>,
      )}
      {term(
        'until',
        'the end at a turn',
        <Words
          label="Until"
          words={ends.map((until) => END_WORDS[until])}
          shown={END_WORDS[effect.until ?? 'turn']}
          onPick={(_words, picked) => set({ until: ends[picked] })}
        />,
      )}
      {term('save', 'the saving roll', <>unless spared by {blank('save', 'Saving roll')}</>)}
    </>
  );
}
