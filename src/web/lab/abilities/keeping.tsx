/** What a designer does with a saved ability besides editing it. */
import type { JSX } from 'preact';
import { describeAbility } from '../../../abilities/sentences.ts';
import { mentionedBy } from '../../../content/tables/abilities.ts';
import type { Rule } from '../../../core/ability.ts';
import { InputError } from '../../../core/errors.ts';
import { foldName, matchName } from '../../../core/names.ts';
import { listed } from '../../../core/wording.ts';
import { abilityCollections, sameRules, savedAbility } from '../../armory/saved-abilities.ts';
import { Button } from '../../kit/button.tsx';
import { attempt } from '../../kit/notices.tsx';
import { navigate } from '../../shell/router.ts';
import { abilityAddress, labAddress } from '../addresses.ts';
import { DeleteButton } from '../parts/delete-button.tsx';
import { RenameButton } from '../parts/rename-button.tsx';
import type { Workspace } from '../workspace.ts';
import { draftedRules, draftRules } from './drafts.ts';
import { checkAbilityName, knownIn, libraryRules, usersOf } from './known.ts';

interface KeepingProps {
  readonly workspace: Workspace;
  readonly name: string;
  /** As the editor has them. */
  readonly rules: readonly Rule[];
}

/** Rename and Delete. Neither may leave a name behind that stands for nothing. */
export function RenameAndDelete({ workspace, name, rules }: KeepingProps): JSX.Element | null {
  const { ruleset } = workspace;
  const saved = savedAbility(ruleset, name);
  if (!saved) return null;
  const collection = abilityCollections[ruleset];
  const standsIn = libraryRules(ruleset, name) !== undefined;
  function checkUnused(users: readonly string[]): void {
    if (standsIn || users.length === 0) return;
    throw new InputError(`${name} is named by ${listed(users)}. Take it out there first.`);
  }
  const remove = (): void => {
    checkUnused(usersOf(workspace, name));
    draftRules(ruleset, name, undefined);
    collection.remove(foldName(name));
    navigate(labAddress(ruleset, 'abilities'), { replace: true });
  };
  const rename = (given: string): void => {
    const others = Object.keys(knownIn(workspace)).filter((other) => other !== name);
    const next = checkAbilityName(others, given);
    const isMoved = foldName(next) !== foldName(name);
    const itself = matchName(name, mentionedBy(rules)) ? ['its own rules'] : [];
    if (isMoved) checkUnused([...usersOf(workspace, name), ...itself]);
    const edits = draftedRules(ruleset, name);
    // Until the new name is safely stored, the old one is the only copy that outlasts this page.
    if (collection.update(foldName(next), () => ({ ...saved, name: next })) && isMoved) {
      collection.remove(foldName(name));
    }
    draftRules(ruleset, name, undefined);
    draftRules(ruleset, next, edits);
    navigate(abilityAddress(ruleset, next), { replace: true });
  };
  return (
    <div class="row ownership">
      <RenameButton name={name} onRename={rename} />
      <DeleteButton
        what={`your ${name}`}
        loss={`Its earlier versions go with it. Saved fights keep their own copy.${standsIn ? ' The library’s comes back.' : ''}`}
        onDelete={() => attempt(remove)}
      />
    </div>
  );
}

/** Every form that the ability has had, other than the one in the editor. */
export function EarlierVersions(
  props: KeepingProps & { onRestore: (rules: readonly Rule[]) => void },
): JSX.Element | null {
  const {
    workspace: { ruleset },
    name,
    onRestore,
  } = props;
  const original = libraryRules(ruleset, name);
  const versions = [
    ...(savedAbility(ruleset, name)?.versions ?? []).map(({ rules, note, savedAt }) => ({
      rules,
      label: `${note}, ${new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}`,
    })),
    ...(original ? [{ rules: original, label: 'The library’s' }] : []),
  ].filter(({ rules }) => !sameRules(ruleset, rules, props.rules));
  if (versions.length === 0) return null;
  return (
    <section class="card stack" aria-label="Earlier versions">
      <h2>Earlier versions</h2>
      <ol class="table-list ability-list">
        {versions.map(({ rules, label }, index) => (
          <li key={index}>
            <p>
              {describeAbility(rules)} <span class="hint">{label}</span>
            </p>
            <Button onClick={() => onRestore(rules)}>Restore</Button>
          </li>
        ))}
      </ol>
    </section>
  );
}
