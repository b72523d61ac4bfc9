import { signal } from '@preact/signals';
import { type ComponentChildren, createContext } from 'preact';
import type { View } from '../../core/ruleset.ts';
import type { PickRequest } from '../../match/requests.ts';

/** A few characters to show on an option, such as what it does to the chance to win. */
export const Advice = createContext<(request: PickRequest, option: number) => ComponentChildren>(
  () => null,
);

/** A request, and the fight in which it is put. */
export interface Question {
  readonly fight: View;
  readonly request: PickRequest;
}

/** Set while the dock asks something that the fight will ask next, so that the advice is on that. */
export const askedAhead = signal<Question | null>(null);
