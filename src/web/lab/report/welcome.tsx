import { BookMarked, ClipboardPaste } from 'lucide-preact';
import type { JSX } from 'preact';
import { valueIn } from '../../../core/described.ts';
import { readyFights } from '../../home/ready-fights.ts';
import { linkTo } from '../../home/rulebooks.ts';
import { Button } from '../../kit/button.tsx';
import { SHELVES } from '../../rulebook/shelves.ts';
import { navigate } from '../../shell/router.ts';
import { labAddress } from '../addresses.ts';
import type { Workspace } from '../workspace.ts';

const shippedGames = readyFights.flatMap(({ rulebook }) => rulebook ?? []);

/** The ways to bring in a game, for as long as the rulebook adds nothing to the starters. */
export function Welcome({ workspace: { book } }: { workspace: Workspace }): JSX.Element | null {
  const hasItsOwn = Object.values(SHELVES).some((shelf) =>
    shelf.own(book).some(([name]) => !shelf.builtIn(book, name)),
  );
  if (hasItsOwn) return null;
  return (
    <section class="card row apart lab-heading" aria-label="Check your own game">
      <div>
        <h2>Check your own game</h2>
        <p class="hint">
          So far there are only the starter weapons. Import your rulebook or your weapon tables, or
          begin from a whole game.
        </p>
      </div>
      <div class="row">
        <a class="button primary" href={labAddress(book.ruleset, 'import')}>
          <ClipboardPaste size={18} aria-hidden /> Import
        </a>
        {shippedGames.map((game, place) => (
          <Button key={place} icon={BookMarked} onClick={() => navigate(linkTo(game))}>
            {String(valueIn(game, 'name'))}
          </Button>
        ))}
      </div>
    </section>
  );
}
