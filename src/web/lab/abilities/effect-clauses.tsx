import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { CHANGES, type EffectName, effectNames } from '../../../combat/abilities/vocabulary.ts';
import type { Amount, Effect, Rule } from '../../../core/ability.ts';
import { at } from '../../../core/lists.ts';
import { lessens } from '../../../lab/abilities/forms.ts';
import {
  effectMenu,
  endsTooSoon,
  hasReach,
  lessEffect,
  reachMenu,
} from '../../../lab/abilities/menus.ts';
import { lossOf, sizeOf } from '../../../lab/abilities/signs.ts';
import { namesAt } from '../../../lab/abilities/suggestions.ts';
import { asValue, Blank, Clause, type Editing, Menu, PoolMenu, termsOf, Words } from './blanks.tsx';
import { TestClauses } from './test-clauses.tsx';

const ENDS = ['turn', 'giver-turn'] as const;
const END_WORDS = { turn: 'until its holder’s next turn', 'giver-turn': 'until my next turn' };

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
  const { term, blank, amount } = termsOf(editing, effect, ruleWith);
  const ends = ENDS.filter((until) => !endsTooSoon(place, rule, { ...effect, until }));
  const isAll = rule.when !== 'defense' && rule.then.length === 1 && keys.length === 1;

  const isLong = rule.then.length > 1 || rule.roll !== undefined || effect.if !== undefined;
  const changesBlow = keys.some((key) => CHANGES.includes(key));

  const sized = (
    key: EffectName,
    value: Amount,
    isLess: boolean,
    put: (amount: Amount) => boolean,
  ): JSX.Element => (
    <Blank
      label="Amount"
      value={isLess ? sizeOf(value) : value}
      names={namesAt(place, rule, CHANGES.includes(key) ? 'change' : 'effect')}
      onType={(text) => put(isLess ? lossOf(asValue(text)) : asValue(text))}
    />
  );

  /** A file may give several pools. Any after the first shows its own sign. */
  const gains = (all: readonly (readonly [string, Amount])[]): JSX.Element[] =>
    all.map(([pool, value], order) => {
      const put = (into: string, gained: Amount): boolean =>
        set({ gain: Object.fromEntries(all.with(order, [into, gained])) });
      return (
        <Fragment key={order}>
          {order > 0 && 'with a change of'}
          {sized('gain', value, order === 0 && lessens(effect, 'gain'), (it) => put(pool, it))}
          <PoolMenu editing={editing} label="Pool" pool={pool} onPick={(it) => put(it, value)} />
        </Fragment>
      );
    });

  function blanksOf(key: EffectName): ComponentChildren {
    if (key === 'gain') return gains(Object.entries(effect.gain ?? {}));
    const value = effect[key];
    if (value === undefined || value === true) return null;
    const put = (typed: Amount): boolean => set({ [key]: typed });
    if (key !== 'give' && key !== 'cure') return sized(key, value, lessens(effect, key), put);
    return <Words label="Condition" shown={String(value)} words={names} onPick={put} />;
  }

  return (
    <span class={isLong ? 'effect-line' : 'effect-words'}>
      {index > 0 && <span>and</span>}
      <TestClauses
        editing={editing}
        effect={index}
        suggested={namesAt(place, rule, changesBlow ? 'change-test' : 'effect-test')}
      />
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
          {blanksOf(key)}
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
      {term(
        'save',
        'the saving roll',
        <>unless spared by {amount('save', 'Saving roll', 'save')}</>,
      )}
    </span>
  );
}
