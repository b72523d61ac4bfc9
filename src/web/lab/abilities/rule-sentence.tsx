import type { JSX } from 'preact';
import { REFILL_LABELS } from '../../../content/attribute-words.ts';
import { REFILLS, type Rule } from '../../../core/ability.ts';
import { at } from '../../../core/lists.ts';
import { momentMenu } from '../../../lab/abilities/menus.ts';
import { namesAt } from '../../../lab/abilities/suggestions.ts';
import { asValue, Blank, type Editing, Menu, PoolMenu, termsOf, Words } from './blanks.tsx';
import { EffectClauses } from './effect-clauses.tsx';
import { TestClauses } from './test-clauses.tsx';

const SPENDING = ['spending', 'spending any amount of'];

function Spending({
  editing,
  spend,
}: {
  editing: Editing;
  spend: NonNullable<Rule['spend']>;
}): JSX.Element {
  const [pool, amount] = at(Object.entries(spend), 0);
  const set = (from: string, paid: unknown): boolean =>
    editing.change({ ...editing.rule, spend: { [from]: paid } });
  return (
    <>
      <Words
        label="How much is spent"
        words={SPENDING}
        shown={at(SPENDING, amount === 'any' ? 1 : 0)}
        onPick={(_, index) => set(pool, index === 0 ? 1 : 'any')}
      />
      {amount !== 'any' && (
        <Blank label="Spent" value={amount} numeric onType={(text) => set(pool, asValue(text))} />
      )}
      <PoolMenu editing={editing} label="Pool spent" pool={pool} onPick={(it) => set(it, amount)} />
    </>
  );
}

/** One rule, as a sentence whose words are menus. Its clauses come in the order that they are tried. */
export function RuleSentence({ editing }: { editing: Editing }): JSX.Element {
  const { place, rule, change } = editing;
  const { term, blank, amount } = termsOf(editing, rule, (changed) => changed);
  const { spend, refill = 'full' } = rule;
  return (
    <div class="sentence">
      <Menu label="When" offers={momentMenu(place, rule)} editing={editing} />
      <TestClauses editing={editing} suggested={namesAt(place, rule, 'test')} />
      {term('every', 'one time in several', <>one time in {blank('every', 'One time in')}</>)}
      {term('cost', 'the cost', <>for {blank('cost', 'Cost')} stamina</>)}
      {spend && term('spend', 'the spending', <Spending editing={editing} spend={spend} />)}
      {term('optional', 'my choice', 'if I choose')}
      {term('roll', 'the dice', <>I roll {amount('roll', 'Dice rolled', 'roll')}</>)}
      {term('check', 'the roll', <>on a roll of {amount('check', 'Roll', 'check')}</>)}
      {term('together', 'one roll for my side', 'which serves my whole side')}
      {rule.then.map((_, index) => (
        <EffectClauses key={index} editing={editing} index={index} />
      ))}
      {term(
        'uses',
        'the limit on uses',
        <>
          at most {blank('uses', 'Uses')} {rule.uses === 1 ? 'time' : 'times'}
        </>,
      )}
      {term(
        'refill',
        'the fresh start',
        <>
          counted afresh
          <Words
            label="Counted afresh"
            words={REFILLS.map((when) => REFILL_LABELS[when])}
            shown={REFILL_LABELS[refill]}
            onPick={(_, index) => change({ ...rule, refill: REFILLS[index] })}
          />
        </>,
      )}
    </div>
  );
}
