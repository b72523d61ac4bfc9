import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeAbility } from '../../../combat/abilities/sentences.ts';
import { fighterNamed } from '../../../core/fighters.ts';
import { percent } from '../../../core/wording.ts';
import type { StaminaGame } from '../../../rulesets/stamina/game.ts';
import { RANK_COST } from '../../../rulesets/stamina/initiative.ts';
import { chanceToHit, forecasterAt } from '../../../rulesets/stamina/preview.ts';
import { Segments } from '../../kit/fields.tsx';
import { WeaponTable } from '../../kit/weapon-card.tsx';
import { heldBy, priceOf } from '../abilities.ts';
import { withUses } from '../captions.ts';
import { WithActions } from '../dock/action-choices.tsx';
import { Choice, Target } from '../dock/choice.tsx';
import { Flee } from '../dock/flee.tsx';
import { OtherDeed } from '../dock/other-deed.tsx';
import { OtherOptions, optionsOfKind, RankOptions } from '../dock/other-options.tsx';
import { isBehind } from '../ranks.ts';
import type { DecisionProps } from '../skin.ts';
import { attacksLeft } from './attacks-left.ts';

export function ActionChoice(props: DecisionProps<StaminaGame>): JSX.Element {
  const { fight, request, choose } = props;
  const attacks = request.options.flatMap(({ pick }, option) =>
    pick.kind === 'attack' ? [{ ...pick, option }] : [],
  );
  const cedes = optionsOfKind(request, 'cede');
  const holder = fighterNamed(fight.fighters, request.fighter);
  const affordable = holder.build.attacks.filter(({ name }) =>
    attacks.some(({ weapon }) => weapon === name),
  );
  const [drawn, draw] = useState('');
  const attack = affordable.find(({ name }) => name === drawn) ?? affordable[0];
  const armed = heldBy(fight, request.fighter).filter(({ name }) =>
    attack?.table.abilities?.includes(name),
  );
  return (
    <WithActions
      {...props}
      attacks={
        attack ? (
          <>
            <Segments
              hideLabel
              label="Attack with"
              value={attack.name}
              choices={affordable.map((one) => ({
                value: one.name,
                label: `${withUses(one.name, attacksLeft(holder, holder.build.attacks.indexOf(one)))} · costs ${one.table.cost}`,
              }))}
              onChange={draw}
            />
            <WeaponTable
              ruleset="stamina"
              name={`${attack.name} in hand`}
              weapon={attack.table}
              bands={fight.options.bands}
            />
            {armed.map(({ name, rules }) => (
              <p key={name} class="hint">
                <b>{name}.</b> {describeAbility(rules)}
              </p>
            ))}
            <div class="choices">
              {attacks
                .filter(({ weapon }) => weapon === attack.name)
                .map(({ option, target }) => {
                  const struck = forecasterAt(fight).attackComesTo(target, attack.table.ranged);
                  const plain = {
                    attacker: request.fighter,
                    target,
                    attack,
                    active: false,
                    extra: 0,
                    spend: 0,
                  };
                  return (
                    <Choice key={option} request={request} option={option} choose={choose}>
                      <Target fighter={fighterNamed(fight.fighters, target)}>
                        {struck !== target && `guarded by ${struck} · `}
                        {percent(chanceToHit(fight, plain))} hit
                      </Target>
                    </Choice>
                  );
                })}
            </div>
          </>
        ) : (
          <p class="hint">
            {isBehind(holder)
              ? 'No attack can be made from the back rank with the stamina left.'
              : 'No attack is within reach of the stamina left.'}
          </p>
        )
      }
      others={
        <>
          {cedes.length === 0 && (
            <p class="hint">The winner of the bid must open with an attack.</p>
          )}
          <div class="dock-buttons">
            <OtherOptions {...props} options={cedes} fold={attack && 'Cede to…'} />
            <RankOptions {...props} cost={RANK_COST} />
            {cedes.length > 0 && <OtherDeed {...props} options={cedes} />}
            <Flee {...props} />
          </div>
        </>
      }
    />
  );
}

export function DefenseChoice({
  fight,
  request,
  choose,
}: DecisionProps<StaminaGame>): JSX.Element | null {
  if (!('exchange' in fight.phase)) return null;
  const { exchange } = fight.phase;
  const held = heldBy(fight, request.fighter);
  return (
    <>
      <div class={request.options.length > 2 ? 'choices defenses' : 'choices'}>
        {request.options.map(({ label, pick }, option) => {
          const active = pick.kind === 'defend' && pick.active;
          const ability = pick.kind === 'defend' ? pick.ability : undefined;
          const declared = held.find(({ name }) => name === ability);
          const price =
            declared &&
            priceOf(
              declared,
              declared.rules.findIndex(({ when }) => when === 'defense'),
            );
          const chance = chanceToHit(fight, {
            ...exchange,
            active,
            ability,
            spend: Number(active),
          });
          return (
            <Choice key={option} request={request} option={option} choose={choose}>
              <strong>{label}</strong>
              <span class="choice-detail">
                {price && `${price} · then `}
                {active ? '1 stamina or more' : 'free'}
              </span>
              <span>
                <b>{percent(chance)}</b> to be hit
              </span>
              {declared && <span class="choice-detail">{describeAbility(declared.rules)}</span>}
            </Choice>
          );
        })}
      </div>
      <p class="hint">
        Before whatever {exchange.attacker} adds, of{' '}
        {fighterNamed(fight.fighters, exchange.attacker).stamina} stamina.
      </p>
    </>
  );
}
