import { ArrowLeftRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { fightOn } from '../../../lab/workbench/baseline.ts';
import { Button } from '../../kit/button.tsx';
import { parseEncounter } from '../../rulebook/encounters.ts';
import { navigate } from '../../shell/router.ts';
import { duelAddress } from '../addresses.ts';
import { namesOf } from '../entries.ts';
import { Digest } from '../parts/digest.tsx';
import { FightItButton } from '../parts/fight-buttons.tsx';
import { Heading } from '../parts/heading.tsx';
import { RulesButton } from '../parts/rules-fields.tsx';
import { ShareLink } from '../parts/share-link.tsx';
import type { ScreenProps } from '../workspace.ts';
import { DuelStudy } from './duel-study.tsx';
import { duellists, LoadoutFields, loadoutFrom } from './loadout-fields.tsx';

export function DuelScreen({ workspace, query }: ScreenProps): JSX.Element {
  const first = loadoutFrom(workspace, query.getAll('first'), 0);
  const second = loadoutFrom(workspace, query.getAll('second'), 1);
  const fighters = duellists([first, second]);
  const [name = '', foe = ''] = namesOf(fighters);
  const scenario = fightOn(workspace.terms, fighters);
  const show = (first: readonly string[], second: readonly string[]): void =>
    navigate(duelAddress(workspace.ruleset, first, second), { replace: true });
  const side = (
    owner: string,
    loadout: typeof first,
    onChange: (weapons: string[]) => void,
  ): JSX.Element => (
    <div class="stack">
      <LoadoutFields workspace={workspace} owner={owner} loadout={loadout} onChange={onChange} />
      <div class="row digests">
        {loadout.map(({ table }, hand) => (
          <Digest ruleset={workspace.ruleset} key={hand} table={table} />
        ))}
      </div>
    </div>
  );
  const againstBot = fighters.map((fighter, place) => ({
    ...fighter,
    bot: place > 0 ? 'best' : undefined,
  }));
  return (
    <>
      <Heading
        title={`${name} against ${foe}`}
        lead="The exact odds when both play as well as anyone can, and how they do it."
      >
        <FightItButton scenario={fightOn(workspace.terms, againstBot)} />
        <Button icon={ArrowLeftRight} onClick={() => show(namesOf(second), namesOf(first))}>
          Swap
        </Button>
        <ShareLink
          parcel={() => ({
            kind: 'encounter',
            encounter: parseEncounter({ name: 'A duel', scenario }),
          })}
        />
        <RulesButton workspace={workspace} />
      </Heading>
      <DuelStudy {...{ workspace, scenario, name, foe }}>
        <div class="abreast">
          {side('Your', first, (weapons) => show(weapons, namesOf(second)))}
          {side('Their', second, (weapons) => show(namesOf(first), weapons))}
        </div>
      </DuelStudy>
    </>
  );
}
