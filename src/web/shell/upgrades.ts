/**
 * Over plain HTTP no service worker keeps a page's files, so an upgrade of the server takes away
 * those that an open page has yet to load.
 */

/** Puts words that a person can act on in place of the browser's own. */
export function explainFailedLoads(): void {
  addEventListener('vite:preloadError', ({ payload }) => {
    payload.message =
      'Part of Quillon did not load. It may have been updated: check the connection, then reload.';
  });
}

const scriptOf = (page: Document): string | null | undefined =>
  page.querySelector('script[type=module]')?.getAttribute('src');

/** Whether a reload would bring another build than the one that is running. */
export async function isOutdated(): Promise<boolean> {
  try {
    const response = await fetch(location.href, { cache: 'no-cache' });
    const script = scriptOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
    return response.ok && typeof script === 'string' && script !== scriptOf(document);
  } catch {
    return false;
  }
}
