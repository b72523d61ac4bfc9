import tallowAndIron from '../../../rulebooks/tallow-and-iron.yaml';
import cellarDoor from '../../../rulebooks/tallow-and-iron-fight.yaml';
import theHighPass from '../../../rulebooks/the-high-pass.yaml';
import refugeDoor from '../../../rulebooks/the-high-pass-fight.yaml';
import bloodAmbush from '../../../scenarios/blood-ambush.yaml';
import bloodBarrow from '../../../scenarios/blood-barrow.yaml';
import bloodDuel from '../../../scenarios/blood-duel.yaml';
import bloodFord from '../../../scenarios/blood-ford.yaml';
import staminaCrypt from '../../../scenarios/stamina-crypt.yaml';
import staminaDuel from '../../../scenarios/stamina-duel.yaml';
import staminaFencers from '../../../scenarios/stamina-fencers.yaml';
import staminaSkirmish from '../../../scenarios/stamina-skirmish.yaml';

export interface ReadyFight {
  readonly ruleset: string;
  readonly title: string;
  readonly blurb: string;
  /** As in a scenario file. */
  readonly scenario: unknown;
  /** The whole game that it is played under, as in a rulebook file. */
  readonly rulebook?: unknown;
}

export const readyFights: readonly ReadyFight[] = [
  {
    ruleset: 'blood',
    title: 'Spear against Axe',
    blurb: 'A duel for two players',
    scenario: bloodDuel,
  },
  {
    ruleset: 'blood',
    title: 'Wolves at the ford',
    blurb: 'Two players, one with a bow, against bots',
    scenario: bloodFord,
  },
  {
    ruleset: 'blood',
    title: 'Goblin ambush',
    blurb: 'A party of four and a game master',
    scenario: bloodAmbush,
  },
  {
    ruleset: 'blood',
    title: 'The barrow',
    blurb: 'Three players with armor, spells and a potion, against bots',
    scenario: bloodBarrow,
  },
  {
    ruleset: 'blood',
    title: 'The cellar door',
    blurb: 'Four classes hold a doorway, with spell dice',
    scenario: cellarDoor,
    rulebook: tallowAndIron,
  },
  {
    ruleset: 'stamina',
    title: 'Sword against Greataxe',
    blurb: 'A duel for two players',
    scenario: staminaDuel,
  },
  {
    ruleset: 'stamina',
    title: 'The crypt',
    blurb: 'Two players, one with fire, against bots',
    scenario: staminaCrypt,
  },
  {
    ruleset: 'stamina',
    title: 'The troll’s toll',
    blurb: 'A party of four and a game master',
    scenario: staminaSkirmish,
  },
  {
    ruleset: 'stamina',
    title: 'Feint and riposte',
    blurb: 'A duel for two players, with abilities',
    scenario: staminaFencers,
  },
  {
    ruleset: 'stamina',
    title: 'The mountain refuge',
    blurb: 'Four classes hold a doorway, with stats',
    scenario: refugeDoor,
    rulebook: theHighPass,
  },
];

/** A person, against a bot that plays well. */
export const botDuel = (ruleset: string, weapons: readonly [string, string]): unknown => ({
  ruleset,
  fighters: [
    { name: 'Maren', weapons: [weapons[0]] },
    { name: 'Osk', weapons: [weapons[1]], bot: 'smart' },
  ],
});
