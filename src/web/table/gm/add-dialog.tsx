import type { JSX } from 'preact';
import type { Ruleset } from '../../../core/ruleset.ts';
import { BestiaryButton } from '../../bestiary/bestiary-button.tsx';
import type { Foes } from '../../bestiary/foes.ts';
import { newFighter } from '../../builder/draft.ts';
import { FighterEditor } from '../../builder/fighter-editor.tsx';
import { abilitiesFor, armoryFor, broughtBy } from '../../builder/offered.ts';
import { definedIn } from '../abilities.ts';
import { sidesOf } from '../board/sides.ts';
import type { TableSession } from '../session.ts';
import { skinOf } from '../skins.ts';
import { LeftOut, weaponsToShow } from './concealment.tsx';

/** Newcomers to a fight in progress, or a second wave for one that is over. */
export function AddDialog({
  session,
  ruleset,
  onClose,
}: {
  session: TableSession;
  ruleset: Ruleset;
  onClose: () => void;
}): JSX.Element {
  const { view, weapons, abilities: defined } = session.snapshot.value;
  const { fight, result } = view;
  const sides = [...sidesOf(fight.fighters).keys()];
  const side = sides.findLast((other) => other !== result?.winner) ?? 'foes';
  const [anyone] = fight.fighters;
  const bands = anyone && skinOf(fight).sheet(anyone, fight).bands;
  const addMonsters = async ({ fighters, ...brought }: Foes): Promise<void> => {
    const placed = fighters.map((monster) => ({ ...monster, side }));
    await session.edit({ kind: 'add', numberOn: true, fighters: placed, ...brought });
    onClose();
  };
  return (
    <FighterEditor
      title={result ? 'A second wave' : 'Add fighters'}
      action="Add to the fight"
      ruleset={ruleset}
      armory={armoryFor(ruleset, weaponsToShow(session), { bands })}
      abilities={abilitiesFor(ruleset.id, definedIn(session))}
      bands={bands}
      sides={sides}
      fighter={newFighter(ruleset, side, fight.fighters)}
      onSave={(fighter) =>
        session.edit({
          kind: 'add',
          numberOn: true,
          fighters: [fighter],
          ...broughtBy(ruleset.id, fighter, { options: { bands }, weapons, abilities: defined }),
        })
      }
      onClose={onClose}
    >
      <BestiaryButton
        ruleset={ruleset.id}
        known={{ weapons, abilities: defined }}
        onPick={addMonsters}
      />
      <LeftOut session={session}>
        The fight’s own weapons and abilities are listed only if somebody in sight has them.
      </LeftOut>
    </FighterEditor>
  );
}
