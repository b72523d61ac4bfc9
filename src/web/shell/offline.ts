import { notify } from '../kit/notices.tsx';

/** The whole app is fetched for offline use, which must not slow the page that was asked for. */
const AFTER_FIRST_SCREEN_MS = 3000;

/** Keeps the app for use offline. Over plain HTTP there are no service workers, and no need. */
export function keepForOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  if (serviceWorker.controller !== null) {
    serviceWorker.addEventListener('controllerchange', () =>
      notify('Quillon has been updated. Reload when it suits you: nothing is lost.', 'warning'),
    );
  }
  setTimeout(() => {
    serviceWorker.controller?.postMessage(import.meta.url);
    // It fails where storage is blocked, or when already offline. The page works all the same.
    serviceWorker.register('./sw.js').catch(console.warn);
  }, AFTER_FIRST_SCREEN_MS);
}
