import { botNamed } from '../../src/bots/named.ts';
import { loadScenario } from '../../src/cli/files.ts';
import { fighterNamed } from '../../src/core/fighters.ts';
import type { Bot } from '../../src/core/ruleset.ts';
import { percent } from '../../src/core/wording.ts';
import { simulate } from '../../src/lab/simulate.ts';
import type { Simulation } from '../../src/lab/simulation.ts';
import type { SimulationOptions } from '../../src/lab/simulation-options.ts';
import type { StaminaGame } from '../../src/rulesets/stamina/game.ts';
import { stamina } from '../../src/rulesets/stamina/index.ts';
import { FIGHTS, FOLDER, highest, named, SAME_FIGHTS } from './experiments.ts';
import { shareBars } from './figures.ts';
import { claim, type Section, table, tenths } from './section.ts';

const MELEE = `${FOLDER}/stamina-melee.yaml`;
/** The hoarder reads views, which makes its fights slow. */
const HOARDING_FIGHTS = 500;
const smart = botNamed(stamina, 'smart');

/** Plays as `smart` does, but recovers all it can, and cedes while a foe may yet attack. */
const hoarder: Bot<StaminaGame> = {
  choose(view, ask, random) {
    // Bids are listed from the most recovered to the most spent.
    if (ask.kind === 'bid') return 0;
    const { side } = fighterNamed(view.fighters, ask.fighter);
    const foeIsFresh = view.fighters.some(
      (foe) =>
        foe.side !== side &&
        !foe.down &&
        !view.ceded.includes(foe.name) &&
        foe.build.attacks.some((attack) => attack.table.cost <= foe.stamina),
    );
    const cede = ask.options.findIndex(({ kind }) => kind === 'cede');
    return foeIsFresh && cede >= 0 ? cede : smart.choose(view, ask, random);
  },
};

export async function crowdedRounds(): Promise<Section> {
  const base = stamina.schema.parse((await loadScenario(MELEE)).scenario);
  const hoarders = Object.fromEntries(
    base.fighters.filter(({ side }) => side === 'Red').map(({ name }) => [name, hoarder]),
  );
  const variants = (['full', 6, 3] as const).flatMap((breath) =>
    (['next', 'chosen'] as const).map((cedeTo) => {
      const scenario = { ...base, options: { ...base.options, cedeTo, breath } };
      const play = (options: SimulationOptions<StaminaGame>): Simulation =>
        simulate(stamina, scenario, { fights: FIGHTS, ...options });
      const { dullness, length, decisions } = play({});
      return {
        name: `${cedeTo}, ${breath}`,
        ...dullness,
        rounds: length.mean,
        decisions,
        careless: play({ bot: 'random' }).dullness.shutOut,
        hoarding: play({ bots: hoarders, fights: HOARDING_FIGHTS }).score,
      };
    }),
  );
  const usual = named(variants, 'next, full');
  const chosen = named(variants, 'chosen, full');
  const winded = named(variants, 'next, 3');
  const bestHoard = highest(variants, ({ hoarding }) => hoarding);
  return {
    question: 'Stamina, with many fighters: who is shut out, and does hoarding pay?',
    answer: `${claim('Mostly the careless', usual.careless > 3 * usual.shutOut)}: they sit out ${percent(usual.careless)} of rounds, and a careful fighter ${percent(usual.shutOut)}. ${claim('Hoarding does not pay', bestHoard.hoarding < 0.5)}.`,
    body: [
      'Four fighters meet four, all alike. A fighter is shut out of a round if it stands through all of it and never attacks. Careful fighters are the `smart` bot, and careless ones pick at random. To test hoarding, one side recovers all it can in every bid, and holds back until every foe is spent or has ceded. No solver reaches a fight this large, so people may find better ways to play than these.',
      table(
        [
          '`cedeTo`, `breath`',
          'Shut out, careful',
          'Shut out, careless',
          'Rounds',
          'Decisions',
          "Hoarders' score",
        ],
        variants.map((each) => [
          each.name,
          percent(each.shutOut),
          percent(each.careless),
          tenths(each.rounds),
          each.decisions.toFixed(0),
          percent(each.hoarding),
        ]),
      ),
      `${claim(
        'Careful fighters sit out less than a third as often under every one of these rules',
        variants.every(({ shutOut, careless }) => careless > 3 * shutOut),
      )}, and by default ${percent(usual.downBeforeActing)} of them fall before acting. ${claim('A short breath punishes the careless', winded.careless > usual.careless + 0.05)}, who sit out ${percent(winded.careless)} of rounds with a breath of 3, against ${percent(usual.careless)} with a full one.`,
      shareBars(
        {
          name: 'shut-out',
          title: 'How often a careless fighter is shut out of a round',
          subtitle: 'By cedeTo and breath, with four a side who all pick at random.',
        },
        'Share of rounds',
        variants.map(({ name, careless }) => ({ name, value: careless })),
      ),
      `Hoarders score ${percent(usual.hoarding)} by default, and ${percent(bestHoard.hoarding)} at best. \`chosen\` ${claim('adds decisions', chosen.decisions > usual.decisions)} and ${claim('makes little difference to who gets a turn', Math.abs(chosen.careless - usual.careless) < 0.05)}.`,
    ],
    recommendation: `Keep the defaults. \`breath: full\` ${claim(
      'is the kindest to beginners',
      variants.every(({ careless }) => careless >= Math.min(usual.careless, chosen.careless)),
    )}, and \`cedeTo: next\` is the quicker to play. Use \`chosen\` for a group that enjoys the table talk.`,
    commands: [
      `quillon simulate ${MELEE} ${SAME_FIGHTS}`,
      `quillon simulate ${MELEE} --bot random ${SAME_FIGHTS}`,
    ],
    note: `Set \`options\` in the file for the other rows. The hoarder is a bot in \`scripts/findings/crowded-rounds.ts\`, and each of its scores is from ${HOARDING_FIGHTS} fights.`,
  };
}
