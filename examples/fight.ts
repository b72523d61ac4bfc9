// A whole fight from code: two bots duel, and the log tells the story.
import { blood, GM, Match, playBots, seededRandom } from 'quillon';

const fighters = [
  { name: 'Maren', weapons: ['Spear'], bot: 'smart' },
  { name: 'Osk', weapons: ['Axe'], bot: 'high-die' },
];
const match = new Match(blood, { ruleset: 'blood', fighters }, { random: seededRandom(7) });
playBots(match);
for (const { lines } of match.log(GM)) for (const { text } of lines) console.log(text);
