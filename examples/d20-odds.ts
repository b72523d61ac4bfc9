// The engine checks, solves and simulates a ruleset that it has never seen.
import { simulate, solve } from 'quillon';
import { checkConformance } from 'quillon/kit';
import { d20 } from './d20.ts';

const duel = {
  ruleset: 'd20',
  fighters: [
    { name: 'Maren', weapons: ['Longsword'], armor: 16 },
    { name: 'Osk', weapons: ['Greataxe'] },
  ],
};

console.log(`The contract held for ${checkConformance(d20, duel)} steps.`);
console.log(`Solved: ${solve(d20, duel).score.toFixed(3)}`);
console.log(`Simulated: ${simulate(d20, duel, { fights: 5_000 }).score.toFixed(3)}`);
