import { LockKeyhole, Minus, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { fighterNamed } from '../../../core/fighters.ts';
import { at } from '../../../core/lists.ts';
import { percent } from '../../../core/wording.ts';
import { bidResult } from '../../../rulesets/stamina/bid.ts';
import type {
  SeenStaminaFighter,
  StaminaGame,
  StaminaView,
} from '../../../rulesets/stamina/game.ts';
import { chanceToHit } from '../../../rulesets/stamina/preview.ts';
import { Button, IconButton } from '../../kit/button.tsx';
import { Form } from '../../kit/forms.tsx';
import { Advice } from '../advice.ts';
import type { DecisionProps } from '../skin.ts';
import { Pips } from './pips.tsx';

const amountOf = (pick: StaminaGame['pick']): number => ('amount' in pick ? pick.amount : 0);

/** A bid, an `extra` or a `spend`, with what it buys beside it. */
export function AmountSlider({ fight, request, choose }: DecisionProps<StaminaGame>): JSX.Element {
  const { options, secret } = request;
  const nothing = options.findIndex(({ pick }) => amountOf(pick) === 0);
  const [option, setOption] = useState(request.chosen ?? Math.max(0, nothing));
  const { label, pick } = at(options, option);
  const amount = amountOf(pick);
  const fighter = fighterNamed(fight.fighters, request.fighter);
  const { figure, meaning, caveat } = worthOf(fight, fighter, amount, nothing > 0);
  const last = options.length - 1;
  return (
    <Form class="amount" onSubmit={() => choose(option)}>
      <div class="amount-reading">
        <Pips stamina={fighter.stamina} reserve={fighter.build.reserve} spending={amount} />
        <p>
          <b class="amount-figure">{figure}</b> {meaning}
        </p>
      </div>
      <div class="amount-slider" data-repeats>
        <IconButton
          kind="plain"
          icon={Minus}
          label="Less"
          onClick={() => setOption(Math.max(0, option - 1))}
        />
        <input
          class="slider"
          type="range"
          data-first
          aria-label="Stamina"
          aria-valuetext={`${label}: ${figure} ${meaning}`}
          max={last}
          value={option}
          onInput={(event) => setOption(event.currentTarget.valueAsNumber)}
        />
        <IconButton
          kind="plain"
          icon={Plus}
          label="More"
          onClick={() => setOption(Math.min(last, option + 1))}
        />
      </div>
      <p class="hint">
        {caveat} {useContext(Advice)(request, option)}
      </p>
      <Button kind="primary" type="submit" icon={secret ? LockKeyhole : undefined}>
        {secret ? 'Seal' : 'Commit'}: {label.toLowerCase()}
      </Button>
    </Form>
  );
}

/** The other side's amount is secret too, so a chance is given for the least, with the most. */
function worthOf(
  fight: StaminaView,
  fighter: SeenStaminaFighter,
  amount: number,
  mayRecover: boolean,
): { figure: string; meaning: string; caveat: string } {
  if (!('exchange' in fight.phase)) {
    const caveat = mayRecover ? 'Recover to the left, spend to the right.' : 'Spend to the right.';
    return {
      figure: String(bidResult(fighter.profile.sheet, fight.options, amount)),
      meaning: 'initiative',
      caveat,
    };
  }
  const { exchange } = fight.phase;
  const chance = (extra: number, spend: number): string =>
    percent(chanceToHit(fight, { ...exchange, extra, spend }));
  if (fighter.name === exchange.target) {
    const { name, stamina } = fighterNamed(fight.fighters, exchange.attacker);
    const caveat =
      stamina === 0
        ? `${name} has nothing to add.`
        : `If ${name} adds nothing. ${chance(stamina, amount)} against all ${stamina}.`;
    return { figure: chance(0, amount), meaning: 'to be hit', caveat };
  }
  const { name, stamina } = fighterNamed(fight.fighters, exchange.target);
  const caveat = exchange.active
    ? `If ${name} spends 1. ${chance(amount, stamina)} against all ${stamina}.`
    : `${name} puts up a basic defense.`;
  return { figure: chance(amount, Number(exchange.active)), meaning: 'to hit', caveat };
}
