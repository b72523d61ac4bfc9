import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkNewAbilities, parseRules } from '../../../content/tables/abilities.ts';
import type { Rule } from '../../../core/ability.ts';
import { InputError } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { at } from '../../../core/lists.ts';
import { additionMenu } from '../../../lab/abilities/additions.ts';
import { endsTooSoon, newRule } from '../../../lab/abilities/menus.ts';
import { Button } from '../../kit/button.tsx';
import { Notice } from '../../kit/notices.tsx';
import type { Workspace } from '../workspace.ts';
import { type Editing, Menu } from './blanks.tsx';
import { placeIn } from './known.ts';
import { RuleSentence } from './rule-sentence.tsx';
import { Suggestions } from './suggestions.tsx';

interface SentenceBuilderProps {
  readonly workspace: Workspace;
  readonly name: string;
  readonly rules: readonly Rule[];
  /** Hears only rules that are legal. */
  readonly onChange: (rules: readonly Rule[]) => void;
}

export function SentenceBuilder({
  workspace,
  name,
  rules,
  onChange,
}: SentenceBuilderProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  const end = placeIn(workspace, rules);
  const names = Object.keys(end.known).sort();
  function propose(written: readonly object[]): boolean {
    try {
      const { ruleset, terms } = workspace;
      const changed = parseRules(ruleset, written, end.options, end.keys);
      checkNewAbilities(
        { ...terms, abilities: { [name]: changed } },
        { ...terms.abilities, [name]: rules },
      );
      onChange(changed);
      setFault(undefined);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(at(error.problems, 0).message);
      return false;
    }
  }
  return (
    <>
      {rules.map((rule, index) => {
        const place = { ...end, index };
        const change = (written: object): boolean =>
          propose(rules.map((each, i) => (i === index ? written : each)));
        const editing: Editing = { place, rule, names, change };
        return (
          <fieldset key={index} class="rule stack">
            <legend class="visually-hidden">Rule {index + 1}</legend>
            <Suggestions>
              <RuleSentence editing={editing} />
            </Suggestions>
            {rule.then
              .filter((effect) => endsTooSoon(place, rule, effect))
              .map(({ give }, order) => (
                <Notice key={order}>
                  {give} would end before it could act. Let it last longer.
                </Notice>
              ))}
            <div class="row apart rule-tools">
              <Menu label="Add to this rule" offers={additionMenu(place, rule)} editing={editing} />
              <Button kind="quiet" icon={Trash2} onClick={() => propose(rules.toSpliced(index, 1))}>
                Remove rule
              </Button>
            </div>
          </fieldset>
        );
      })}
      {fault && <Notice tone="error">{fault}</Notice>}
      {rules.length < LIMITS.rules && (
        <div class="row">
          <Button kind="quiet" icon={Plus} onClick={() => propose([...rules, newRule(end)])}>
            Add a rule
          </Button>
        </div>
      )}
    </>
  );
}
