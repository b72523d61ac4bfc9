import { signal } from '@preact/signals';
import type { JSX } from 'preact';

/** A dialog over whatever page is open, for work that must ask something before it can go on. */
export const interruption = signal<JSX.Element | null>(null);
