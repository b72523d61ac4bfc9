import './home.css';
import { BookMarked, BookOpen, Plus, SlidersHorizontal, Swords, Users } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalized } from '../../core/wording.ts';
import { BackupReminder } from '../backup/reminder.tsx';
import { OpenFileButton } from '../builder/open-file-button.tsx';
import type { HowToPlay } from '../guide/how-to-play.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import { Die } from '../kit/die.tsx';
import { attempt } from '../kit/notices.tsx';
import { StorageNotices } from '../kit/storage-notices.tsx';
import { PlaytestPrompts } from '../playtest/prompts.tsx';
import { passStore } from '../share/passes.ts';
import { TableList } from '../share/table-list.tsx';
import { navigate } from '../shell/router.ts';
import { botDuel, type ReadyFight, readyFights } from './ready-fights.ts';
import { SavedFightList } from './saved-fight-list.tsx';

type Fight = Pick<ReadyFight, 'scenario' | 'rulebook'>;

// The engine is fetched only once a fight is asked for, which keeps this page light.
const whole = async ({ scenario, rulebook }: Fight): Promise<unknown> =>
  rulebook ? (await import('./rulebooks.ts')).playedUnder(rulebook, scenario) : scenario;
const start = (fight: Fight): Promise<boolean> =>
  attempt(async () => (await import('../table/local/start.ts')).startFight(await whole(fight)));
const adjust = (fight: Fight): Promise<boolean> =>
  attempt(async () => (await import('../builder/open.ts')).openBuilder(await whole(fight)));
const study = (rulebook: unknown): Promise<boolean> =>
  attempt(async () => navigate((await import('./rulebooks.ts')).linkTo(rulebook)));

export const HomePage = (): JSX.Element => (
  <div class="page home">
    <div class="home-head">
      <h1>
        Every blow is a <em>choice</em>.
      </h1>
      <p class="muted">
        Two combat systems for any tabletop game. Quillon keeps the rules; you fight.
      </p>
      <div class="row">
        <a class="button" href="#/join">
          <Users size={18} aria-hidden /> Join a table
        </a>
        <OpenFileButton />
      </div>
    </div>
    <StorageNotices of={[passStore]} />
    <BackupReminder />
    <PlaytestPrompts />
    <TableList />
    <SavedFightList finished={false} />
    <div class="games">
      <Game
        ruleset="blood"
        pitch="No roll to hit. Roll two dice, and choose which one strikes and which one guards."
        duel={['Spear', 'Axe']}
      >
        <Die sides={6} face={5} tone="attack" thrown />
        <Die sides={6} face={3} thrown />
      </Game>
      <Game
        ruleset="stamina"
        pitch="One reserve pays for speed, attack and defense, and you spend it in secret."
        duel={['Arming Sword', 'Greataxe']}
      >
        <Die sides={12} face={12} tone="attack" thrown />
        <Die sides={12} face={7} thrown />
      </Game>
    </div>
    <SavedFightList finished />
    <nav class="row" aria-label="What is kept">
      <a class="button quiet" href="#/campaign">
        Campaigns
      </a>
      <a class="button quiet" href="#/bestiary">
        Bestiary
      </a>
      <a class="button quiet" href="#/backup">
        Back up or restore
      </a>
    </nav>
  </div>
);

interface GameProps {
  readonly ruleset: string;
  readonly pitch: string;
  /** The weapons in the duel against a bot. */
  readonly duel: readonly [string, string];
  /** Its dice. */
  readonly children: ComponentChildren;
}

function Game({ ruleset, pitch, duel, children }: GameProps): JSX.Element {
  const [guide, setGuide] = useState<{ Dialog: typeof HowToPlay } | null>(null);
  const learn = (): Promise<boolean> =>
    attempt(async () => setGuide({ Dialog: (await import('../guide/how-to-play.tsx')).HowToPlay }));
  return (
    <section class="game" data-ruleset={ruleset} aria-label={capitalized(ruleset)}>
      <div class="felt game-head">
        <h2>{capitalized(ruleset)}</h2>
        <span class="game-dice" aria-hidden="true">
          {children}
        </span>
        <p>{pitch}</p>
        <div class="row">
          <Button
            kind="primary"
            icon={Swords}
            onClick={() => start({ scenario: botDuel(ruleset, duel) })}
          >
            Duel a bot
          </Button>
          <Button kind="quiet" icon={BookOpen} onClick={learn}>
            How to play
          </Button>
        </div>
      </div>
      <ul class="fight-list">
        {readyFights
          .filter((ready) => ready.ruleset === ruleset)
          .map(({ title, blurb, ...fight }) => (
            <li key={title}>
              <button type="button" class="fight-link" onClick={() => start(fight)}>
                <strong>{title}</strong> <span class="hint">{blurb}</span>
              </button>
              {fight.rulebook !== undefined && (
                <IconButton
                  icon={BookMarked}
                  label={`Open the rulebook of ${title}`}
                  onClick={() => study(fight.rulebook)}
                />
              )}
              <IconButton
                icon={SlidersHorizontal}
                label={`Adjust ${title}`}
                onClick={() => adjust(fight)}
              />
            </li>
          ))}
        <li>
          <a class="fight-link build" href={`#/new/${ruleset}`}>
            <Plus size={18} aria-hidden /> Build a {capitalized(ruleset)} fight
          </a>
        </li>
      </ul>
      {guide && <guide.Dialog ruleset={ruleset} onClose={() => setGuide(null)} />}
    </section>
  );
}
