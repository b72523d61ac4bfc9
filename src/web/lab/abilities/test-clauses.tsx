import type { JSX } from 'preact';
import { testName, unwrap } from '../../../combat/abilities/vocabulary.ts';
import { at } from '../../../core/lists.ts';
import { type Tested, testMenu, testsAt, withTests } from '../../../lab/abilities/menus.ts';
import { asValue, Blank, Clause, type Editing, Menu, Words } from './blanks.tsx';

interface TestsProps {
  readonly editing: Editing;
  /** The effect that they stand beside, if they are not the rule's own. */
  readonly effect?: Tested;
  /** What a comparison may name. */
  readonly suggested: readonly string[];
}

function TestClause(props: TestsProps & { index: number }): JSX.Element {
  const { editing, effect, index } = props;
  const { place, rule, names, change } = editing;
  const tests = testsAt(rule, effect);
  const { test, negated } = unwrap(at(tests, index));
  const name = testName(test);
  const set = (value: unknown): boolean => {
    const made = negated ? { not: { [name]: value } } : { [name]: value };
    const all = { if: tests.map((each, i) => (i === index ? made : each)) };
    if (effect === undefined) return change({ ...rule, ...all });
    return change({
      ...rule,
      then: rule.then.map((it, i) => (i === effect ? { ...it, ...all } : it)),
    });
  };
  function value(): JSX.Element | null {
    if (typeof test === 'string') return null;
    if ('has' in test || 'foeHas' in test) {
      const ability = 'has' in test ? test.has : test.foeHas;
      return <Words label="Ability tested for" shown={ability} words={names} onPick={set} />;
    }
    if ('compare' in test) {
      return <Blank label="Comparison" value={test.compare} names={props.suggested} onType={set} />;
    }
    if ('type' in test) return <Blank label="Type tested for" value={test.type} onType={set} />;
    if ('face' in test) {
      const faces = (text: string): unknown =>
        (text.match(/(?!or\b)\b[^\s,]+/g) ?? ['']).map(asValue);
      return (
        <Blank label="Faces" value={test.face.join(', ')} onType={(text) => set(faces(text))} />
      );
    }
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
  const less = withTests(rule, effect, tests.toSpliced(index, 1));
  return (
    <Clause what="this test" onRemove={() => change(less)}>
      {index === 0 ? 'if' : 'and'}
      <Menu label="Test" offers={testMenu(place, rule, index, effect)} editing={editing} />
      {value()}
    </Clause>
  );
}

export const TestClauses = (props: TestsProps): JSX.Element[] =>
  testsAt(props.editing.rule, props.effect).map((_, index) => (
    <TestClause key={index} {...props} index={index} />
  ));
