import { GM, Match, parseScenario, rulesets } from 'quillon';

/** Plays a fight by hand. Every die is scripted: one that a test did not give is an error. */
export function script(data, { lots = [] } = {}) {
  const unused = [...lots];
  const random = {
    below() {
      if (unused.length === 0) throw new Error('The fight drew a lot that was not scripted.');
      return unused.shift() - 1;
    },
    fraction: () => 0,
  };
  const { ruleset, scenario } = parseScenario(data, rulesets);
  const match = new Match(ruleset, scenario, { random });

  function requestOf(name) {
    const request = match.requests().find(({ fighter }) => fighter === name);
    if (!request) throw new Error(`${name} is not being asked, but ${fight.awaited()} is.`);
    return request;
  }

  const fight = {
    match,
    unusedLots: unused,
    view: (viewer = GM) => match.view(viewer).fight,
    fighter: (name) => fight.view().fighters.find((fighter) => fighter.name === name),
    hp: (name) => fight.fighter(name).hp,
    stamina: (name) => fight.fighter(name).stamina,
    round: () => fight.view().round,
    awaited: () => match.requests().map(({ fighter }) => fighter),
    asked: () => match.requests().map(({ fighter, kind }) => `${fighter}: ${kind}`),
    options: (name) => requestOf(name).options.map(({ pick }) => pick),
    labels: (name) => requestOf(name).options.map(({ label }) => label),
    story: (viewer = GM) =>
      match
        .log(viewer)
        .flatMap(({ lines, undone }) => (undone ? [] : lines.map(({ text }) => text))),
    /** What the latest step told. */
    latest: (viewer = GM) => match.log(viewer, match.revision)[0].lines.map(({ text }) => text),

    /** Takes the first option that has all the given details. */
    pick(name, details, note?) {
      const option = fight
        .options(name)
        .findIndex((pick) => Object.entries(details).every(([key, value]) => pick[key] === value));
      if (option < 0) throw new Error(`${name} has no option ${JSON.stringify(details)}.`);
      match.answer(requestOf(name).id, { option, note }, { player: name });
      return fight;
    },
    roll(name, ...faces) {
      match.answer(requestOf(name).id, { faces });
      return fight;
    },
    edit(edit) {
      match.edit(edit);
      return fight;
    },
    undo(to?) {
      match.undo(to);
      return fight;
    },

    /** A whole Blood attack. `toAttack` is the face that is read as Attack. */
    attack(name, { roll, toAttack, ...target }) {
      fight.pick(name, { kind: 'attack', ...target }).roll(name, ...roll);
      return toAttack === undefined ? fight : fight.pick(name, { attackFace: toAttack });
    },
    wait(...names) {
      for (const name of names) fight.pick(name, { kind: 'wait' });
      return fight;
    },

    /** A Stamina bid: the amount that each fighter spends. */
    bid(amounts) {
      for (const [name, amount] of Object.entries(amounts)) fight.pick(name, { amount });
      return fight;
    },
    /** A whole Stamina exchange. A `spend` makes the defense active. */
    exchange(name, target, { dice, extra = 0, spend = 0, ...weapon }) {
      const asks = (who, kind) => fight.asked().includes(`${who}: ${kind}`);
      fight.pick(name, { kind: 'attack', target, ...weapon });
      if (asks(target, 'defense') || spend > 0) fight.pick(target, { active: spend > 0 });
      if (asks(name, 'extra') || extra > 0) fight.pick(name, { amount: extra });
      if (asks(target, 'spend') || spend > 1) fight.pick(target, { amount: spend });
      return fight.roll(name, dice[0]).roll(target, dice[1]);
    },
    cede(...names) {
      for (const name of names) fight.pick(name, { kind: 'cede' });
      return fight;
    },
  };
  return fight;
}

export const SPECTATOR = { role: 'player', fighters: [] };

/** A Blood fight, from fighters by name. They have an Axe, and act in the order listed. */
export function bloodFight(fighters, { lots, ...rest } = {}) {
  const sheets = Object.entries(fighters).map(([name, sheet], index) => ({
    name,
    initiative: 9 - index,
    ...('damage' in sheet ? {} : { weapons: ['Axe'] }),
    ...sheet,
  }));
  return script({ ruleset: 'blood', fighters: sheets, ...rest }, { lots });
}

/** A Stamina fight, from fighters by name. They have an Arming Sword. */
export function staminaFight(fighters, { lots, ...rest } = {}) {
  const sheets = Object.entries(fighters).map(([name, sheet]) => ({
    name,
    weapons: ['Arming Sword'],
    ...sheet,
  }));
  return script({ ruleset: 'stamina', fighters: sheets, ...rest }, { lots });
}
