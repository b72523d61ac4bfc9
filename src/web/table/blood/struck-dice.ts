import { same } from '../../../core/same.ts';
import type { BloodGame, BloodView, SeenBloodFighter } from '../../../rulesets/blood/game.ts';
import { diceOfBlow } from '../../../rulesets/blood/loadout.ts';
import type { Moment } from '../recent.ts';

/** The sides of the dice that showed `faces` in a fighter's latest attack, if the log can tell. */
export function sidesStruckWith(
  fight: BloodView,
  moments: readonly Moment<BloodGame>[],
  { name, loadout }: SeenBloodFighter,
  faces: readonly number[],
): readonly number[] | undefined {
  const blows =
    loadout.attacks && !strikesInOrder(fight)
      ? loadout.attacks.map(({ dice }) => dice)
      : [diceOfBlow(loadout, latestBlowOf(moments, name))];
  const [first, ...others] = blows
    .map(({ sides }) => sides)
    .filter((sides) => sides.length === faces.length)
    .filter((sides) => faces.every((face, place) => face <= (sides[place] ?? 0)));
  return others.every((sides) => same(sides, first)) ? first : undefined;
}

/** With ranks a monster's blow may lapse, and with `again` it may be repeated. */
const strikesInOrder = ({ ranked, abilities }: BloodView): boolean =>
  !ranked &&
  !Object.values(abilities?.book ?? {})
    .flat()
    .some(({ then }) => then.some(({ again }) => again));

/** Which of a monster's attacks it made last, counted from the first of its round. */
function latestBlowOf(moments: readonly Moment<BloodGame>[], fighter: string): number {
  let [blows, round] = [0, false];
  for (const { event } of moments) {
    if (event.kind === 'round') round = true;
    if (event.kind === 'called-off' && event.fighter === fighter) blows--;
    if (event.kind !== 'attack' || event.fighter !== fighter) continue;
    [blows, round] = [round ? 1 : blows + 1, false];
  }
  return blows - 1;
}
