import './bestiary.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { TextField } from '../kit/fields.tsx';
import { type Listed, useListing } from './listing.ts';
import type { SavedMonster } from './saved-monsters.ts';

export const inBrief = ({ monster }: SavedMonster): string => `${monster.hp} HP`;

/** A search box, and a row for each monster that it finds. */
export function MonsterList(props: {
  ruleset: string;
  controls: (listed: Listed) => ComponentChildren;
}): JSX.Element {
  const [query, setQuery] = useState('');
  const { shown, found, showMore } = useListing(props.ruleset, query);
  return (
    <>
      <TextField label="Search by name" value={query} onChange={setQuery} />
      {shown?.length === 0 && (
        <p class="muted" role="status">
          No monster has that name.
        </p>
      )}
      <ul class="monster-list">
        {shown?.map((listed) => (
          <li key={listed.name}>
            <p>
              <strong>{listed.name}</strong> {listed.starter && <span class="chip">starter</span>}
              <span class="hint">{inBrief(listed.saved)}</span>
            </p>
            {props.controls(listed)}
          </li>
        ))}
      </ul>
      {showMore && (
        <Button kind="quiet" onClick={showMore}>
          Show more of the {found.toLocaleString('en-US')}
        </Button>
      )}
    </>
  );
}
