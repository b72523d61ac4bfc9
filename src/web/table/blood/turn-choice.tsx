import { Hourglass, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { makeDice } from '../../../core/dice.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import type { BloodGame } from '../../../rulesets/blood/game.ts';
import { Button } from '../../kit/button.tsx';
import { Toggle } from '../../kit/fields.tsx';
import { WithActions } from '../dock/action-choices.tsx';
import { Flee } from '../dock/flee.tsx';
import { OtherDeed } from '../dock/other-deed.tsx';
import { OtherOptions, optionsOfKind, RankOptions } from '../dock/other-options.tsx';
import { paced } from '../preferences.ts';
import { isBehind } from '../ranks.ts';
import { isUndo } from '../recent.ts';
import type { DecisionProps } from '../skin.ts';
import { inRun } from '../undo-runs.ts';
import { ammunitionOf } from './arms.ts';
import { AttackChoices, attacksIn } from './attack-choices.tsx';
import { dropOrder, giveOrders, orderFor, packOf } from './group-orders.ts';
import { nextBlowOf } from './next-attack.ts';
import { evenly, Spread } from './spread.tsx';

/** Long enough to read the last blow before the next monster's replaces it. */
const BETWEEN_MONSTERS_MS = 700;

export function TurnChoice(props: DecisionProps<BloodGame>): JSX.Element {
  const { session, fight, request, choose } = props;
  const { fighter } = request;
  const attacks = attacksIn(request);
  const [wait] = optionsOfKind(request, 'wait').map((option) => ({ option, target: null }));
  const targets = attacks.map(({ target }) => target);
  const actor = fighterNamed(fight.fighters, fighter);
  const isStuck = attacks.length === 0 && isBehind(actor);
  const blows = actor.loadout.attacks ?? [];
  const hasBegun = (fight.turn?.struck ?? 0) > 0;
  const next = nextBlowOf(fight, fighter);
  const hasMoreBlows = next + 1 < blows.length;
  const [together, setTogether] = useState(false);
  const [spreading, setSpreading] = useState(false);
  const [ordered, setOrdered] = useState(() => {
    const order = orderFor(session, fighter);
    // One that was told to wait, and has since come to the front, is asked afresh.
    if (order === null) return isStuck ? wait : undefined;
    // A monster whose target has fallen or stepped back turns on the first that it can reach.
    if (order !== undefined) return attacks.find(({ target }) => target === order) ?? attacks[0];
    // A further blow at the only foe is no choice, though an undo must be able to stop at it.
    const forced = hasBegun && attacks.length === 1 && !isUndo(session.log.peek().at(-1));
    return forced ? attacks[0] : undefined;
  });
  useEffect(() => {
    if (!ordered) return undefined;
    const obey = async (): Promise<void> => {
      if (!hasMoreBlows) dropOrder(session, fighter);
      if (!(await inRun(session, 'next', () => choose(ordered.option)))) setOrdered(undefined);
    };
    const timer = setTimeout(obey, paced(BETWEEN_MONSTERS_MS));
    return () => clearTimeout(timer);
  }, [ordered]);
  if (ordered) {
    return (
      <p class="muted">
        {ordered.target === null ? 'Waits' : `Attacks ${ordered.target}`}
        {hasBegun ? ' again' : ', with its group'}.
      </p>
    );
  }

  const { role, view } = session.snapshot.value;
  const pack = role === 'gm' && !hasBegun ? packOf(fight, view.bots, fighter) : [];
  const monsters = pack.length > 0 ? pack : [fighter];
  /** Takes a target for each of `monsters`, of which the first strikes now. */
  const charge = (chosen: readonly string[]): void => {
    const orders = monsters.map((monster, place) => ({ monster, target: at(chosen, place) }));
    giveOrders(session, hasMoreBlows ? orders : orders.slice(1));
    const { option } = at(attacks, targets.indexOf(at(chosen, 0)));
    inRun(session, 'first', () => choose(option));
  };
  const standBy = (option: number): void => {
    giveOrders(
      session,
      monsters.slice(1).map((monster) => ({ monster, target: null })),
    );
    inRun(session, 'first', () => choose(option));
  };
  if (spreading) {
    const onBack = (): void => setSpreading(false);
    return <Spread monsters={monsters} targets={targets} onAttack={charge} onBack={onBack} />;
  }

  const blow = blows.length > 1 ? blows[next] : undefined;
  const hint = blow
    ? `Attack ${next + 1} of ${blows.length}: ${[blow.name, makeDice(blow.dice), ...(blow.abilities ?? [])].filter(Boolean).join(' · ')}`
    : ammunitionOf(actor).join(' · ');
  const inGroup = monsters.length > 1 && targets.length > 0;
  const hasChoice = targets.length > 1 && (inGroup || hasMoreBlows);
  return (
    <WithActions
      {...props}
      attacks={
        <>
          {isStuck && <p class="hint">{fighter} cannot attack from the back rank.</p>}
          {!isStuck && hint && <p class="hint">{hint}</p>}
          <AttackChoices
            fight={fight}
            request={request}
            onAttack={({ option, target }) =>
              together
                ? charge(evenly(monsters, [target]))
                : inRun(session, 'first', () => choose(option))
            }
          />
          {isStuck && wait && monsters.length > 1 && (
            <Button kind="primary" icon={Hourglass} onClick={() => standBy(wait.option)}>
              All {monsters.length} wait
            </Button>
          )}
          {(inGroup || hasChoice) && (
            <div class="row apart">
              {inGroup && (
                <Button
                  kind="primary"
                  icon={Swords}
                  onClick={() => charge(evenly(monsters, targets))}
                >
                  All {monsters.length} attack
                </Button>
              )}
              {inGroup && hasChoice && (
                <Button onClick={() => setSpreading(true)}>Spread by hand</Button>
              )}
              {hasChoice && (
                <Toggle label="All on one target" value={together} onChange={setTogether} />
              )}
            </div>
          )}
        </>
      }
      others={!hasBegun && <OtherTurns {...props} />}
    />
  );
}

/** Moving, waiting, changing rank or weapons, and flight. */
function OtherTurns(props: DecisionProps<BloodGame>): JSX.Element {
  const { request } = props;
  return (
    <div class="dock-buttons">
      <OtherOptions {...props} options={optionsOfKind(request, 'move', 'wait')} />
      <OtherDeed {...props} options={optionsOfKind(request, 'wait')} />
      <RankOptions {...props} />
      <OtherOptions {...props} options={optionsOfKind(request, 'equip')} fold="Change weapons…" />
      <Flee {...props} />
    </div>
  );
}
