import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ActionPick } from '../../../combat/abilities/picks.ts';
import { describeEffects, describeRule } from '../../../combat/abilities/sentences.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import type { Pick } from '../../../core/ruleset.ts';
import { capitalized } from '../../../core/wording.ts';
import { Button } from '../../kit/button.tsx';
import { heldBy, priceOf } from '../abilities.ts';
import type { DecisionProps } from '../skin.ts';
import { Choice, standingOf } from './choice.tsx';

const isAction = (pick: Pick): pick is ActionPick => pick.kind === 'action';

interface WithActionsProps extends DecisionProps {
  /** The attacks, which go above the actions, and the other ways to end the turn, below them. */
  readonly attacks: ComponentChildren;
  readonly others: ComponentChildren;
}

/** A turn's choices, with a card for each action. One that has several targets asks which next. */
export function WithActions(props: WithActionsProps): JSX.Element {
  const { fight, request, choose } = props;
  const [aimed, setAimed] = useState<string | null>(null);
  const targets = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => targets.current?.querySelector('button')?.focus(), [aimed]);
  const picks = request.options.flatMap(({ pick }, option) =>
    isAction(pick) ? [{ ...pick, option }] : [],
  );
  const actions = heldBy(fight, request.fighter).flatMap((held) =>
    held.rules.flatMap((rule, place) => {
      const ways = picks.filter((pick) => pick.ability === held.name && pick.rule === place);
      const key = `${place} ${held.name}`;
      return ways.length > 0
        ? [{ key, name: held.name, rule, price: priceOf(held, place), ways }]
        : [];
    }),
  );

  const aiming = actions.find(({ key }) => key === aimed);
  if (aiming) {
    return (
      <>
        <p class="hint">
          <b>{aiming.name}.</b> {describeRule(aiming.rule)}
        </p>
        <div ref={targets} class="choices">
          {aiming.ways.map(({ option, target }) => (
            <Choice key={option} request={request} option={option} choose={choose}>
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
  return (
    <>
      {props.attacks}
      {actions.length > 0 && (
        <div class="choices actions">
          {actions.map(({ key, name, rule, price, ways }) => {
            const { option, target } = at(ways, 0);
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
                <span class="choice-detail">{capitalized(chance + describeEffects(rule))}</span>
              </>
            );
            return ways.length === 1 ? (
              <Choice key={key} request={request} option={option} choose={choose}>
                {face}
              </Choice>
            ) : (
              <button key={key} type="button" class="choice" onClick={() => setAimed(key)}>
                {face}
              </button>
            );
          })}
        </div>
      )}
      {props.others}
    </>
  );
}
