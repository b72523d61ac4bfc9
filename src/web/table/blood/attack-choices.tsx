import type { JSX } from 'preact';
import { fighterNamed } from '../../../core/fighters.ts';
import type { PickRequest } from '../../../match/requests.ts';
import type { BloodGame, BloodView } from '../../../rulesets/blood/game.ts';
import { guardAgainst } from '../../../rulesets/blood/preview.ts';
import { Choice, Target } from '../dock/choice.tsx';
import { attackComesTo } from './next-attack.ts';

export interface Attack {
  readonly option: number;
  readonly target: string;
}

export const attacksIn = ({ options }: PickRequest<BloodGame['pick']>): Attack[] =>
  options.flatMap(({ pick }, option) =>
    pick.kind === 'attack' ? { option, target: pick.target } : [],
  );

interface AttackChoicesProps {
  readonly fight: BloodView;
  readonly request: PickRequest<BloodGame['pick']>;
  readonly onAttack: (attack: Attack) => unknown;
}

/** A card for each foe that the request lets the fighter attack. */
export function AttackChoices({
  fight,
  request,
  onAttack,
}: AttackChoicesProps): JSX.Element | null {
  const attacks = attacksIn(request);
  return attacks.length === 0 ? null : (
    <div class="choices">
      {attacks.map(({ option, target }) => (
        <Choice
          key={option}
          request={request}
          option={option}
          choose={() => onAttack({ option, target })}
        >
          <Target fighter={fighterNamed(fight.fighters, target)}>
            {defenseMet(fight, request.fighter, target)}
          </Target>
        </Choice>
      ))}
    </div>
  );
}

/** `Def 2`, or `Def 1 to 2` where a rule hangs on the dice. */
function defenseMet(fight: BloodView, fighter: string, named: string): string {
  const target = attackComesTo(fight, fighter, named);
  if (target !== named) return `guarded by ${target}`;
  const { least, most } = guardAgainst(fight, fighter, target);
  return `Def ${least}${most === least ? '' : ` to ${most}`}`;
}
