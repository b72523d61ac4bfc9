import { holdingsOf } from './holdings.ts';
import type { AbilityState, Blow, Facts, Holdings, WithAbilities } from './state.ts';
import { type Summary, summaryOf } from './summary.ts';

/** All that abilities add to a state's future, with no HP and no round number: '' for nothing. */
export function abilityKey({ abilities, fighters }: WithAbilities): string {
  if (abilities === undefined) return '';
  let key = '';
  fighters.forEach((fighter, place) => {
    const own = holdingsKey(holdingsOf(fighter));
    if (own !== '') key += `${place}${own}`;
  });
  return key + workKey(abilities);
}

const holdingsKeys = new WeakMap<Holdings, string>();

function holdingsKey(holdings: Holdings): string {
  const { conditions, counts, guards } = holdings;
  if (conditions.length + counts.length + guards.length === 0) return '';
  const key =
    holdingsKeys.get(holdings) ??
    JSON.stringify([
      conditions.map(({ name, rounds, until, giver }) => [name, rounds, until, giver]),
      counts.map(({ ability, rule, used, held }) => [ability, rule, used, held]),
      guards,
    ]);
  holdingsKeys.set(holdings, key);
  return key;
}

const blowKeys = new WeakMap<Blow, string>();

function workKey({ book, queue, blow, declared, ...work }: AbilityState): string {
  const summary = summaryOf(book);
  // The next attack adds one to the chain.
  const chain = Math.min(work.chain, summary.chain - 1);
  let key = chain > 0 ? `c${chain}` : '';
  if (work.fromHiding && summary.tests.has('hidden')) key += 'h';
  if (declared !== null) key += `d${JSON.stringify(declared.ability)}`;
  if (blow !== null) {
    // A declared defense opens a blow, which every pair of secret amounts then shares.
    const text = blowKeys.get(blow) ?? `b${JSON.stringify(blowKey(blow, summary))}`;
    blowKeys.set(blow, text);
    key += text;
  }
  if (queue.length === 0) return key;
  const refund = summary.effects.has('stamina') ? work.refund : null;
  return `${key}q${JSON.stringify([queue.map(Object.values), refund, work.nextHolder])}`;
}

const blowKey = ({ changes, ...blow }: Blow, summary: Summary): unknown[] => [
  blow.attacker,
  blow.target,
  blow.weapon,
  blow.base + changes.attack,
  changes.pierce,
  changes.atLeast,
  changes.defense,
  changes.damage,
  factsKey(blow.facts, summary),
  blow.waiting.map(Object.values),
];

/** What the rules in play can tell of a face: '' if none tests one. */
export const faceKey = (face: number | undefined, { faces }: Summary): string =>
  faces.map((listed) => Number(face !== undefined && listed.includes(face))).join('');

/** What the rules in play can tell of a blow's dice and making. Its weapon gives the rest. */
export function factsKey(facts: Facts, summary: Summary): string {
  const { tests } = summary;
  return [
    faceKey(facts.face, summary),
    tests.has('doubles') && facts.doubles ? 'd' : '',
    tests.has('hidden') && facts.hidden ? 'h' : '',
    tests.has('margin') ? `m${facts.margin ?? ''}` : '',
  ].join('');
}

/** Whether a fighter's greatest HP can matter to what happens. */
export function readsMaxHp({ abilities }: WithAbilities): boolean {
  if (abilities === undefined) return false;
  const { tests, effects } = summaryOf(abilities.book);
  return effects.has('heal') || tests.has('bloodied') || tests.has('foe-bloodied');
}

/** Whether somebody's HP is still to be rolled. */
export const awaitsHp = ({ abilities }: WithAbilities): boolean =>
  abilities?.queue.some(({ kind }) => kind === 'hp') ?? false;
