/** A campaign, or a fight being built, has a copy of its rulebook's rules. This finds what is newer. */

import { describeAbility } from '../combat/abilities/sentences.ts';
import {
  numbersIn,
  phrasesOf,
  rowsOf,
  usualOptions,
  type Values,
  valueIn,
} from '../core/described.ts';
import { foldName, matchName } from '../core/names.ts';
import { same } from '../core/same.ts';
import { listed } from '../core/wording.ts';
import { builtIn, descriptionFor } from '../rulesets/index.ts';
import { describeAttribute, traitsInWords } from './attribute-words.ts';
import { attributesIn, parseAttributes, withAttributes } from './attributes.ts';
import { type Banded, bandedIn, bandingFor } from './bands.ts';
import { definitionsIn, type NameKind, namesIn, renameIn } from './references.ts';
import { overlaid, type Rulebook, scenarioOf } from './rulebook.ts';
import { parseRules, reachedFrom, withLibrary } from './tables/abilities.ts';
import { parseTable } from './tables/armory.ts';
import { detailsInWords } from './tables/print/abilities.ts';

/** Its other keys hold its fighters. */
export interface Copy {
  readonly options: Values;
  readonly houseRules?: readonly string[] | undefined;
  readonly weapons: Values;
  readonly abilities?: Values | undefined;
  readonly stats?: Values | undefined;
  readonly pools?: Values | undefined;
  readonly classes?: Values | undefined;
  readonly baseline?: Values | undefined;
  readonly frontage?: number | undefined;
}

/** A rulebook, with the present name of each thing in it by the one that a copy has, folded. */
export interface Original extends Rulebook {
  readonly renames: Readonly<Record<NameKind, ReadonlyMap<string, string>>>;
}

/** Gathers what a rulebook has to tell. What it said when it was last `seen` is not told again. */
class News {
  readonly sentences: string[] = [];
  readonly seen: Record<string, unknown>;

  constructor(seen: Values) {
    this.seen = { ...seen };
  }

  /** Whether to take the rulebook's `value`. It has a `sentence` if the copy differs. */
  tell(key: string, value: unknown, sentence: string | false): boolean {
    const isKnown = key in this.seen && same(this.seen[key], value);
    this.seen[key] = value;
    if (sentence === false || isKnown) return false;
    this.sentences.push(sentence);
    return true;
  }
}

/** All at once, since one thing may have taken the name that another had. */
function withNewNames<Holder extends Copy>(book: Original, copy: Holder, news: News): Holder {
  const takenOf = (kind: NameKind): Map<string, string> => {
    const nameOf = (old: string): string => book.renames[kind].get(foldName(old)) ?? old;
    const defined = definitionsIn(copy, kind).map(([name]) => name);
    const renamed = defined.filter((old) => {
      const name = nameOf(old);
      const isFree = defined.every(
        (other) => other === old || foldName(nameOf(other)) !== foldName(name),
      );
      return (
        name !== old &&
        isFree &&
        news.tell(`name in ${kind}: ${old}`, name, `${old} is now called ${name}.`)
      );
    });
    return new Map(renamed.map((old) => [foldName(old), nameOf(old)]));
  };
  const taken = {
    weapons: takenOf('weapons'),
    abilities: takenOf('abilities'),
    attributes: takenOf('attributes'),
  };
  return renameIn(copy, (kind, name) => taken[kind].get(foldName(name)) ?? name);
}

function withNewRules<Holder extends Copy>(book: Original, copy: Holder, news: News): Holder {
  const { options: newest, houseRules = [] } = book;
  const usual = usualOptions(builtIn(book.ruleset));
  // Bands are only the way in which weapons are written down, and change along with those.
  const fields = descriptionFor(book.ruleset).options.filter(({ key }) => key !== 'bands');
  const options = fields.flatMap((field) => {
    const { key, label } = field;
    const [old, value] = [{ ...usual, ...copy.options }[key], { ...usual, ...newest }[key]];
    const sentence = `${label}: ${listed(phrasesOf(field, value)) || 'no longer'}.`;
    return news.tell(`option: ${key}`, value, !same(old, value) && sentence) ? [[key, value]] : [];
  });
  const sentence = `House rules: ${listed(houseRules) || 'none'}.`;
  const differs = !same(houseRules, copy.houseRules ?? []);
  return {
    ...copy,
    options: { ...copy.options, ...Object.fromEntries(options) },
    ...(news.tell('house rules', houseRules, differs && sentence) && { houseRules }),
  };
}

function withNewBaseline<Holder extends Copy>(book: Original, copy: Holder, news: News): Holder {
  const { baseline = {} } = book;
  const sentence = `The baseline fighter: ${listed(traitsInWords(baseline)) || 'as usual'}.`;
  const differs = !same(baseline, copy.baseline ?? {});
  return news.tell('baseline', baseline, differs && sentence) ? { ...copy, baseline } : copy;
}

function withNewFrontage<Holder extends Copy>(book: Original, copy: Holder, news: News): Holder {
  const { frontage } = book;
  const sentence = frontage !== copy.frontage && `Frontage: ${frontage ?? 'no limit'}.`;
  return news.tell('frontage', frontage ?? null, sentence) ? { ...copy, frontage } : copy;
}

/** Takes each attribute that differs, and any that the copy names and lacks. With `all`, every new one. */
const withNewAttributes =
  (all: boolean) =>
  <Holder extends Copy>(book: Original, copy: Holder, news: News): Holder => {
    const own = parseAttributes(book.ruleset, copy);
    const named = namesIn(copy, 'attributes');
    const changed = Object.entries(attributesIn(book)).filter(([name, attribute]) => {
      const old = own[matchName(name, Object.keys(own)) ?? ''];
      const title = old ? name : `${name} is a new ${attribute.kind}`;
      const sentence = `${title}: ${describeAttribute(book.ruleset, attribute)}`;
      const isNews =
        (all || old !== undefined) &&
        news.tell(`attribute: ${name}`, attribute, !same(old, attribute) && sentence);
      return isNews || (old === undefined && matchName(name, named) !== undefined);
    });
    if (changed.length === 0) return copy;
    const spelt = changed.map(([name, it]) => [matchName(name, Object.keys(own)) ?? name, it]);
    return withAttributes(copy, { ...own, ...Object.fromEntries(spelt) });
  };

function changeInWords({ ruleset }: Original, before: Banded, after: Banded): string {
  const banding = bandingFor(ruleset);
  const bands = banding.splitFor(before.bands ?? [], [after]);
  const old = banding.onBands(before, bands) ?? before.table;
  const table = banding.onBands(after, bands) ?? after.table;
  const rows = rowsOf(descriptionFor(ruleset), table).flatMap(({ key, label }) => {
    const [from, to] = [numbersIn(old, key).join(' '), numbersIn(table, key).join(' ')];
    return from === to ? [] : `${label} ${from || 'none'} becomes ${to}.`;
  });
  const details = detailsInWords(table);
  const isAlike = details === detailsInWords(old);
  return [...rows, ...(isAlike ? [] : [details || 'It is now a plain table.'])].join(' ');
}

const fightersOf = (copy: Copy): object => ({ ...copy, weapons: undefined, abilities: undefined });

/** The tables of the weapons that the copy's fighters carry. */
function carriedIn({ ruleset }: Original, copy: Copy): [string, unknown][] {
  const carried = namesIn(fightersOf(copy), 'weapons');
  return Object.entries(overlaid(builtIn(ruleset).schema.starterWeapons, copy.weapons)).filter(
    ([name]) => matchName(name, carried),
  );
}

function withNewWeapons<Holder extends Copy>(book: Original, copy: Holder, news: News): Holder {
  const { ruleset, weapons: newer = {} } = book;
  const banding = bandingFor(ruleset);
  const changed = carriedIn(book, copy).flatMap(([name, table]) => {
    const saved = newer[matchName(name, Object.keys(newer)) ?? ''];
    if (!saved) return [];
    const old = banding.banded(parseTable(ruleset, table), banding.inOptions(copy.options));
    const newest = bandedIn(banding, saved, banding.inOptions(book.options));
    const sentence = !banding.same(newest, old) && `${name}: ${changeInWords(book, old, newest)}`;
    return news.tell(`weapon: ${name}`, newest, sentence) ? [[name, newest] as const] : [];
  });
  // One that the copy lacks comes along with whatever now names it.
  const known = Object.keys({ ...builtIn(ruleset).schema.starterWeapons, ...copy.weapons });
  const named = namesIn(fightersOf(copy), 'weapons').filter((name) => !matchName(name, known));
  const lacking = Object.entries(newer)
    .filter(([name]) => matchName(name, named))
    .map(
      ([name, saved]) => [name, bandedIn(banding, saved, banding.inOptions(book.options))] as const,
    );
  if (changed.length + lacking.length === 0) return copy;
  const weapons = Object.fromEntries(
    [...changed, ...lacking].map(([name, { table, bands }]) => [
      name,
      { ...table, ...(bands && { bands }) },
    ]),
  );
  const kept = Object.entries(copy.weapons).filter(([name]) => !Object.hasOwn(weapons, name));
  // If a newer table needs the bands split, every other weapon moves to those too.
  const offered = Object.keys({ ...builtIn(ruleset).schema.starterWeapons, ...weapons });
  const fight = scenarioOf(
    { ruleset, weapons },
    { options: copy.options, weapons: Object.fromEntries(kept) },
    offered,
  );
  return { ...copy, options: Object(fight.options), weapons: Object(fight.weapons) };
}

function withNewAbilities<Holder extends Copy>(book: Original, copy: Holder, news: News): Holder {
  const { ruleset, abilities = {} } = book;
  const own = Object.entries(copy.abilities ?? {}).map(([name, rules]) => [
    name,
    parseRules(ruleset, rules),
  ]);
  const known = withLibrary(ruleset, Object.fromEntries(own));
  const used = namesIn([fightersOf(copy), carriedIn(book, copy)], 'abilities');
  const changed = Object.entries(reachedFrom(used, overlaid(known, abilities))).filter(
    ([name, rules]) => {
      const old = valueIn(known, matchName(name, Object.keys(known)) ?? '');
      // One that the copy lacks comes along with whatever now names it.
      if (old === undefined) return true;
      const differs = !same(parseRules(ruleset, old), parseRules(ruleset, rules));
      return (
        Object.hasOwn(abilities, name) &&
        news.tell(`ability: ${name}`, rules, differs && `${name}: ${describeAbility(rules)}`)
      );
    },
  );
  if (changed.length === 0) return copy;
  return { ...copy, abilities: overlaid(copy.abilities, Object.fromEntries(changed)) };
}

export interface Update<Holder> {
  /** A sentence for each thing that would change. */
  readonly changes: readonly string[];
  /** With every change made. */
  readonly copy: Holder;
  /** To give back next time, so that only what the rulebook changes from now on is news. */
  readonly seen: Values;
}

/** What a rulebook has newer than a copy, of what is in use, and with `rules` of all else. */
export function newerThan<Holder extends Copy>(
  book: Original,
  given: Holder,
  {
    seen = {},
    rules = false,
  }: { readonly seen?: Values | undefined; readonly rules?: boolean } = {},
): Update<Holder> {
  const news = new News(seen);
  const after = (steps: readonly (typeof withNewNames)[], start: Holder): Holder =>
    steps.reduce((before, step) => step(book, before, news), start);
  // Whatever is taken may name more, as a class names an ability, and that a pool.
  const completed = (start: Holder): Holder => {
    const next = after([withNewAttributes(rules), withNewWeapons, withNewAbilities], start);
    return same(next, start) ? next : completed(next);
  };
  const copy = completed(
    after(
      [withNewNames, ...(rules ? [withNewRules, withNewBaseline, withNewFrontage] : [])],
      given,
    ),
  );
  return { changes: news.sentences, copy, seen: news.seen };
}
