import type { JSX } from 'preact';
import { parseScenario } from '../../../content/scenario.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import { groupsOf } from '../../../lab/workbench/encounters/groups.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { characterInBrief } from '../../builder/settled.ts';

/** Who is on each side of a scenario. */
export function LineUp({ scenario }: { scenario: unknown }): JSX.Element {
  const { ruleset, scenario: parsed } = parseScenario(scenario, rulesets);
  const { fighters } = parsed;
  const groups = groupsOf(fighters);
  return (
    <div class="abreast">
      {[...new Set(groups.map(({ side }) => side))].map((side) => (
        <div key={side}>
          <p class="eyebrow">{side}</p>
          <ul class="line-up">
            {groups
              .filter((group) => group.side === side)
              .map(({ name, members }) => {
                const sheet = fighterNamed(fighters, at(members, 0));
                return (
                  <li key={name}>
                    <strong>{members.length > 1 ? `${name} × ${members.length}` : name}</strong>{' '}
                    <span class="hint">{characterInBrief(ruleset, sheet).join(' · ')}</span>
                  </li>
                );
              })}
          </ul>
        </div>
      ))}
    </div>
  );
}
