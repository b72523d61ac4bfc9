import { Bot, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { onSharedBands, type Rulebook } from '../../../content/rulebook.ts';
import { at } from '../../../core/lists.ts';
import { openArena } from '../../../lab/workbench/arena.ts';
import { type Entry, fightOn } from '../../../lab/workbench/baseline.ts';
import {
  careersAt,
  levelsIn,
  makeCareer,
  wieldedBy,
} from '../../../lab/workbench/classes/careers.ts';
import { Button } from '../../kit/button.tsx';
import { SelectField } from '../../kit/fields.tsx';
import { attempt } from '../../kit/notices.tsx';
import { join, playtestId, titleOf } from '../../playtest/join.ts';
import { addressOf, playtestStore } from '../../playtest/joined.ts';
import { SaveFightsButton } from '../../playtest/prompts.tsx';
import { navigate } from '../../shell/router.ts';
import { startFight } from '../../table/local/start.ts';
import { Heading } from '../parts/heading.tsx';
import { Holdings } from '../rulebook-screen.tsx';

interface Part {
  readonly label: string;
  readonly entry: Omit<Entry, 'name'>;
}

/** Each class at each level, or in a game without classes each weapon, the designer's own first. */
function partsIn(rulebook: Rulebook): Part[] {
  const offered = Object.keys(openArena(onSharedBands(rulebook)).weapons);
  const careers = levelsIn(rulebook).flatMap((level) => careersAt(level, rulebook));
  if (careers.length > 0) {
    return careers.map((career) => ({
      label: makeCareer(career),
      entry: {
        class: { [career.name]: career.level },
        weapons: wieldedBy(career.name, rulebook, at(offered, 0)),
      },
    }));
  }
  const own = offered.filter((name) => Object.hasOwn(rulebook.weapons ?? {}, name));
  return [...new Set([...own, ...offered])].map((name) => ({
    label: name,
    entry: { weapons: [name] },
  }));
}

/** What a playtest link opens. Playing anything joins the playtest, and saves its rulebook. */
export function Invitation({ rulebook, link }: { rulebook: Rulebook; link: string }): JSX.Element {
  const parts = useMemo(() => partsIn(rulebook), [rulebook]);
  const [mine, setMine] = useState(0);
  const [theirs, setTheirs] = useState(Math.min(1, parts.length - 1));
  const joined = playtestStore.items.value.get(playtestId(rulebook));
  const duel = (bot?: string): object =>
    fightOn(onSharedBands(rulebook), [
      { name: 'Challenger', ...at(parts, mine).entry },
      { name: 'Rival', ...at(parts, theirs).entry, bot },
    ]);
  const joining = (play: () => unknown) => () =>
    attempt(() => {
      join(rulebook, link);
      // Back then leads to the playtest's own page, and not to a link, which waits behind a curtain.
      navigate(addressOf(playtestId(rulebook)), { replace: true });
      return play();
    });
  const build = async (): Promise<void> =>
    (await import('../../builder/open.ts')).openBuilder(duel('smart'));
  const field = (label: string, place: number, choose: (place: number) => void): JSX.Element => (
    <SelectField
      label={label}
      value={`${place}`}
      choices={parts.map((part, value) => ({ value: `${value}`, label: part.label }))}
      onChange={(value) => choose(Number(value))}
    />
  );
  return (
    <div class="page narrow lab" data-ruleset={rulebook.ruleset}>
      <Heading
        title={`Playtest ${titleOf(rulebook)}`}
        lead="Play some fights, then send them back to the designer as one file. Playing adds the game to your rulebooks."
      />
      <section class="card stack" aria-label="Play">
        <div class="loadout">
          {field('You play', mine, setMine)}
          {field('Your rival plays', theirs, setTheirs)}
        </div>
        <div class="row">
          <Button kind="primary" icon={Bot} onClick={joining(() => startFight(duel('smart')))}>
            Duel a bot
          </Button>
          <Button icon={Users} onClick={joining(() => startFight(duel()))}>
            Duel a friend
          </Button>
          <Button onClick={joining(build)}>Build a bigger fight</Button>
          <Button onClick={joining(() => navigate(`#/campaign?ruleset=${rulebook.ruleset}`))}>
            Run a campaign
          </Button>
        </div>
      </section>
      <section class="card stack" aria-label="Send your fights back">
        <h2>Send your fights back</h2>
        <p>
          Press “Save my fights” after any fight, or on the first page. The file holds all that you
          have played of this game, with your campaigns and the shared tables that you run. It holds
          no names and no notes.
        </p>
        {joined && (
          <div class="row">
            <SaveFightsButton joined={joined} />
          </div>
        )}
      </section>
      <section class="card stack" aria-label="What the game holds">
        <h2>What the game holds</h2>
        <Holdings rulebook={rulebook} />
      </section>
    </div>
  );
}
