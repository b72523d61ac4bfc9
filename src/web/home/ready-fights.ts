import bloodAmbush from '../../../scenarios/blood-ambush.yaml';
import bloodDuel from '../../../scenarios/blood-duel.yaml';
import bloodFord from '../../../scenarios/blood-ford.yaml';
import staminaCrypt from '../../../scenarios/stamina-crypt.yaml';
import staminaDuel from '../../../scenarios/stamina-duel.yaml';
import staminaSkirmish from '../../../scenarios/stamina-skirmish.yaml';

export interface ReadyFight {
  readonly ruleset: string;
  readonly title: string;
  readonly blurb: string;
  /** As in a scenario file. */
  readonly scenario: unknown;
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
];

/** A person, against a bot that plays well. */
export const botDuel = (ruleset: string, weapons: readonly [string, string]): unknown => ({
  ruleset,
  fighters: [
    { name: 'Maren', weapons: [weapons[0]] },
    { name: 'Osk', weapons: [weapons[1]], bot: 'smart' },
  ],
});
