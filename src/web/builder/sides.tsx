import { Pencil, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { characterKeysOf } from '../../core/character.ts';
import { numbersIn, tablesIn } from '../../core/described.ts';
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { checkNewcomers } from '../../match/check-newcomers.ts';
import { BestiaryButton } from '../bestiary/bestiary-button.tsx';
import { withFoes } from '../bestiary/joining.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { sideStyle, sidesOf } from '../table/board/sides.ts';
import { type Draft, newFighterUnder, withBrought } from './draft.ts';
import type { DraftFighter } from './draft-fighter.ts';
import { FighterEditor } from './fighter-editor.tsx';
import { abilitiesFor, armoryFor, characterKeysFor } from './offered.ts';
import { ifPresent } from './opening.ts';
import { characterInBrief, settledIn } from './settled.ts';

const USUAL_SIDES = ['party', 'foes'];

interface SidesProps {
  readonly ruleset: Ruleset;
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

/** The fighters of a draft, side by side. */
export function Sides({ ruleset, draft, onChange }: SidesProps): JSX.Element {
  const { fighters } = draft;
  /** A new fighter's place is the end of the list. */
  const [editing, setEditing] = useState<{ place: number; fighter: DraftFighter } | null>(null);
  const sides = sidesOf(fighters.map((fighter, place) => ({ side: fighter.side, fighter, place })));
  // The first side is the players', so it stays first even while it has nobody in it.
  const party = useRef(at(USUAL_SIDES, 0));
  if (sides.size > 1) party.current = at(fighters, 0).side;
  const names = [...new Set([party.current, ...sides.keys(), ...USUAL_SIDES])].slice(
    0,
    Math.max(2, sides.size),
  );
  const change = (changed: Draft): void =>
    onChange({
      ...changed,
      party: ifPresent(changed.party, changed.fighters),
      surprised: ifPresent(changed.surprised, changed.fighters),
      fighters: ledBy(party.current, changed.fighters),
    });
  const armory = armoryFor(ruleset, draft.weapons, draft.options);
  const bands = numbersIn(draft.options, 'bands');
  const briefs = useMemo(() => fighters.map((one) => describe(ruleset, draft, one)), [draft]);

  const save = (place: number, fighter: DraftFighter): void => {
    const changed = {
      ...withBrought(draft, fighter),
      fighters: fighters.toSpliced(place, 1, fighter),
    };
    // Judged as a newcomer, so that a fault elsewhere in the draft does not block mending this one.
    checkNewcomers(ruleset, changed, [fighter], fighters.toSpliced(place, 1));
    change(changed);
  };
  return (
    <div class="builder-sides">
      {names.map((side, column) => (
        <section key={side} class="stack" style={sideStyle(column)}>
          <h2>{side}</h2>
          {sides.get(side)?.fighters.map(({ fighter, place }) => (
            <div key={place} class="recruit">
              <p>
                <strong>
                  {fighter.name}
                  {(fighter.count ?? 1) > 1 && ` × ${fighter.count}`}
                </strong>
                <span class="hint">{briefs[place]}</span>
              </p>
              <IconButton
                icon={Pencil}
                label={`Edit ${fighter.name}`}
                onClick={() => setEditing({ place, fighter })}
              />
              <IconButton
                icon={Trash2}
                label={`Remove ${fighter.name}`}
                onClick={() => change({ ...draft, fighters: fighters.toSpliced(place, 1) })}
              />
            </div>
          ))}
          <Button
            icon={Plus}
            onClick={() =>
              setEditing({
                place: fighters.length,
                fighter: newFighterUnder(ruleset, draft, side, fighters),
              })
            }
          >
            Add to {side}
          </Button>
          {column > 0 && (
            <BestiaryButton
              ruleset={ruleset.id}
              known={draft}
              onPick={(foes) => change(withFoes(ruleset, draft, side, foes))}
            />
          )}
        </section>
      ))}
      {editing && (
        <FighterEditor
          title={editing.place < fighters.length ? `Edit ${editing.fighter.name}` : 'Add fighters'}
          action={editing.place < fighters.length ? 'Save' : 'Add'}
          ruleset={ruleset}
          armory={armory}
          abilities={abilitiesFor(ruleset.id, draft.abilities)}
          keys={characterKeysFor(ruleset.id, draft)}
          bands={bands}
          sides={names}
          fighter={editing.fighter}
          onSave={(fighter) => save(editing.place, fighter)}
          onClose={() => setEditing(null)}
        />
      )}
    </div>
  );
}

function ledBy(side: string, fighters: DraftFighter[]): DraftFighter[] {
  const leader = fighters.find((fighter) => fighter.side === side);
  return leader ? [leader, ...fighters.filter((fighter) => fighter !== leader)] : fighters;
}

/** With its settled numbers, unless it cannot be played. */
function describe(ruleset: Ruleset, draft: Draft, fighter: DraftFighter): string {
  const { options, weapons, abilities } = draft;
  const setting = { ...characterKeysOf(draft), options, weapons: tablesIn(weapons), abilities };
  const sheet = settledIn(ruleset, setting, fighter);
  return [
    ...characterInBrief(ruleset, sheet instanceof InputError ? fighter : sheet),
    fighter.hidden && 'hidden',
    fighter.bot && `${fighter.bot} bot`,
  ]
    .filter(Boolean)
    .join(' · ');
}
