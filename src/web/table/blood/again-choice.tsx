import type { JSX } from 'preact';
import { fighterNamed } from '../../../core/fighters.ts';
import type { BloodGame } from '../../../rulesets/blood/game.ts';
import { Choice } from '../dock/choice.tsx';
import type { DecisionProps } from '../skin.ts';
import { ammunitionOf } from './arms.ts';
import { AttackChoices } from './attack-choices.tsx';

/** One more attack in the same turn, which the fighter may decline. */
export function AgainChoice(props: DecisionProps<BloodGame>): JSX.Element {
  const { fight, request, choose } = props;
  const stop = request.options.findIndex(({ pick }) => pick.kind === 'stop');
  const ammunition = ammunitionOf(fighterNamed(fight.fighters, request.fighter));
  return (
    <>
      <p class="hint">
        {['A new roll, whose Defense takes the place of the last', ...ammunition].join(' · ')}
      </p>
      <AttackChoices fight={fight} request={request} onAttack={({ option }) => choose(option)} />
      <Choice minor request={request} option={stop} choose={choose}>
        End the turn
      </Choice>
    </>
  );
}
