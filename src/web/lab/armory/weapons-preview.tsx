import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeAbility } from '../../../combat/abilities/sentences.ts';
import { type Banded, bandingFor } from '../../../content/bands.ts';
import { attributesNeededBy } from '../../../content/references.ts';
import type { ArmoryFile } from '../../../content/tables/armory.ts';
import { valueIn } from '../../../core/described.ts';
import { LIMITS } from '../../../core/limits.ts';
import { foldName } from '../../../core/names.ts';
import { name as nameShape } from '../../../core/shapes.ts';
import { capitalized, counted, listed } from '../../../core/wording.ts';
import type { Weapon } from '../../../lab/workbench/jobs.ts';
import { allStored } from '../../browser/store.ts';
import { Button } from '../../kit/button.tsx';
import { TextField, Toggle } from '../../kit/fields.tsx';
import { attempt, Notice, notify } from '../../kit/notices.tsx';
import { WeaponCard } from '../../kit/weapon-card.tsx';
import { type Book, openBook } from '../../rulebook/books.ts';
import type { Shelf } from '../../rulebook/shelf.ts';
import { abilityShelf, attributeShelf, weaponShelf } from '../../rulebook/shelves.ts';
import { navigate } from '../../shell/router.ts';
import { abilityAddress, labAddress, weaponAddress } from '../addresses.ts';

/** What saving one would do. The rebalanced weapons may be on show, but count only once they are saved. */
function effectOf<Value extends object>(
  shelf: Shelf<Value>,
  book: Book,
  name: string,
  value: Value,
): string | undefined {
  if (shelf.isSaved(book, name, value)) return 'The armory has this already.';
  if (shelf.isOwn(book, name)) return `Replaces your ${name}, which is kept as an earlier version.`;
  const builtIn = shelf.kind === 'weapons' ? 'the starter' : 'the library’s';
  return shelf.builtIn(book, name) && `Stands in for ${builtIn} ${name}.`;
}

function clashOf(weapon: { name: string }, all: readonly { name: string }[]): string | undefined {
  const twin = all.find(
    (other) => other !== weapon && foldName(other.name) === foldName(weapon.name),
  );
  return twin && `Another weapon here is named ${twin.name}.`;
}

/** `autofocus` has no effect on a field that comes after the page has loaded. */
function selectAll(input: HTMLInputElement | HTMLTextAreaElement | null): void {
  input?.focus();
  input?.select();
}

/** Such as `2 weapons and 1 ability`. */
const both = (weapons: number, noun: string, abilities: number): string =>
  listed([
    ...(weapons > 0 ? [counted(weapons, noun)] : []),
    ...(abilities > 0 ? [`${abilities} ${abilities === 1 ? 'ability' : 'abilities'}`] : []),
  ]);

function outcomeOf(weapons: number, abilities: number, offered: number): string {
  const known = offered - weapons - abilities;
  if (known === offered)
    return `Nothing to save: the armory has ${known === 1 ? 'it' : `all ${known}`} already.`;
  const rest = known === 0 ? '' : ` The armory had ${known} more already.`;
  return `Saved ${both(weapons, 'weapon', abilities)}.${rest}`;
}

/** Weapons from outside, as they would be saved. `note` goes with the versions that it makes. */
export function WeaponsPreview({
  armory,
  note,
  onSaved,
}: {
  armory: ArmoryFile;
  note: string;
  onSaved?: () => void;
}): JSX.Element {
  const { ruleset } = armory;
  const book = openBook(ruleset);
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  // By the name that a weapon came with. It is there once Rename has been pressed.
  const [renamed, setRenamed] = useState<ReadonlyMap<string, string>>(new Map());
  const rename = (given: string, typed: string): void =>
    setRenamed(new Map(renamed).set(given, typed));
  const found = Object.entries<Weapon>(armory.weapons).map(([given, table]) => {
    const { data: name = given, error } = nameShape.safeParse(renamed.get(given) ?? given);
    return { given, name, table, fault: error?.issues[0]?.message };
  });
  const kept = found.filter(({ given }) => !leftOut.includes(given));
  const faults = new Map(
    kept.flatMap((weapon) => {
      const fault = renamed.has(weapon.given) && (weapon.fault ?? clashOf(weapon, kept));
      return fault ? [[weapon.given, fault]] : [];
    }),
  );
  const ownBands = bandingFor(ruleset).inOptions(valueIn(armory, 'options'));
  const abilities = Object.entries(armory.abilities ?? {}).map(
    ([name, rules]) => [name, { rules }] as const,
  );
  const lacking = attributesNeededBy(
    armory,
    attributeShelf.own(book).map(([name]) => name),
  );
  const banded = (table: Weapon): Banded => bandingFor(ruleset).banded(table, ownBands);
  const save = async (): Promise<void> => {
    const learned = abilities.filter((ability) => !abilityShelf.isSaved(book, ...ability));
    const fresh = kept
      .map(({ name, table }) => [name, banded(table)] as const)
      .filter(([name, weapon]) => !weaponShelf.isSaved(book, name, weapon));
    const stored = await allStored(() => [
      abilityShelf.save(book, learned, note),
      weaponShelf.save(book, fresh, note),
    ]);
    if (stored) notify(outcomeOf(fresh.length, learned.length, kept.length + abilities.length));
    onSaved?.();
    const [only] = kept.length === 1 ? kept : [];
    const [ability, another] = abilities;
    if (only) navigate(weaponAddress(ruleset, only.name));
    else if (kept.length > 0) navigate(labAddress(ruleset, 'armory'));
    else
      navigate(
        ability && !another
          ? abilityAddress(ruleset, ability[0])
          : labAddress(ruleset, 'abilities'),
      );
  };
  return (
    <section class="stack" aria-label="Preview" data-ruleset={ruleset}>
      <div class="row apart">
        <h2>{both(found.length, `${capitalized(ruleset)} weapon`, abilities.length)}</h2>
        <Button
          kind="primary"
          disabled={kept.length + abilities.length === 0 || faults.size + lacking.length > 0}
          onClick={() => attempt(save)}
        >
          Save {kept.length === found.length || abilities.length > 0 ? '' : `${kept.length} `}to my
          armory
        </Button>
      </div>
      {lacking.length > 0 && (
        <Notice tone="warning">
          This needs {listed(lacking)}, which {book.name} lacks. Add that{' '}
          <a href={labAddress(ruleset, 'rulebook')}>to the rulebook</a> first, or ask for the whole
          rulebook that it came from.
        </Notice>
      )}
      <div class="columns">
        {found.map(({ given, name, table }) => (
          <WeaponCard key={given} ruleset={ruleset} name={name} weapon={table} bands={ownBands}>
            <Toggle
              label={`Keep ${name}`}
              hint={effectOf(weaponShelf, book, name, banded(table))}
              value={!leftOut.includes(given)}
              onChange={(keep) =>
                setLeftOut(keep ? leftOut.filter((other) => other !== given) : [...leftOut, given])
              }
            />
            {renamed.has(given) ? (
              <TextField
                label={`New name for ${given}`}
                inputRef={selectAll}
                maxLength={LIMITS.nameLength}
                value={renamed.get(given) ?? ''}
                onChange={(typed) => rename(given, typed)}
              />
            ) : (
              <Button
                kind="quiet"
                icon={Pencil}
                aria-label={`Rename ${given}`}
                onClick={() => rename(given, given)}
              >
                Rename
              </Button>
            )}
            {faults.has(given) && <Notice tone="error">{faults.get(given)}</Notice>}
          </WeaponCard>
        ))}
      </div>
      {abilities.length > 0 && (
        <ul class="card table-list" aria-label="Abilities">
          {abilities.map(([name, ability]) => (
            <li key={name}>
              <p>
                <strong>{name}.</strong> {describeAbility(ability.rules)}{' '}
                <span class="hint">{effectOf(abilityShelf, book, name, ability)}</span>
              </p>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
