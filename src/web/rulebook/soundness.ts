/** The parts of a rulebook name each other, so a change to one is judged along with all the rest. */
import type { Attribute } from '../../content/attributes.ts';
import { attributesNeededBy, type NameKind, namesIn, renameIn } from '../../content/references.ts';
import type { Rulebook } from '../../content/rulebook.ts';
import { parseNewRulebook } from '../../content/rulebook-file.ts';
import { withLibrary } from '../../content/tables/abilities.ts';
import { InputError, type Problem, unlessRefused } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { foldName, matchName } from '../../core/names.ts';
import { listed } from '../../core/wording.ts';
import { rulesets } from '../../rulesets/index.ts';
import type { Book } from './books.ts';
import { type Changes, contentsOf } from './contents.ts';
import { savedEncounters } from './encounters.ts';
import { monstersIn } from './monsters.ts';
import { attributeShelf, SHELVES } from './shelves.ts';
import { handedOver } from './whole.ts';

const MOST_USERS_NAMED = 5;

/** The place of a problem as a designer knows it, who sees no file. */
function inWords({ path: [key, place] = [], message }: Problem, { monsters }: Rulebook): string {
  if (key === 'baseline') return `The baseline fighter: ${message}`;
  const name = key === 'monsters' ? monsters?.[Number(place)]?.name : place;
  return typeof name === 'string' ? `${name}: ${message}` : message;
}

/** A fault that the rulebook has already, such as an option that is half typed, stops no change. */
function checkAgainst(present: Rulebook, changed: Rulebook): void {
  const faultOf = (rulebook: Rulebook): string | undefined => {
    const read = unlessRefused(() => parseNewRulebook(rulebook, rulesets));
    return read instanceof InputError ? inWords(at(read.problems, 0), rulebook) : undefined;
  };
  const fault = faultOf(changed);
  if (fault && fault !== faultOf(present)) throw new InputError(fault);
}

/** Throws an InputError if the rulebook could not be played with these changes. */
export function checkChanges(book: Book, changes: Changes): void {
  // A monster may have a level that a class is to lose. Those with no attributes are not worth the time.
  const monsters =
    changes.attributes &&
    handedOver(book).monsters?.filter((monster) => attributesNeededBy(monster).length > 0);
  checkAgainst({ ...contentsOf(book), monsters }, { ...contentsOf(book, changes), monsters });
}

/** Gives the name as it is kept. Throws an InputError if it is taken, or an amount could not hold it. */
export function renameWithin(book: Book, kind: NameKind, from: string, given: string): string {
  const to = SHELVES[kind].checkName(book, given, from);
  const renamed = renameIn(contentsOf(book), (its, name) =>
    its === kind && foldName(name) === foldName(from) ? to : name,
  );
  if (kind === 'attributes') checkAgainst(contentsOf(book), renamed);
  return SHELVES[kind].rename(book, from, to);
}

/** A new one, or else the one that was called `former`. Gives its name as it is kept. */
export function saveAttribute(
  book: Book,
  given: string,
  attribute: Attribute,
  former?: string,
): string {
  const name = attributeShelf.checkName(book, given, former);
  checkChanges(book, { attributes: { [former ?? name]: attribute } });
  if (former !== undefined && former !== name) renameWithin(book, 'attributes', former, name);
  void attributeShelf.save(book, [[name, attribute]], former ? 'Edited' : 'Created');
  return name;
}

/** Whatever else in the rulebook names one thing, in words. */
function usersOf(book: Book, kind: NameKind, name: string): string[] {
  const { ruleset, weapons, abilities, baseline, houseRules } = contentsOf(book);
  const others = <Value>(its: NameKind, all: readonly (readonly [string, Value])[]): typeof all =>
    all.filter(([other]) => its !== kind || other !== name);
  const parts: (readonly [string, unknown])[] = [
    ...Object.entries(weapons),
    ...others('abilities', Object.entries(withLibrary(ruleset, abilities))),
    ...others('attributes', attributeShelf.own(book)).map(
      ([other, attribute]) => [`the ${attribute.kind} ${other}`, attribute] as const,
    ),
    ['the house rules', { houseRules }],
    ['the baseline fighter', baseline],
    ...savedEncounters(book).map((one) => [`the encounter ${one.name}`, one.scenario] as const),
    ...monstersIn(book).map((one) => [one.monster.name, one] as const),
  ];
  return parts.flatMap(([user, part]) => (matchName(name, namesIn(part, kind)) ? user : []));
}

/** Throws an InputError if that would leave a name behind which stands for nothing. */
export function deleteFrom(book: Book, kind: NameKind, name: string): void {
  const users = usersOf(book, kind, name);
  if (users.length > 0 && SHELVES[kind].builtIn(book, name) === undefined) {
    const named = listed(users.slice(0, MOST_USERS_NAMED));
    throw new InputError(`${name} is named by ${named}. Take it out there first.`);
  }
  SHELVES[kind].remove(book, name);
}
