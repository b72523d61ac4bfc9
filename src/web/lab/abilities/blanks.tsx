/** The controls that stand in a sentence, each in the place of a few words. */

import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Use } from '../../../combat/abilities/amount-names.ts';
import type { Rule } from '../../../core/ability.ts';
import { at } from '../../../core/lists.ts';
import { same } from '../../../core/same.ts';
import type { Offer, Place } from '../../../lab/abilities/menus.ts';
import { isLegal, without } from '../../../lab/abilities/menus.ts';
import { namesAt } from '../../../lab/abilities/suggestions.ts';
import { IconButton } from '../../kit/button.tsx';
import { useSuggestions } from './suggestions.tsx';

/** What every part of one rule's sentence needs. */
export interface Editing {
  readonly place: Place;
  readonly rule: Rule;
  /** Every ability that may be named. */
  readonly names: readonly string[];
  /** Takes a rule as a file might write it. False, with the reason shown, if it is not legal. */
  change(written: object): boolean;
}

interface WordsProps {
  readonly label: string;
  readonly words: readonly string[];
  readonly shown: string;
  readonly onPick: (words: string, index: number) => void;
}

/** A menu as wide as the words that it shows. The browser's own list opens over them. */
export const Words = ({ label, words, shown, onPick }: WordsProps): JSX.Element => (
  <span class="words">
    <span aria-hidden="true">{shown}</span>
    <select
      aria-label={label}
      value={shown}
      onChange={({ currentTarget: menu }) => {
        const picked = menu.value;
        menu.value = shown;
        onPick(picked, words.indexOf(picked));
      }}
    >
      {!words.includes(shown) && <option disabled>{shown}</option>}
      {words.map((each) => (
        <option key={each}>{each}</option>
      ))}
    </select>
  </span>
);

export function Menu(props: {
  label: string;
  offers: readonly Offer[];
  editing: Editing;
}): JSX.Element {
  const { label, offers, editing } = props;
  // The arrow keys pick every entry on their way, and an entry may have no place for some of the
  // rule. So one pick after another is each made from the rule as it was before the first.
  const run = useRef<{ offers: readonly Offer[]; made: Rule } | null>(null);
  const pick = (_words: string, index: number): void => {
    const picked = at(offers, index);
    const goesOn = offers.some(({ current }) => current) && same(run.current?.made, editing.rule);
    const first = (goesOn && run.current?.offers) || offers;
    const { rule } = first.find(({ key }) => key === picked.key) ?? picked;
    run.current = { offers: first, made: rule };
    editing.change(rule);
  };
  return (
    <Words
      label={label}
      words={offers.map((offer) => offer.label)}
      shown={offers.find(({ current }) => current)?.label ?? `${label}…`}
      onPick={pick}
    />
  );
}

export const PoolMenu = (props: {
  editing: Editing;
  label: string;
  pool: string;
  onPick: (pool: string) => void;
}): JSX.Element => (
  <Words
    label={props.label}
    words={Object.keys(props.editing.place.keys.pools ?? {})}
    shown={props.pool}
    onPick={props.onPick}
  />
);

/** A number if it reads as one, and else the text, for the rule's reader to judge. */
export const asValue = (text: string): number | string =>
  /^\s*-?\d+\s*$/.test(text) ? Number(text) : text;

/** A number, an amount or a word. What is typed stays until the field is left, legal or not. */
export function Blank(props: {
  id?: string;
  placeholder?: string | undefined;
  label: string;
  value: number | string;
  /** Those that it may hold, to suggest. */
  names?: readonly string[];
  /** Whether only a whole number will do, which lets a phone show its number pad. */
  numeric?: boolean;
  onType: (text: string) => boolean;
}): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; legal: boolean } | null>(null);
  const text = typed?.text ?? String(props.value);
  const suggesting = useSuggestions(props.names ?? []);
  return (
    <input
      {...suggesting}
      id={props.id}
      placeholder={props.placeholder}
      class={text.length > 6 ? 'input blank-word long' : 'input blank-word'}
      aria-label={props.label}
      aria-invalid={typed?.legal === false}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      inputMode={props.numeric ? 'numeric' : 'text'}
      style={{ '--letters': Math.min(32, text.length) }}
      value={text}
      onInput={({ currentTarget: { value } }) =>
        setTyped({ text: value, legal: props.onType(value) })
      }
      onBlur={() => {
        if (typed?.legal === false) props.onType(String(props.value));
        setTyped(null);
      }}
    />
  );
}

/** Words that belong together, with a button to take them out if the rule can do without. */
export const Clause = (props: {
  what?: string;
  onRemove?: (() => void) | undefined;
  children: ComponentChildren;
}): JSX.Element => (
  <span class="clause">
    {props.children}
    {props.onRemove && (
      <IconButton icon={X} label={`Remove ${props.what}`} onClick={props.onRemove} />
    )}
  </span>
);

/**
 * The makers of the optional terms of a rule, or of one of its effects, and of the blanks in them.
 * `ruleWith` gives the rule with another part in that one's place.
 */
export function termsOf<Part extends object>(
  { place, rule, change }: Editing,
  part: Part,
  ruleWith: (part: Part) => Rule,
): {
  term(key: keyof Part & string, what: string, words: ComponentChildren): JSX.Element | null;
  blank(key: keyof Part & string, label: string): JSX.Element;
  amount(key: keyof Part & string, label: string, use: Use): JSX.Element;
} {
  return {
    term(key, what, words) {
      if (part[key] === undefined || part[key] === false) return null;
      const less = ruleWith(without(part, key));
      return (
        <Clause what={what} onRemove={isLegal(place, less) ? () => change(less) : undefined}>
          {words}
        </Clause>
      );
    },
    blank(key, label) {
      const numeric = typeof part[key] === 'number';
      const type = (text: string): boolean =>
        change(ruleWith({ ...part, [key]: numeric ? asValue(text) : text }));
      return (
        <Blank label={label} value={String(part[key] ?? '')} numeric={numeric} onType={type} />
      );
    },
    amount: (key, label, use) => (
      <Blank
        label={label}
        value={String(part[key] ?? '')}
        names={namesAt(place, rule, use)}
        onType={(text) => change(ruleWith({ ...part, [key]: text }))}
      />
    ),
  };
}
