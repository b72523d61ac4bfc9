import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fighterNamed } from '../../../core/fighters.ts';
import type { BloodGame } from '../../../rulesets/blood/game.ts';
import { Button } from '../../kit/button.tsx';
import { Toggle } from '../../kit/fields.tsx';
import { Choice, Target } from '../dock/choice.tsx';
import { OtherDeed } from '../dock/other-deed.tsx';
import { paced } from '../preferences.ts';
import type { DecisionProps } from '../skin.ts';
import { dropOrder, giveOrders, orderFor, packOf } from './group-orders.ts';
import { defenseOf } from './track.tsx';

/** Long enough to read the last blow before the next monster's replaces it. */
const BETWEEN_MONSTERS_MS = 700;

export function TurnChoice(props: DecisionProps<BloodGame>): JSX.Element {
  const { session, fight, request, choose } = props;
  const options = request.options.map(({ label, pick }, option) => ({ label, pick, option }));
  const attacks = options.flatMap(({ pick, option }) =>
    pick.kind === 'attack' ? [{ option, target: pick.target }] : [],
  );
  const others = options.filter(({ pick }) => pick.kind !== 'attack');
  const [together, setTogether] = useState(false);
  // A monster whose target has fallen turns on the first foe that stands.
  const [ordered, setOrdered] = useState(() => {
    const order = orderFor(session, request.fighter);
    return order && (attacks.find(({ target }) => target === order) ?? attacks[0]);
  });
  useEffect(() => {
    if (!ordered) return undefined;
    const obey = async (): Promise<void> => {
      dropOrder(session, request.fighter);
      if (!(await choose(ordered.option))) setOrdered(undefined);
    };
    const timer = setTimeout(obey, paced(BETWEEN_MONSTERS_MS));
    return () => clearTimeout(timer);
  }, [ordered]);
  if (ordered) return <p class="muted">Attacks {ordered.target}, with its group.</p>;

  const { role, view } = session.snapshot.value;
  const [, ...followers] = role === 'gm' ? packOf(fight, view.bots, request.fighter) : [];
  const charge = (chosen: typeof attacks): void => {
    const [first, ...rest] = chosen;
    if (first === undefined) return;
    giveOrders(
      session,
      followers,
      [...rest, first].map(({ target }) => target),
    );
    choose(first.option);
  };
  const attack = (option: number): unknown =>
    together ? charge(attacks.filter((one) => one.option === option)) : choose(option);
  return (
    <>
      <div class="choices">
        {attacks.map(({ option, target }) => {
          const fighter = fighterNamed(fight.fighters, target);
          return (
            <Choice key={option} request={request} option={option} choose={attack}>
              <Target fighter={fighter}>Def {defenseOf(fighter)}</Target>
            </Choice>
          );
        })}
      </div>
      {followers.length > 0 && attacks.length > 0 && (
        <div class="row apart">
          <Button kind="primary" icon={Swords} onClick={() => charge(attacks)}>
            All {followers.length + 1} attack
          </Button>
          {attacks.length > 1 && (
            <Toggle label="All on one target" value={together} onChange={setTogether} />
          )}
        </div>
      )}
      <div class="dock-buttons">
        {others.map(({ label, option }) => (
          <Choice key={option} minor request={request} option={option} choose={choose}>
            {label}
          </Choice>
        ))}
        <OtherDeed
          {...props}
          options={others.filter(({ pick }) => pick.kind === 'wait').map(({ option }) => option)}
        />
      </div>
    </>
  );
}
