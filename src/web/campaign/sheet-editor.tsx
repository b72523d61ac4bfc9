import type { ComponentChildren, JSX } from 'preact';
import { type Campaign, type Definitions, type Entry, PARTY } from '../../campaign/campaign.ts';
import { beside } from '../../campaign/meeting.ts';
import { without } from '../../campaign/party.ts';
import { entryOf } from '../../campaign/play.ts';
import { type Defined, defining, type NewStep } from '../../campaign/steps.ts';
import { unsettled } from '../../combat/characters/settle.ts';
import { parseAbilities } from '../../content/tables/abilities.ts';
import type { Abilities } from '../../core/ability.ts';
import { descriptionOf, numbersIn, usualOptions } from '../../core/described.ts';
import { InputError, unlessRefused } from '../../core/errors.ts';
import type { Sheet } from '../../core/scenario.ts';
import { checkNewcomers } from '../../match/check-newcomers.ts';
import { builtIn } from '../../rulesets/index.ts';
import { type DraftFighter, parseDraftFighter } from '../builder/draft-fighter.ts';
import { FighterEditor } from '../builder/fighter-editor.tsx';
import {
  abilitiesFor,
  armoryFor,
  broughtBy,
  characterKeysFor,
  keysBroughtBy,
} from '../builder/offered.ts';
import { changeCampaign } from './changes.ts';

export type DefiningStep = Extract<NewStep, { kind: 'character' | 'encounter' }>;

export const abilitiesOf = ({ ruleset, abilities }: Campaign): Abilities =>
  parseAbilities(ruleset, abilities);

/** Checks fighters under a campaign's rules. Throws an InputError if one has a name of `others`. */
export const checkBeside = (
  campaign: Campaign,
  fighters: readonly object[],
  others: readonly Entry[] = [],
): readonly Sheet[] => checkNewcomers(builtIn(campaign.ruleset), campaign, fighters, others);

/** Throws an InputError if these options would shut out a character or a foe who can fight now. */
export function checkOptions(campaign: Campaign, options: Campaign['options']): void {
  const sheets = [
    ...campaign.party.map((one) => entryOf(one)),
    ...campaign.encounters.flatMap(({ foes }) => foes),
  ];
  for (const sheet of sheets) {
    const isBroken = unlessRefused(() => checkBeside(campaign, [sheet])) instanceof InputError;
    if (!isBroken) checkBeside({ ...campaign, options }, [sheet]);
  }
}

/** Those of some definitions that a campaign has nothing of the same name for. */
export function lackedBy(campaign: Campaign, given: Definitions): Definitions {
  const lacked = (kind: keyof Definitions): Record<string, unknown> =>
    without(beside(campaign[kind], given[kind]), Object.keys(campaign[kind]));
  return { weapons: lacked('weapons'), abilities: lacked('abilities') };
}

/** What the campaign must take from its rulebook, once it has a fighter that names these things. */
export const neededBy = (campaign: Campaign, fighter: object): Defined => ({
  ...lackedBy(campaign, broughtBy(campaign.ruleset, fighter, campaign)),
  ...keysBroughtBy(campaign.ruleset, fighter, campaign),
});

interface SheetEditorProps {
  readonly campaign: Campaign;
  readonly title: string;
  readonly entry: Entry & { readonly side: string };
  readonly unplaced?: boolean;
  readonly children?: ComponentChildren;
  /** `campaign` has all that the fighter names. Whatever it throws is shown. */
  readonly change: (campaign: Campaign, fighter: DraftFighter) => DefiningStep;
  readonly onClose: () => void;
}

/** The builder's fighter editor, for a character or a foe of a campaign. */
export function SheetEditor({ campaign, entry, change, ...editor }: SheetEditorProps): JSX.Element {
  const ruleset = builtIn(campaign.ruleset);
  const options = { ...usualOptions(ruleset), ...campaign.options };
  const armory = armoryFor(ruleset, campaign.weapons, options);
  const own = abilitiesOf(campaign);
  const save = (fighter: DraftFighter): Promise<boolean> =>
    changeCampaign(campaign, (before) => {
      const defines = neededBy(before, fighter);
      return { ...change(defining(before, defines), fighter), defines };
    });
  return (
    <FighterEditor
      {...editor}
      action="Save"
      ruleset={ruleset}
      armory={armory}
      abilities={abilitiesFor(ruleset.id, own)}
      bands={numbersIn(options, 'bands')}
      sides={[entry.side, PARTY]}
      keys={characterKeysFor(ruleset.id, campaign)}
      fighter={parseDraftFighter(unsettled(descriptionOf(ruleset), entry))}
      onSave={save}
    />
  );
}
