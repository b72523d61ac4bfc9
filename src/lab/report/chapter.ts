import type { Finding, FindingKind } from './findings.ts';

/** A finding, with how much it matters beside others that are as grave: about 0.1 to 1. */
export interface Found extends Finding {
  readonly weight: number;
}

/** What one part of the report has to say. */
export interface Chapter {
  readonly findings?: readonly Found[];
  readonly notes?: readonly Found[];
  /** False stands for a sentence that does not apply. */
  readonly untried?: readonly (string | false)[];
}

type Draft = Omit<Found, 'id' | 'text'> & {
  /** What follows the headline, from after its colon to the last full stop. */
  readonly detail: string;
  /** What tells it from others of its kind, if `about` would not, or may change. */
  readonly subject?: string;
};

export function found({ detail, subject, ...draft }: Draft): Found {
  const { kind, about, headline } = draft;
  return { id: idOf(kind, subject ?? about.join(' + ')), text: `${headline}: ${detail}`, ...draft };
}

export const idOf = (kind: FindingKind, subject: string): string => `${kind}: ${subject}`;

/** The first few of a long list, and how many more there are. */
export const someOf = (items: readonly string[], most = 8): string[] =>
  items.length > most
    ? [...items.slice(0, most - 1), `${items.length - most + 1} more`]
    : [...items];
