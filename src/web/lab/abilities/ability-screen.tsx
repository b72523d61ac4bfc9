import { FightWithButton } from '../parts/fight-buttons.tsx';
import './abilities.css';
import type { JSX } from 'preact';
import { describeAbility } from '../../../combat/abilities/sentences.ts';
import { givenBy, reachedFrom } from '../../../content/tables/abilities.ts';
import { parseArmory } from '../../../content/tables/armory.ts';
import type { Abilities, Rule } from '../../../core/ability.ts';
import { matchName } from '../../../core/names.ts';
import { termsToTry } from '../../../lab/abilities/needs.ts';
import { numbersOf } from '../../../lab/abilities/numbers.ts';
import { attempt } from '../../kit/notices.tsx';
import type { Book } from '../../rulebook/books.ts';
import { abilityShelf } from '../../rulebook/shelves.ts';
import { checkChanges } from '../../rulebook/soundness.ts';
import { abilityAddress } from '../addresses.ts';
import { ExportButton } from '../armory/export-button.tsx';
import { Heading } from '../parts/heading.tsx';
import { EarlierVersions, NoSuch, SaveRow, saveVersions } from '../parts/keeping.tsx';
import { ShareLink } from '../parts/share-link.tsx';
import { TYPING_PAUSE_MS, useLab } from '../work/use-lab.ts';
import { armoryFrom, type ScreenProps, workspaceOf } from '../workspace.ts';
import { ABILITY_ORIGINS, knownIn, originOf } from './known.ts';
import { NumberCards } from './number-cards.tsx';
import { SentenceBuilder } from './sentence-builder.tsx';
import { trialIn } from './trial-fields.tsx';
import { WorthCard } from './worth-card.tsx';

export function AbilityScreen({ workspace, query }: ScreenProps): JSX.Element {
  const { book } = workspace;
  const known = knownIn(workspace);
  const name = matchName(
    abilityShelf.presentName(book, query.get('name') ?? ''),
    Object.keys(known),
  );
  if (name === undefined) return <NoSuch book={book} kind="abilities" />;
  return <Editor key={name} book={book} name={name} original={known[name] ?? []} />;
}

function Editor(props: { book: Book; name: string; original: readonly Rule[] }): JSX.Element {
  const { book, name, original } = props;
  const { ruleset } = book;
  const rules = abilityShelf.draft(book, name)?.rules ?? original;
  const edited = !abilityShelf.same(book, { rules }, { rules: original });
  const workspace = workspaceOf(book, { abilities: { [name]: rules } });
  const known = knownIn(workspace);
  const { trial, weapons: usual, controls } = trialIn(workspace);
  const subject = { ...trial, ability: name };
  const job = useLab('worth', subject, TYPING_PAUSE_MS);
  const weapons = job.output?.weapons ?? usual;
  const [, ...conditions] = Object.entries(reachedFrom([name], known, givenBy));
  const draft = (next: readonly Rule[]): void => abilityShelf.setDraft(book, name, { rules: next });
  const save = (changed: Abilities, note: string): Promise<boolean> =>
    attempt(() => {
      const abilities = { ...(edited && { [name]: rules }), ...changed };
      // An earlier version may name a stat or a pool that has been deleted since.
      checkChanges(book, { abilities });
      return saveVersions(
        abilityShelf,
        book,
        Object.entries(abilities).map(([each, its]) => [each, { rules: its }]),
        note,
      );
    });
  return (
    <>
      <Heading
        title={name}
        lead={`${ABILITY_ORIGINS[originOf(book, name)]}${edited ? ', with changes not yet saved' : ''}`}
      >
        <FightWithButton
          workspace={workspace}
          name={name}
          challenger={{ weapons, abilities: [name] }}
          rivalWeapons={weapons}
          terms={() => termsToTry(name, trial.terms, job.output?.class)}
        >
          <p>
            The Challenger has {name}, and the Rival does not. Both wield {weapons.join(' + ')}.
          </p>
        </FightWithButton>
        <ShareLink
          parcel={() => ({
            kind: 'weapons',
            armory: parseArmory(armoryFrom(workspace, [], [name])),
          })}
        />
        <ExportButton workspace={workspace} abilities={[name]} />
      </Heading>
      <div class="abreast">
        <section class="card stack" aria-label="The rules">
          <SentenceBuilder workspace={workspace} name={name} rules={rules} onChange={draft} />
          <div class="reads">
            <p>{describeAbility(rules)}</p>
            {conditions.map(([condition, its]) => (
              <p key={condition} class="hint">
                <a href={abilityAddress(ruleset, condition)}>{condition}</a>: {describeAbility(its)}
              </p>
            ))}
          </div>
          <SaveRow
            book={book}
            kind="abilities"
            name={name}
            edited={edited}
            onSave={() => save({}, 'Edited')}
            onUndo={() => abilityShelf.setDraft(book, name, undefined)}
          />
        </section>
        <WorthCard job={job}>{controls}</WorthCard>
      </div>
      {numbersOf(name, known).length > 0 && (
        <NumberCards subject={subject} onApply={(changed) => save(changed, 'Tuned')} />
      )}
      <EarlierVersions
        shelf={abilityShelf}
        {...{ book, name }}
        present={{ rules }}
        describe={(version) => describeAbility(version.rules)}
        onRestore={(version) => save({ [name]: version.rules }, 'Restored')}
      />
    </>
  );
}
