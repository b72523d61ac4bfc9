import type { JSX } from 'preact';
import { Button } from '../../kit/button.tsx';
import { attempt, notify } from '../../kit/notices.tsx';
import { changeSettings } from '../../rulebook/entries.ts';
import { weaponShelf } from '../../rulebook/shelves.ts';
import type { Workspace } from '../workspace.ts';

/** Leads to the rebalanced Blood weapons, and from there to having them at the Table. */
export function RebalancedOffer({
  workspace: { book, rules, entries },
}: {
  workspace: Workspace;
}): JSX.Element {
  const shown = rules.edition === 'rebalanced';
  const offered = entries.filter(({ origin }) => origin === 'rebalanced');
  const turn = (): void => {
    void changeSettings(book, { rules: { ...rules, edition: shown ? 'author' : 'rebalanced' } });
    scrollTo(0, 0);
  };
  const adopt = async (): Promise<void> => {
    if (
      await weaponShelf.save(
        book,
        offered.map((weapon) => [weapon.name, weapon]),
        'From the rebalanced armory',
      )
    ) {
      notify('The rebalanced weapons are in your armory, and at the Table.');
    }
  };
  return (
    <section class="card row apart lab-heading">
      <div>
        <h2>The rebalanced armory</h2>
        <p class="hint">
          The author’s weapons, tuned until they are a fair match and each still has its character.
        </p>
      </div>
      <div class="row">
        <Button onClick={turn}>{shown ? 'Back to the author’s' : 'Look at them'}</Button>
        {offered.length > 0 && (
          <Button onClick={() => attempt(adopt)}>Use them at the Table</Button>
        )}
      </div>
    </section>
  );
}
