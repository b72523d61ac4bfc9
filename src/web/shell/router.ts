import { type ReadonlySignal, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** What follows the `#`: `#/lab/duel?hp=12` has the section `lab` and the path `['duel']`. */
export interface Route {
  readonly section: string;
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

export interface PageProps {
  readonly route: Route;
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    // A stray percent sign stands for itself.
    return segment;
  }
}

function parseRoute(hash: string): Route {
  const [address = '', ...query] = hash.replace(/^#/, '').split('?');
  const [section = '', ...path] = address.split('/').filter(Boolean).map(decode);
  return { section, path, query: new URLSearchParams(query.join('?')) };
}

const current = signal(parseRoute(location.hash));
addEventListener('hashchange', () => {
  current.value = parseRoute(location.hash);
});

export const route: ReadonlySignal<Route> = current;

/** Goes to an address such as `#/lab`. With `replace`, Back skips the page that is left. */
export function navigate(hash: string, { replace = false } = {}): void {
  if (replace) location.replace(hash);
  else location.hash = hash;
}

/** Names the browser's tab while a page is shown. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Quillon`;
    return () => {
      document.title = 'Quillon';
    };
  }, [title]);
}
