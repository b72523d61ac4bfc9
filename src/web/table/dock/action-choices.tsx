import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { amountInWords } from '../../../combat/abilities/amount-words.ts';
import type { ActionPick } from '../../../combat/abilities/picks.ts';
import { describeEffects, describeRule } from '../../../combat/abilities/sentences.ts';
import type { Rule } from '../../../core/ability.ts';
import { poolInWords } from '../../../core/character-words.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import { matchName } from '../../../core/names.ts';
import type { Pick, View } from '../../../core/ruleset.ts';
import { capitalized } from '../../../core/wording.ts';
import type { PickRequest } from '../../../match/requests.ts';
import { Button } from '../../kit/button.tsx';
import { heldBy, priceOf } from '../abilities.ts';
import type { DecisionProps } from '../skin.ts';
import { askedAfter } from './ask-ahead.ts';
import { Choice, standingOf } from './choice.tsx';
import { type Payment, paymentsIn } from './pay-choice.tsx';

/** One rule that a fighter can use as its action. */
interface Action {
  readonly key: string;
  readonly name: string;
  readonly rule: Rule;
  readonly price: string;
  /** Its options: one for each target. */
  readonly ways: readonly { readonly option: number; readonly target: string | null }[];
  /** The amounts that it would go on to ask for, if its owner picks how much to spend. */
  readonly payments: readonly Payment[];
}

const isAction = (pick: Pick): pick is ActionPick => pick.kind === 'action';

function actionsIn(fight: View, { fighter, options }: PickRequest): Action[] {
  const picks = options.flatMap(({ pick }, option) =>
    isAction(pick) ? [{ pick, option, target: pick.target }] : [],
  );
  const { pools = [] } = fighterNamed(fight.fighters, fighter);
  return heldBy(fight, fighter).flatMap((held) =>
    held.rules.flatMap((rule, place) => {
      const { name } = held;
      const ways = picks.filter(({ pick }) => pick.ability === name && pick.rule === place);
      if (ways.length === 0) return [];
      const next = rule.spend && askedAfter(fight, fighter, [at(ways, 0).pick]);
      const payments = next ? paymentsIn(next.request) : [];
      // On a phone the dock may cover the card that shows the pool.
      const spent = pools.filter((pool) => matchName(pool.name, Object.keys(rule.spend ?? {})));
      const price = [priceOf(held, place), ...spent.map(poolInWords)].filter(Boolean).join(' · ');
      return { key: `${place} ${name}`, name, rule, price, ways, payments };
    }),
  );
}

interface WithActionsProps extends DecisionProps {
  /** The attacks, which go above the actions, and the other ways to end the turn, below them. */
  readonly attacks: ComponentChildren;
  readonly others: ComponentChildren;
}

/** A turn's choices, with a card for each action. One that has several targets asks which next. */
export function WithActions(props: WithActionsProps): JSX.Element {
  const { fight, request, choose } = props;
  const [aimed, setAimed] = useState<{ key: string; payment: Payment | undefined } | null>(null);
  const targets = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => targets.current?.querySelector('button')?.focus(), [aimed]);
  const actions = useMemo(() => actionsIn(fight, request), [fight, request]);

  const aiming = actions.find(({ key }) => key === aimed?.key);
  if (aiming) {
    const payment = aimed?.payment;
    return (
      <>
        <p class="hint">
          <b>{payment ? titleOfPayment(payment) : aiming.name}.</b> {describeRule(aiming.rule)}
        </p>
        <div ref={targets} class="choices">
          {aiming.ways.map(({ option, target }) => (
            <Choice
              key={option}
              request={request}
              option={option}
              choose={() => choose(option, { payment })}
              unadvised={payment !== undefined}
            >
              <strong>{target}</strong>
              <span class="choice-detail">
                {target !== null && standingOf(fighterNamed(fight.fighters, target))}
              </span>
            </Choice>
          ))}
        </div>
        <Button icon={ChevronLeft} onClick={() => setAimed(null)}>
          Back
        </Button>
      </>
    );
  }
  const take = ({ key, ways }: Action, payment?: Payment): void => {
    if (ways.length === 1) choose(at(ways, 0).option, { payment });
    else setAimed({ key, payment });
  };
  return (
    <>
      {props.attacks}
      {actions.length > 0 && (
        <div class="choices actions">
          {actions.map((action) => (
            <ActionCard
              key={action.key}
              request={request}
              action={action}
              onTake={(payment) => take(action, payment)}
            />
          ))}
        </div>
      )}
      {props.others}
    </>
  );
}

const titleOfPayment = ({ ability, amount, pool }: Payment): string =>
  `${ability} with ${amount} ${pool}`;

interface ActionCardProps {
  readonly request: PickRequest;
  readonly action: Action;
  readonly onTake: (payment?: Payment) => void;
}

/** Under an action is a key for each amount that it can spend, which takes it and pays in one tap. */
function ActionCard({ request, action, onTake }: ActionCardProps): JSX.Element {
  const { name, rule, price, ways, payments } = action;
  const { option, target } = at(ways, 0);
  const roll = rule.roll === undefined ? '' : `I roll ${amountInWords(rule.roll)}: `;
  const chance = rule.check === undefined ? '' : `on ${rule.check}, `;
  const face = (
    <>
      <span>
        <strong>
          {name}
          {ways.length === 1 && target !== null && ` on ${target}`}
        </strong>{' '}
        <span class="choice-detail">{price}</span>
      </span>
      <span class="choice-detail">{capitalized(roll + chance + describeEffects(rule))}</span>
    </>
  );
  const card =
    ways.length === 1 ? (
      <Choice request={request} option={option} choose={() => onTake()}>
        {face}
      </Choice>
    ) : (
      <button type="button" class="choice" onClick={() => onTake()}>
        {face}
      </button>
    );
  if (payments.length === 0) return card;
  return (
    <div class="paid-action">
      {card}
      <div class="payments">
        {payments.map((payment) => (
          <Button
            key={payment.amount}
            aria-label={titleOfPayment(payment)}
            onClick={() => onTake(payment)}
          >
            {payment.amount} {payment.pool}
          </Button>
        ))}
      </div>
    </div>
  );
}
