// A bot of your own, measured against the solver's best play.
import { type BloodGame, type Bot, blood, simulate, solve } from 'quillon';

/** Always attacks, and takes the best Defense that the dice allow. */
const turtle: Bot<BloodGame> = {
  choose(_view, { options }) {
    const appeal = options.map((pick) =>
      pick.kind === 'assign' ? pick.defense : Number(pick.kind === 'attack'),
    );
    return appeal.indexOf(Math.max(...appeal));
  },
};

const duel = {
  ruleset: 'blood',
  fighters: [
    { name: 'Maren', weapons: ['Spear'] },
    { name: 'Osk', weapons: ['Axe'], bot: 'high-die' },
  ],
};

const { score } = simulate(blood, duel, { bots: { Maren: turtle }, fights: 5_000 });
console.log(`The turtle scores ${score.toFixed(3)}.`);
console.log(`Best play scores ${solve(blood, duel).score.toFixed(3)}.`);
