import { useMemo } from 'preact/hooks';
import { searchMonsters } from '../../campaign/bestiary.ts';
import { usePaged } from '../kit/paging.tsx';
import { ROWS_A_PAGE } from './listing.ts';
import './bestiary.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { numbersInWords } from '../../core/character-words.ts';
import { descriptionOf, fighterInBrief } from '../../core/described.ts';
import { rulesetNamed } from '../../core/ruleset.ts';
import { rulesets } from '../../rulesets/index.ts';
import { countsAt } from '../campaign/sheet-words.ts';
import { TextField } from '../kit/fields.tsx';
import type { SavedMonster } from '../rulebook/monsters.ts';
import { type Listed, useListing } from './listing.ts';

/** Such as `2d8 HP · deals 1d6 · Base Defense 1 · Morale 7`. */
export function inBrief({ ruleset, monster }: SavedMonster): string {
  const description = descriptionOf(rulesetNamed(ruleset, rulesets));
  const figures = description.fighter
    .filter(({ key, kind, phrase }) => kind === 'number' && !phrase && monster[key])
    .map(({ key, label }) => `${label} ${monster[key]}`);
  const brief = fighterInBrief(description, { weapons: [], ...monster });
  return [
    ...numbersInWords(countsAt(monster, 'class')),
    ...brief,
    ...figures,
    ...(monster.abilities ?? []),
  ].join(' · ');
}

/** A search box, and a row for each monster that it finds. */
export function MonsterList(props: {
  ruleset: string;
  controls: (listed: Listed) => ComponentChildren;
  footer?: (found: readonly Listed[]) => ComponentChildren;
}): JSX.Element {
  const [query, setQuery] = useState('');
  const all = useListing(props.ruleset);
  const found = useMemo(() => searchMonsters(all ?? [], query), [all, query]);
  const [shown, more] = usePaged(found, ROWS_A_PAGE);
  return (
    <>
      <TextField label="Search by name" value={query} onChange={setQuery} />
      {all && found.length === 0 && (
        <p class="muted" role="status">
          No monster has that name.
        </p>
      )}
      <ul class="monster-list">
        {shown.map((listed) => (
          <li key={listed.name}>
            <p>
              <strong>{listed.name}</strong> {listed.starter && <span class="chip">starter</span>}
              <span class="hint">{inBrief(listed.saved)}</span>
            </p>
            {props.controls(listed)}
          </li>
        ))}
      </ul>
      {more}
      {props.footer?.(found)}
    </>
  );
}
