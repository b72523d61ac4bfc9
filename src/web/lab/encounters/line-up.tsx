import type { JSX } from 'preact';
import { parseScenario } from '../../../content/scenario.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import type { Sheet } from '../../../core/scenario.ts';
import { groupsOf } from '../../../lab/workbench/encounters/groups.ts';
import { rulesets } from '../../../rulesets/index.ts';

const armsOf = (sheet: Sheet): string =>
  'damage' in sheet && sheet.damage ? `deals ${sheet.damage}` : sheet.weapons.join(' + ');

/** Who is on each side of a scenario. */
export function LineUp({ scenario }: { scenario: unknown }): JSX.Element {
  const { fighters } = parseScenario(scenario, rulesets).scenario;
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
                    <span class="hint">
                      {sheet.hp} HP · {armsOf(sheet)}
                    </span>
                  </li>
                );
              })}
          </ul>
        </div>
      ))}
    </div>
  );
}
