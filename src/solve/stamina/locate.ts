import { fighterNamed } from '../../core/fighters.ts';
import { chanceOfMargin } from '../../rulesets/stamina/margin.ts';
import type { Exchange, ExchangeStage, StaminaState } from '../../rulesets/stamina/state.ts';
import { otherSeat, type Seat } from '../duel.ts';
import { type Branches, OutOfReach } from './graph.ts';
import type { Margins, Rounds } from './rounds.ts';
import { openerOf, seatOf, type Terms } from './terms.ts';

const surely = (node: number): Branches => ({ nodes: [node], chances: [1] });

/** Where a state of the engine stands in the graph: at one node, or on the way to several. */
export function locate(terms: Terms, allRounds: Rounds, state: StaminaState): Branches {
  const rounds = allRounds.openedBy(openerOf(terms, state));
  const left = (seat: Seat): number =>
    fighterNamed(state.fighters, terms.fighters[seat].name).stamina;
  if (left(0) > terms.mostStamina[0] || left(1) > terms.mostStamina[1]) throw new OutOfReach();

  function inExchange(stage: ExchangeStage, exchange: Exchange): Branches {
    const { active, extra, spend, attackFace, attack } = exchange;
    const { die, activeDefenseBonus } = terms.options;
    const seat = seatOf(terms, exchange.attacker);
    const move = terms.moves.find(
      ({ attacker, name }) => attacker === seat && name === attack.name,
    );
    if (move === undefined) throw new OutOfReach();
    const [own, foes] = [left(seat), left(otherSeat(seat))];
    if (stage === 'defense') return surely(rounds.defense(move, own, foes));
    if (stage === 'commit') return surely(rounds.commit(move, active, own, foes));
    const edge = move.edge + extra - spend - (active ? activeDefenseBonus : 0);
    const margins: Margins =
      stage === 'attack-roll'
        ? (least) => chanceOfMargin(least, edge, die)
        : (least) => Math.max(0, Math.min(die, attackFace + edge - least)) / die;
    return rounds.outcomes(move, margins, own, foes);
  }

  const { phase } = state;
  switch (phase.stage) {
    case 'over':
      throw new RangeError('The fight is over.');
    case 'bid':
      return surely(rounds.bid(left(0), left(1)));
    case 'lot':
      return rounds.lot(left(0), left(1));
    case 'hold': {
      const holder = seatOf(terms, phase.holder);
      const other = otherSeat(holder);
      const [own, foes] = [left(holder), left(other)];
      if (phase.mustAttack) return surely(rounds.attack(holder, own, foes));
      const isLast = state.ceded.includes(terms.fighters[other].name);
      return surely(isLast ? rounds.lastHold(holder, own, foes) : rounds.hold(holder, own, foes));
    }
    default:
      return inExchange(phase.stage, phase.exchange);
  }
}
