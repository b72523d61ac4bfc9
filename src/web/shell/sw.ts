/**
 * The service worker, which keeps the app for use offline. Each build has a cache of its own. A new
 * build takes over at once, but a page that was already open still gets its own build's files.
 */
import { cacheNames, setCacheNameDetails } from 'workbox-core';
import { getCacheKeyForURL, precacheAndRoute } from 'workbox-precaching';

interface Occasion {
  readonly request: Request;
  readonly data: unknown;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

/** As much of its scope as it uses. TypeScript's own types for it cannot stand beside the page's. */
declare const self: {
  readonly __WB_MANIFEST: { url: string; revision: string | null }[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<unknown[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Occasion) => void): void;
};

const files = self.__WB_MANIFEST;
const { scope } = self.registration;

// The page names its scripts by their contents, so it differs in every build.
const build = files.find(({ url }) => url === 'index.html')?.revision;
setCacheNameDetails({ precache: `precache-${build}` });
precacheAndRoute(files);

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Only a request for something that this build lacks comes this far.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (!request.url.startsWith(`${scope}assets/`)) return;
  event.respondWith(
    caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)),
  );
});

// A page sends the address of its script once it has loaded.
self.addEventListener('message', (event) => {
  const isThisBuild = getCacheKeyForURL(String(event.data)) !== undefined;
  if (isThisBuild) event.waitUntil(dropOtherBuilds());
});

/** They are needed no more if the page that wrote is the only one, and no newer build is coming. */
async function dropOtherBuilds(): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const names = await caches.keys();
  if (pages.length > 1 || self.registration.installing || self.registration.waiting) return;
  const isOurs = (name: string): boolean =>
    name.startsWith('workbox-precache-') && name.endsWith(`-${scope}`);
  const others = names.filter((name) => isOurs(name) && name !== cacheNames.precache);
  await Promise.all(others.map((name) => caches.delete(name)));
}
