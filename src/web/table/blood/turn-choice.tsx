import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { makeDice } from '../../../core/dice.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import type { BloodGame, BloodView } from '../../../rulesets/blood/game.ts';
import { forecasterAt, guardAgainst } from '../../../rulesets/blood/preview.ts';
import { Button } from '../../kit/button.tsx';
import { Toggle } from '../../kit/fields.tsx';
import { WithActions } from '../dock/action-choices.tsx';
import { Choice, Target } from '../dock/choice.tsx';
import { OtherDeed } from '../dock/other-deed.tsx';
import { paced } from '../preferences.ts';
import { isUndo } from '../recent.ts';
import type { DecisionProps } from '../skin.ts';
import { inRun } from '../undo-runs.ts';
import { ammunitionOf } from './arms.ts';
import { dropOrder, giveOrders, orderFor, packOf } from './group-orders.ts';
import { evenly, Spread } from './spread.tsx';

/** Long enough to read the last blow before the next monster's replaces it. */
const BETWEEN_MONSTERS_MS = 700;

/** With more loadouts to change to than this, they are folded away until asked for. */
const MOST_LOADOUTS_SHOWN = 2;

export function TurnChoice(props: DecisionProps<BloodGame>): JSX.Element {
  const { session, fight, request, choose } = props;
  const { fighter } = request;
  const attacks = request.options.flatMap(({ pick }, option) =>
    pick.kind === 'attack' ? [{ option, target: pick.target }] : [],
  );
  const targets = attacks.map(({ target }) => target);
  const actor = fighterNamed(fight.fighters, fighter);
  const blows = actor.loadout.attacks ?? [];
  const struck = fight.turn?.struck ?? 0;
  const hasMoreBlows = struck + 1 < blows.length;
  const [together, setTogether] = useState(false);
  const [spreading, setSpreading] = useState(false);
  const [ordered, setOrdered] = useState(() => {
    const order = orderFor(session, fighter);
    // A monster whose target has fallen turns on the first foe that stands.
    if (order !== undefined) return attacks.find(({ target }) => target === order) ?? attacks[0];
    // A further blow at the only foe is no choice, though an undo must be able to stop at it.
    const forced = struck > 0 && attacks.length === 1 && !isUndo(session.log.peek().at(-1));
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
        Attacks {ordered.target}
        {struck > 0 ? ' again' : ', with its group'}.
      </p>
    );
  }

  const { role, view } = session.snapshot.value;
  const pack = role === 'gm' && struck === 0 ? packOf(fight, view.bots, fighter) : [];
  const monsters = pack.length > 0 ? pack : [fighter];
  /** Takes a target for each of `monsters`, of which the first strikes now. */
  const charge = (chosen: readonly string[]): void => {
    const orders = monsters.map((monster, place) => ({ monster, target: at(chosen, place) }));
    giveOrders(session, hasMoreBlows ? orders : orders.slice(1));
    const { option } = at(attacks, targets.indexOf(at(chosen, 0)));
    inRun(session, 'first', () => choose(option));
  };
  if (spreading) {
    const onBack = (): void => setSpreading(false);
    return <Spread monsters={monsters} targets={targets} onAttack={charge} onBack={onBack} />;
  }

  const blow = blows.length > 1 ? blows[struck] : undefined;
  const hint = blow
    ? `Attack ${struck + 1} of ${blows.length}: ${[blow.name, makeDice(blow.dice), ...(blow.abilities ?? [])].filter(Boolean).join(' · ')}`
    : ammunitionOf(actor).join(' · ');
  const inGroup = monsters.length > 1 && targets.length > 0;
  const hasChoice = targets.length > 1 && (inGroup || hasMoreBlows);
  return (
    <WithActions
      {...props}
      attacks={
        <>
          {hint && <p class="hint">{hint}</p>}
          {attacks.length > 0 && (
            <div class="choices">
              {attacks.map(({ option, target }) => (
                <Choice
                  key={option}
                  request={request}
                  option={option}
                  choose={() =>
                    together
                      ? charge(evenly(monsters, [target]))
                      : inRun(session, 'first', () => choose(option))
                  }
                >
                  <Target fighter={fighterNamed(fight.fighters, target)}>
                    {defenseMet(fight, fighter, target)}
                  </Target>
                </Choice>
              ))}
            </div>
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
      others={struck === 0 && <OtherTurns {...props} />}
    />
  );
}

/** `Def 2`, or `Def 1 to 2` where a rule hangs on the dice. */
function defenseMet(fight: BloodView, fighter: string, named: string): string {
  const target = forecasterAt(fight).attackComesTo(named);
  if (target !== named) return `guarded by ${target}`;
  const { least, most } = guardAgainst(fight, fighter, target);
  return `Def ${least}${most === least ? '' : ` to ${most}`}`;
}

/** Moving, waiting and changing weapons. */
function OtherTurns(props: DecisionProps<BloodGame>): JSX.Element {
  const { request, choose } = props;
  const [changing, setChanging] = useState(false);
  const optionsOf = (...kinds: string[]): number[] =>
    request.options.flatMap(({ pick }, option) => (kinds.includes(pick.kind) ? option : []));
  const loadouts = optionsOf('equip');
  const folded = loadouts.length > MOST_LOADOUTS_SHOWN && !changing;
  const button = (option: number): JSX.Element => (
    <Choice key={option} minor request={request} option={option} choose={choose}>
      {at(request.options, option).label}
    </Choice>
  );
  return (
    <div class="dock-buttons">
      {optionsOf('move', 'wait').map(button)}
      <OtherDeed {...props} options={optionsOf('wait')} />
      {folded ? (
        <Button onClick={() => setChanging(true)}>Change weapons…</Button>
      ) : (
        loadouts.map(button)
      )}
    </div>
  );
}
