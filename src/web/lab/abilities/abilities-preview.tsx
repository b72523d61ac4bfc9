import type { JSX } from 'preact';
import { describeAbility } from '../../../abilities/sentences.ts';
import { withLibrary } from '../../../content/tables/abilities.ts';
import type { ArmoryFile } from '../../../content/tables/armory.ts';
import type { Abilities } from '../../../core/ability.ts';
import { matchName } from '../../../core/names.ts';
import { sameRules, savedAbilities } from '../../armory/saved-abilities.ts';
import { libraryRules, originOf } from './known.ts';

/** Those of an armory's abilities that the Lab lacks, or has with other rules. */
export function newAbilitiesIn({ ruleset, abilities = {} }: ArmoryFile): Abilities {
  const known = withLibrary(ruleset, savedAbilities(ruleset));
  return Object.fromEntries(
    Object.entries(abilities).filter(([name, rules]) => {
      const old = known[matchName(name, Object.keys(known)) ?? ''];
      return !old || !sameRules(ruleset, old, rules);
    }),
  );
}

/** Abilities from outside, and what saving each would do. */
export function AbilitiesPreview({ armory }: { armory: ArmoryFile }): JSX.Element | null {
  const { ruleset, abilities } = armory;
  if (!abilities) return null;
  const fresh = newAbilitiesIn(armory);
  function effectOf(name: string): string | undefined {
    if (!Object.hasOwn(fresh, name)) return 'The armory has this already.';
    if (originOf(ruleset, name) !== 'library') {
      return `Replaces your ${name}, which is kept as an earlier version.`;
    }
    return libraryRules(ruleset, name) && `Stands in for the library’s ${name}.`;
  }
  return (
    <ul class="card table-list" aria-label="Abilities">
      {Object.entries(abilities).map(([name, rules]) => (
        <li key={name}>
          <p>
            <strong>{name}.</strong> {describeAbility(rules)}{' '}
            <span class="hint">{effectOf(name)}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
