import { BellOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { isRulePick } from '../../../combat/abilities/picks.ts';
import { describeEffect, describeRule } from '../../../combat/abilities/sentences.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import { capitalized, listed } from '../../../core/wording.ts';
import { Button } from '../../kit/button.tsx';
import { fallOf, heldBy, priceOf, taskIn } from '../abilities.ts';
import type { DecisionProps } from '../skin.ts';
import { Choice, standingOf } from './choice.tsx';
import { PayChoice } from './pay-choice.tsx';
import { PlainChoices } from './plain-choices.tsx';
import { setAsking } from './unasked.tsx';

/** An optional rule, what it spends, or whom it reaches. `stake` tells of the blow that is being settled. */
export function RuleChoice(props: DecisionProps & { stake: string | undefined }): JSX.Element {
  const { session, fight, request, choose } = props;
  const { task, rule } = taskIn(fight) ?? {};
  const stake = fallOf(fight, request.fighter) ?? props.stake;
  if (request.kind === 'pay') return <PayChoice {...props} stake={stake} />;
  if (!rule || (task?.kind !== 'offer' && task?.kind !== 'reach')) {
    return <PlainChoices {...props} />;
  }
  const choice = (option: number) => ({ request, option, choose });
  if (task.kind === 'offer') {
    const held = heldBy(fight, request.fighter).find(({ name }) => name === task.ability);
    const stopAsking = (): void => {
      setAsking(
        { fight: session.fightId, fighter: request.fighter, ability: task.ability ?? '' },
        false,
      );
      choose(request.options.findIndex(({ pick }) => pick.kind === 'decline'));
    };
    return (
      <>
        {stake && <p>{stake}</p>}
        <p class="hint">{describeRule(rule)}</p>
        <div class="choices">
          {request.options.map(({ label, pick }, option) => (
            <Choice key={option} {...choice(option)}>
              <strong>{pick.kind === 'accept' ? label : 'Not now'}</strong>
              {pick.kind === 'accept' && held && (
                <span class="choice-detail">{priceOf(held, task.rule ?? 0)}</span>
              )}
            </Choice>
          ))}
        </div>
        <Button kind="quiet" icon={BellOff} onClick={stopAsking}>
          Not until I ask
        </Button>
      </>
    );
  }
  const targets = request.options.map(({ pick }) =>
    isRulePick(pick) && pick.kind === 'reach' ? pick.target : null,
  );
  const { targets: soFar = [], effect = 0 } = task;
  const picked = soFar.length > 0;
  return (
    <>
      <p class="hint">
        <b>{task.ability}.</b> {capitalized(describeEffect(at(rule.then, effect)))}.
        {picked && ` So far: ${listed(soFar)}.`}
      </p>
      <div class="choices">
        {targets.map(
          (name, option) =>
            name !== null && (
              <Choice key={name} {...choice(option)}>
                <strong>{name}</strong>
                <span class="choice-detail">{standingOf(fighterNamed(fight.fighters, name))}</span>
              </Choice>
            ),
        )}
      </div>
      {targets.includes(null) && (
        <Choice minor {...choice(targets.indexOf(null))}>
          {picked ? 'Nobody more' : 'Nobody'}
        </Choice>
      )}
    </>
  );
}
