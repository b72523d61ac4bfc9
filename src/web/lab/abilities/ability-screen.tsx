import './abilities.css';
import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeAbility } from '../../../abilities/sentences.ts';
import { givenBy, reachedFrom } from '../../../content/tables/abilities.ts';
import { parseArmory } from '../../../content/tables/armory.ts';
import type { Abilities, Rule } from '../../../core/ability.ts';
import { matchName } from '../../../core/names.ts';
import { numbersOf } from '../../../lab/abilities/numbers.ts';
import { sameRules } from '../../armory/saved-abilities.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { attempt, notify } from '../../kit/notices.tsx';
import { startFight } from '../../table/local/start.ts';
import { abilityAddress, labAddress } from '../addresses.ts';
import { ExportButton } from '../armory/export-button.tsx';
import { Heading } from '../parts/heading.tsx';
import { ShareLink } from '../parts/share-link.tsx';
import { TYPING_PAUSE_MS, useLab } from '../work/use-lab.ts';
import { armoryFrom, duelOn, type ScreenProps, type Workspace } from '../workspace.ts';
import { draftedRules, draftRules, saveOverEdits } from './drafts.ts';
import { EarlierVersions, RenameAndDelete } from './keeping.tsx';
import { ABILITY_ORIGINS, knownIn, originOf, withAbilities } from './known.ts';
import { SweepAbilityCard, TuneAbilityCard } from './number-cards.tsx';
import { SentenceBuilder } from './sentence-builder.tsx';
import { trialIn } from './trial-fields.tsx';
import { WorthCard } from './worth-card.tsx';

export function AbilityScreen({ workspace, query }: ScreenProps): JSX.Element {
  const known = knownIn(workspace);
  const name = matchName(query.get('name') ?? '', Object.keys(known));
  if (name) return <Editor key={name} saved={workspace} name={name} original={known[name] ?? []} />;
  return (
    <Heading
      title="No such ability"
      lead="It may have been renamed or deleted, or saved in another browser."
    >
      <a class="button" href={labAddress(workspace.ruleset, 'abilities')}>
        Back to the abilities
      </a>
    </Heading>
  );
}

function Editor(props: { saved: Workspace; name: string; original: readonly Rule[] }): JSX.Element {
  const { saved, name, original } = props;
  const { ruleset } = saved;
  const rules = draftedRules(ruleset, name) ?? original;
  const edited = !sameRules(ruleset, rules, original);
  const workspace = withAbilities(saved, { [name]: rules });
  const known = knownIn(workspace);
  const { trial, weapons, controls } = trialIn(workspace);
  const subject = { ...trial, ability: name };
  const job = useLab('worth', subject, TYPING_PAUSE_MS);
  const numbers = numbersOf(name, known);
  const [, ...conditions] = Object.entries(reachedFrom([name], known, givenBy));
  const draft = (next: readonly Rule[]): void =>
    draftRules(ruleset, name, sameRules(ruleset, next, original) ? undefined : next);
  const save = (abilities: Abilities, note: string): Promise<boolean> =>
    attempt(() => {
      const all = { ...(edited && { [name]: rules }), ...abilities };
      if (saveOverEdits(ruleset, all, note)) notify(`Saved ${Object.keys(all).join(' and ')}.`);
    });
  return (
    <>
      <Heading
        title={name}
        lead={`${ABILITY_ORIGINS[originOf(ruleset, name)]}${edited ? ', with changes not yet saved' : ''}`}
      >
        <FightButton workspace={workspace} name={name} weapons={weapons} />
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
          <div class="row">
            <Button
              kind={edited ? 'primary' : 'plain'}
              disabled={!edited}
              onClick={() => save({}, 'Edited')}
            >
              Save
            </Button>
            <Button kind="quiet" disabled={!edited} onClick={() => draft(original)}>
              Undo changes
            </Button>
            <RenameAndDelete workspace={saved} name={name} rules={rules} />
          </div>
        </section>
        <WorthCard job={job}>{controls}</WorthCard>
      </div>
      {numbers.length > 0 && (
        <div class="abreast">
          <TuneAbilityCard
            subject={subject}
            numbers={numbers}
            onApply={(changed) => save(changed, 'Tuned')}
          />
          <SweepAbilityCard subject={subject} numbers={numbers} />
        </div>
      )}
      <EarlierVersions
        workspace={saved}
        name={name}
        rules={rules}
        onRestore={(version) => save({ [name]: version }, 'Restored')}
      />
    </>
  );
}

/** Takes the ability, saved or not, into a duel at the Table, against a rival who lacks it. */
function FightButton(props: {
  workspace: Workspace;
  name: string;
  weapons: readonly string[];
}): JSX.Element {
  const { workspace, name, weapons } = props;
  const [open, setOpen] = useState(false);
  const start = (bot?: string): Promise<boolean> =>
    attempt(() =>
      startFight(
        duelOn(workspace, [
          { name: 'Challenger', weapons, abilities: [name] },
          { name: 'Rival', weapons, bot },
        ]),
      ),
    );
  return (
    <>
      <Button kind="primary" icon={Swords} onClick={() => setOpen(true)}>
        Fight with it
      </Button>
      {open && (
        <Dialog title={`Fight with ${name}`} onClose={() => setOpen(false)}>
          <p>
            The Challenger has {name}, and the Rival does not. Both wield {weapons.join(' + ')}.
          </p>
          <div class="dialog-actions">
            <Button onClick={() => start()}>Against a friend</Button>
            <Button kind="primary" onClick={() => start('best')}>
              Against a bot at its best
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
