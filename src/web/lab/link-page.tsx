import { FightItButton } from './parts/fight-buttons.tsx';
import './lab.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { InputError, unlessRefused } from '../../core/errors.ts';
import { DeadEnd } from '../kit/dead-end.tsx';
import type { Encounter } from '../rulebook/encounters.ts';
import { makeLink, parseLink } from '../rulebook/link.ts';
import { navigate, type PageProps } from '../shell/router.ts';
import { encounterAddress } from './addresses.ts';
import { WeaponsPreview } from './armory/weapons-preview.tsx';
import { LineUp } from './encounters/line-up.tsx';
import { SaveEncounterButton } from './encounters/save-encounter.tsx';
import { Heading } from './parts/heading.tsx';
import { Invitation } from './playtest/invitation.tsx';
import { RulebookPreview } from './rulebook-screen.tsx';

/** `#/link/VERSION/DATA` shows what a link carries, and saves nothing unasked. */
export function LinkPage({ route }: PageProps): JSX.Element {
  const parcel = useMemo(() => unlessRefused(() => parseLink(route.path)), [route]);
  if (parcel instanceof InputError) {
    return <DeadEnd title="This link does not open">{parcel.message}</DeadEnd>;
  }
  if (parcel.kind === 'playtest') {
    const link = makeLink(parcel);
    return <Invitation key={link} rulebook={parcel.rulebook} link={link} />;
  }
  if (parcel.kind === 'encounter') return <SentEncounter encounter={parcel.encounter} />;
  return (
    <div class="page narrow lab">
      <Heading title="Sent to you" lead="Nothing is saved until you say so." />
      {parcel.kind === 'rulebook' ? (
        <RulebookPreview rulebook={parcel.rulebook} note="From a link" />
      ) : (
        <WeaponsPreview armory={parcel.armory} note="From a link" />
      )}
    </div>
  );
}

const SentEncounter = ({ encounter }: { encounter: Encounter }): JSX.Element => (
  <div class="page narrow lab" data-ruleset={encounter.ruleset}>
    <Heading
      title={encounter.name}
      lead="A fight that was sent to you. Nothing is saved until you say so."
    />
    <div class="card stack">
      <LineUp scenario={encounter.scenario} />
    </div>
    <div class="row">
      <FightItButton scenario={encounter.scenario} />
      <SaveEncounterButton
        encounter={encounter}
        onSaved={({ ruleset, name }) => navigate(encounterAddress(ruleset, name))}
      />
    </div>
  </div>
);
