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
import {
  type Contender,
  ContenderFields,
  contenderFrom,
  duellists,
  namesFor,
} from './contender-fields.tsx';
import { DuelStudy } from './duel-study.tsx';

export function DuelScreen({ workspace, query }: ScreenProps): JSX.Element {
  const first = contenderFrom(workspace, query.getAll('first'), 0);
  const second = contenderFrom(workspace, query.getAll('second'), 1);
  const fighters = duellists(workspace, [first, second]);
  const [name = '', foe = ''] = namesOf(fighters);
  const scenario = fightOn(workspace.terms, fighters);
  const show = (first: readonly string[], second: readonly string[]): void =>
    navigate(duelAddress(workspace.ruleset, first, second), { replace: true });
  const side = (
    owner: string,
    contender: Contender,
    onChange: (names: string[]) => void,
  ): JSX.Element => (
    <div class="stack">
      <ContenderFields {...{ workspace, owner, contender, onChange }} />
      <div class="row digests">
        {contender.loadout.map(({ table }, hand) => (
          <Digest ruleset={workspace.ruleset} key={hand} table={table} />
        ))}
      </div>
    </div>
  );
  // A duel of classes may be too large to solve, and `best` would keep a player waiting to learn so.
  const hasClasses = Boolean(first.career ?? second.career);
  const bot = hasClasses ? 'smart' : 'best';
  const againstBot = fighters.map((fighter, place) => ({
    ...fighter,
    bot: place > 0 ? bot : undefined,
  }));
  return (
    <>
      <Heading
        title={`${name} against ${foe}`}
        lead={
          hasClasses
            ? 'The odds when both play well, and how they do it.'
            : 'The exact odds when both play as well as anyone can, and how they do it.'
        }
      >
        <FightItButton scenario={fightOn(workspace.terms, againstBot)} />
        <Button icon={ArrowLeftRight} onClick={() => show(namesFor(second), namesFor(first))}>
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
          {side('Your', first, (names) => show(names, namesFor(second)))}
          {side('Their', second, (names) => show(namesFor(first), names))}
        </div>
      </DuelStudy>
    </>
  );
}
