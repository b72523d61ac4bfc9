import { Pencil, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Campaign, type Encounter, type Entry, FOES } from '../../campaign/campaign.ts';
import { lineupOf, withOtherFoes } from '../../campaign/encounters.ts';
import { encounterNamed, isFriendly } from '../../campaign/play.ts';
import { defining } from '../../campaign/steps.ts';
import { builtIn } from '../../rulesets/index.ts';
import { BestiaryButton } from '../bestiary/bestiary-button.tsx';
import type { Foes } from '../bestiary/foes.ts';
import { joined } from '../bestiary/joining.ts';
import { newFighter } from '../builder/draft.ts';
import type { Opening } from '../builder/opening.ts';
import { EncounterOpening } from '../builder/opening-fields.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import { NameDialog } from '../kit/name-dialog.tsx';
import { attempt } from '../kit/notices.tsx';
import { DeleteButton } from '../lab/parts/delete-button.tsx';
import { navigate } from '../shell/router.ts';
import { addressOf, type CampaignProps, changeCampaign, checkUnchanged } from './changes.ts';
import { Odds, useForecasts } from './odds.tsx';
import { SheetCard } from './sheet-card.tsx';
import { checkBeside, type DefiningStep, lackedBy, SheetEditor } from './sheet-editor.tsx';

export function EncounterScreen(props: CampaignProps & { encounter: Encounter }): JSX.Element {
  const { campaign } = props;
  const { name, foes } = props.encounter;
  const ruleset = builtIn(campaign.ruleset);
  const [editing, setEditing] = useState<Entry | null>(null);
  const [naming, setNaming] = useState(false);
  const [forecast] = useForecasts(campaign, [[{ encounter: name }]]);

  const withKeys = (now: Campaign, keys: Partial<Encounter>): DefiningStep => ({
    kind: 'encounter',
    was: name,
    encounter: { ...encounterNamed(now, name), ...keys },
  });
  const withFoes = (now: Campaign, foes: Entry[]): DefiningStep => ({
    kind: 'encounter',
    was: name,
    encounter: withOtherFoes(encounterNamed(now, name), foes),
  });
  const foesIn = (now: Campaign): Entry[] => encounterNamed(now, name).foes;
  const pick = ({ fighters, ...definitions }: Foes): Promise<boolean> =>
    changeCampaign(campaign, (now) => {
      const all = fighters.reduce<Entry[]>(joined, foesIn(now));
      const defines = lackedBy(now, definitions);
      checkBeside(defining(now, defines), all);
      return { ...withFoes(now, all), defines };
    });
  const save = (now: Campaign, foe: Entry): DefiningStep => {
    const all = foesIn(now);
    const place = all.findIndex((other) => other.name === editing?.name);
    if (place >= 0) checkUnchanged(foe.name, editing, all[place]);
    checkBeside(now, [foe], place < 0 ? all : all.toSpliced(place, 1));
    return withFoes(now, place < 0 ? [...all, foe] : all.with(place, foe));
  };
  const remove = (foe: Entry): Promise<boolean> =>
    attempt(() =>
      changeCampaign(campaign, (now) =>
        withFoes(
          now,
          foesIn(now).filter((other) => other.name !== foe.name),
        ),
      ),
    );
  const open = (opening: Opening): Promise<boolean> =>
    attempt(() => changeCampaign(campaign, (now) => withKeys(now, opening)));
  const rename = async (renamed: string): Promise<void> => {
    await changeCampaign(campaign, (now) => withKeys(now, { name: renamed }));
    navigate(addressOf(campaign, 'encounter', renamed), { replace: true });
  };
  const discard = async (): Promise<void> => {
    navigate(addressOf(campaign), { replace: true });
    await changeCampaign(campaign, () => ({ kind: 'delete-encounter', name }));
  };
  return (
    <section class="stack campaign-column" aria-label={name}>
      <div class="row">
        <h2>{name}</h2>
        <IconButton icon={Pencil} label="Rename the encounter" onClick={() => setNaming(true)} />
      </div>
      <ul class="sheet-cards">
        {foes.map((foe) => (
          <SheetCard key={foe.name} ruleset={ruleset} sheet={foe} isAlly={isFriendly(foe)}>
            <IconButton icon={Pencil} label={`Edit ${foe.name}`} onClick={() => setEditing(foe)} />
            <IconButton icon={Trash2} label={`Remove ${foe.name}`} onClick={() => remove(foe)} />
          </SheetCard>
        ))}
      </ul>
      <div class="row">
        <BestiaryButton ruleset={ruleset.id} known={campaign} onPick={pick} />
        <Button icon={Plus} onClick={() => setEditing(newFighter(ruleset, FOES, foes))}>
          Add by hand
        </Button>
      </div>
      {foes.length > 0 && (
        <div class="card stack">
          <EncounterOpening
            opening={props.encounter}
            fighters={lineupOf(campaign, props.encounter)}
            usualFrontage={campaign.frontage}
            onChange={open}
          />
          <Odds forecast={forecast} />
        </div>
      )}
      <div class="row apart">
        <DeleteButton
          what={name}
          loss="Its foes go, and so does its place in the evening."
          onDelete={() => attempt(discard)}
        />
        <a class="button primary" href={addressOf(campaign)}>
          Done
        </a>
      </div>
      {editing && (
        <SheetEditor
          campaign={campaign}
          title={
            foes.some((foe) => foe.name === editing.name) ? `Edit ${editing.name}` : 'Add foes'
          }
          entry={{ ...editing, side: String(editing.side ?? FOES) }}
          change={save}
          onClose={() => setEditing(null)}
        />
      )}
      {naming && (
        <NameDialog title="Rename" name={name} onSave={rename} onClose={() => setNaming(false)} />
      )}
    </section>
  );
}
