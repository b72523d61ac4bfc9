import { type ComponentChildren, createContext } from 'preact';
import type { PickRequest } from '../../match/requests.ts';

/** A few characters to show on an option, such as what it does to the chance to win. */
export const Advice = createContext<(request: PickRequest, option: number) => ComponentChildren>(
  () => null,
);
