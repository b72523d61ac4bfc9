import type { JSX } from 'preact';
import { testName, unwrap } from '../../../combat/abilities/vocabulary.ts';
import { at } from '../../../core/lists.ts';
import { momentMenu, testMenu, without } from '../../../lab/abilities/menus.ts';
import { asValue, Blank, Clause, type Editing, Menu, termsOf, Words } from './blanks.tsx';
import { EffectClauses } from './effect-clauses.tsx';

function TestClause({ editing, index }: { editing: Editing; index: number }): JSX.Element {
  const { place, rule, names, change } = editing;
  const tests = rule.if ?? [];
  const { test, negated } = unwrap(at(tests, index));
  const name = testName(test);
  const set = (value: unknown): boolean => {
    const made = negated ? { not: { [name]: value } } : { [name]: value };
    return change({ ...rule, if: tests.map((each, i) => (i === index ? made : each)) });
  };
  function value(): JSX.Element | null {
    if (typeof test === 'string') return null;
    if ('has' in test || 'foeHas' in test) {
      const ability = 'has' in test ? test.has : test.foeHas;
      return <Words label="Ability tested for" shown={ability} words={names} onPick={set} />;
    }
    if ('type' in test) return <Blank label="Type tested for" value={test.type} onType={set} />;
    if ('face' in test) {
      const faces = (text: string): unknown =>
        (text.match(/(?!or\b)\b[^\s,]+/g) ?? ['']).map(asValue);
      return (
        <Blank label="Faces" value={test.face.join(', ')} onType={(text) => set(faces(text))} />
      );
    }
    if ('compare' in test) return null;
    const number = 'margin' in test ? test.margin : test.chain;
    return (
      <Blank
        label="Number tested for"
        value={number}
        numeric
        onType={(text) => set(asValue(text))}
      />
    );
  }
  const less = tests.length > 1 ? { ...rule, if: tests.toSpliced(index, 1) } : without(rule, 'if');
  return (
    <Clause what="this test" onRemove={() => change(less)}>
      {index === 0 ? 'if' : 'and'}
      <Menu label="Test" offers={testMenu(place, rule, index)} editing={editing} />
      {value()}
    </Clause>
  );
}

/** One rule, as a sentence whose words are menus. Its clauses come in the order that they are tried. */
export function RuleSentence({ editing }: { editing: Editing }): JSX.Element {
  const { place, rule } = editing;
  const { term, blank } = termsOf(editing, rule, (changed) => changed);
  return (
    <div class="sentence">
      <Menu label="When" offers={momentMenu(place, rule)} editing={editing} />
      {rule.if?.map((_, index) => (
        <TestClause key={index} editing={editing} index={index} />
      ))}
      {term('every', 'one time in several', <>one time in {blank('every', 'One time in')}</>)}
      {term('cost', 'the cost', <>for {blank('cost', 'Cost')} stamina</>)}
      {term('optional', 'my choice', 'if I choose')}
      {term('check', 'the roll', <>on a roll of {blank('check', 'Roll')}</>)}
      {rule.then.map((_, index) => (
        <EffectClauses key={index} editing={editing} index={index} />
      ))}
      {term('uses', 'the limit on uses', <>at most {blank('uses', 'Uses')} in a fight</>)}
    </div>
  );
}
