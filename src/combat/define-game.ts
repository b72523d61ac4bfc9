import { characterKeysOf } from '../core/character.ts';
import type { Description } from '../core/description.ts';
import { fighterNamed } from '../core/fighters.ts';
import { at } from '../core/lists.ts';
import {
  type Answer,
  type Pick as AnyPick,
  type Change,
  type Event,
  type Game,
  indexOfPick,
  type Node,
  type Ruleset,
} from '../core/ruleset.ts';
import { sharedLibrary } from './abilities/library.ts';
import { type AbilityPick, isAbilityPick, labelAbilityPick } from './abilities/picks.ts';
import { type Vocabulary, wordsOf } from './abilities/vocabulary.ts';
import type { Declaration, ScenarioOf, SceneOf } from './declaration.ts';
import { Draft } from './draft.ts';
import { completeEdit, editorOf } from './edits.ts';
import { type CombatEvent, narrateCombat } from './events.ts';
import type { Fight, Terms } from './fight.ts';
import { HP, NOTES } from './forms.ts';
import { CombatMachine, noteChoice, optionsAt } from './machine.ts';
import { MOMENTS } from './moments.ts';
import { newFight } from './records.ts';
import { pickOf } from './requests.ts';
import { rosterOf } from './roster.ts';
import { CombatState, keyOf } from './saved.ts';
import { schemaOf, traitsOf } from './scenario.ts';
import { see, WHOLE } from './see.ts';
import { sheetAfter } from './sheets.ts';
import { winnerOf } from './status.ts';
import { advance, takePicks, takeRoll } from './step.ts';
import { tacticsOf } from './tactics.ts';
import { fighterAt, sure } from './tasks.ts';
import { viewShapeOf } from './view-shape.ts';
import { type CombatView, imagine, ledgerOf, viewOf } from './views.ts';

/** The types of the ruleset that a declaration makes. */
export interface GameOf<T extends Terms> {
  scenario: ScenarioOf<T>;
  state: CombatState;
  pick: T['pick'] | AbilityPick;
  event: T['event'] | CombatEvent;
  view: SceneOf<T> & Pick<CombatView, 'ruleset' | 'mayFlee'>;
}

interface AnyGame extends GameOf<Terms> {
  view: CombatView;
}

function nodeOf(fight: Fight): Node {
  const { request } = fight;
  if (request === null) return { kind: 'end', winner: winnerOf(fight) };
  if (request.throw) {
    const fighter = fight.fighters[at(request.fighters, 0)]?.name ?? null;
    return {
      kind: 'roll',
      fighter,
      purpose: request.throw.purpose,
      dice: sure(request.dice).sides,
    };
  }
  const asks = request.questions.map((question, ask) => {
    const fighter = fighterAt(fight, at(request.fighters, ask));
    const options = optionsAt(fight, ask).map((option) => pickOf(fight, fighter, question, option));
    return { fighter: fighter.name, kind: question.kind, options };
  });
  return request.isSecret
    ? { kind: 'simultaneous', asks }
    : { kind: 'decision', asks: [at(asks, 0)] };
}

function wordsOfRequest(fight: Fight): (string | undefined)[] {
  const { request } = fight;
  if (request === null) return [];
  if (request.throw) return [request.throw.words?.(fight)];
  return request.questions.map(({ words }, ask) =>
    words?.(fight, fighterAt(fight, at(request.fighters, ask))),
  );
}

/** A match asks for the node of one state several times, and then answers it. */
let latest: { state: CombatState; node: Node } | undefined;

function node(state: CombatState): Node {
  if (latest?.state !== state) latest = { state, node: nodeOf(state.open()) };
  return latest.node;
}

/** A copy and a step. */
function apply(state: CombatState, answer: Answer): Change<AnyGame> {
  const asked = node(state);
  const fight = state.open();
  const events: Event[] = [];
  fight.tell = (event) => events.push(event);
  if ('faces' in answer !== (asked.kind === 'roll') || asked.kind === 'end') {
    throw new TypeError('This is not what the fight is waiting for.');
  }
  if ('faces' in answer) takeRoll(fight, answer.faces);
  else if ('asks' in asked) {
    const options = asked.asks.map(({ options: picks }, ask) => {
      const pick = at(answer.picks, ask);
      const place = picks.indexOf(pick);
      return at(optionsAt(fight, ask), place < 0 ? indexOfPick(picks, pick) : place);
    });
    noteChoice(fight, (ask) => optionsAt(fight, ask));
    takePicks(fight, options);
  }
  advance(fight);
  return { state: new CombatState(fight, state.ledger), events };
}

function finishDraft({ fight, ledger, events }: Draft): Change<AnyGame> {
  advance(fight);
  return { state: new CombatState(fight, ledger), events };
}

function describe(game: Declaration): Description {
  const forms = traitsOf(game).flatMap(([key, { form }]) => (form ? { key, ...form } : []));
  return {
    options: [],
    ...game.description,
    fighter: [{ ...HP, usual: game.hp }, ...forms, NOTES],
  };
}

/**
 * Makes a ruleset of a game's declaration. It then has abilities, hiding, edits, bots, the solver
 * and the Lab's commands, with no code of its own for any of them.
 */
export function defineGame<T extends Terms, G extends Game = GameOf<T>>(
  game: Declaration<T>,
): Ruleset<G>;
export function defineGame(game: Declaration): Ruleset<AnyGame> {
  const vocabulary: Vocabulary<object> = game.vocabulary ?? {
    game: game.id,
    ...wordsOf(MOMENTS),
    costs: [],
    library: sharedLibrary,
  };
  const tactics = tacticsOf(game, () => ruleset);
  const description = describe(game);
  const schema = schemaOf(game, vocabulary, Object.keys(tactics), description.fighter);
  const editor = editorOf(game, schema, vocabulary);
  const draftOf = (state: CombatState): Draft => new Draft(game, state.open(), state.ledger);
  const ruleset: Ruleset<AnyGame> = {
    id: game.id,
    version: game.version ?? 1,
    schema,
    description,
    tactics,
    start(scenario) {
      const { options, frontage } = scenario;
      const empty = rosterOf(game, {
        options,
        book: {},
        houseRules: [],
        profiles: [],
        isGuarded: false,
        isRanked: false,
        frontage,
      });
      const draft = new Draft(game, newFight(empty), {
        weapons: {},
        defined: {},
        characters: characterKeysOf(scenario),
        tags: [],
      });
      draft.admit(scenario);
      draft.fight.surprised = scenario.surprised;
      game.starts?.(draft.fight);
      const firings: [number, string][] = [];
      draft.fight.watcher = { fires: (fighter, ability) => firings.push([fighter, ability]) };
      return { ...finishDraft(draft), firings };
    },
    node,
    apply,
    engine: { node, apply, machineAt: (state) => new CombatMachine(state) },
    edit(state, edit) {
      const draft = draftOf(state);
      editor.make(draft, edit);
      return finishDraft(draft);
    },
    completeEdit: (state, edit, stored) =>
      completeEdit(draftOf(state), edit, schema, vocabulary, stored),
    lawsBroken: vocabulary.lawsBroken,
    rename(state, named) {
      const draft = draftOf(state);
      draft.recast((member) => (member ? named(member.name) : null));
      return finishDraft(draft).state;
    },
    wordsAt: (state) => wordsOfRequest(state.open()),
    shapes: () => ({ view: viewShapeOf(game), edits: editor.shapes }),
    turnOf: (state) => state.open().actor?.name ?? null,
    sheetOf(state, sheet) {
      const scene = see(state.open(), state.ledger, WHOLE);
      return sheetAfter(
        game,
        scene,
        fighterNamed(scene.fighters, sheet.name),
        sheet,
        state.ledger.characters,
      );
    },
    outcomes: ({ snapshot: { request } }) => (request?.throw && request.dice?.outcomes) || [],
    view: (state, viewer) => viewOf(game, state.open(), state.ledger, viewer),
    imagine: (view, random) => new CombatState(imagine(game, view, random), ledgerOf(view)),
    key: (state) => keyOf(state.open()),
    label: (pick: AnyPick) => (isAbilityPick(pick) ? labelAbilityPick(pick) : game.label(pick)),
    narrate: (event) => game.narrate?.(event) ?? narrateCombat(event as CombatEvent),
  };
  return ruleset;
}
