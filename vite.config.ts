import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { compress } from './scripts/compress.ts';
import { Licences } from './scripts/licences.ts';
import { yamlAsData } from './scripts/yaml-as-data.ts';

/** The workbook writer zips a large sheet on a worker made from text, which the security policy forbids. */
const zipWithoutWorker: Plugin = {
  name: 'zip-without-worker',
  transform: {
    filter: { id: /write-excel-file\/.*\/zipToArrayBuffer\.js$/ },
    handler: () => ({
      code: "import zip from './zipToArrayBufferSync.js'; export default async (files) => zip(files);",
      map: null,
    }),
  },
};

const offlineApp = VitePWA({
  // The page registers the service worker itself, once it has loaded.
  injectRegister: false,
  manifest: {
    name: 'Quillon',
    short_name: 'Quillon',
    description: 'Play, solve and balance Blood and Stamina, two tabletop combat systems.',
    theme_color: '#1c1719',
    background_color: '#1c1719',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  strategies: 'injectManifest',
  srcDir: 'shell',
  filename: 'sw.ts',
  injectManifest: {
    globPatterns: ['**/*.{html,js,css,woff2,svg}'],
    rollupFormat: 'iife',
    buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
  },
});

// The service worker is built apart from the rest, of Workbox's parts.
const licences = new Licences('node_modules/workbox-core');

export default defineConfig({
  root: 'src/web',
  // Relative addresses let one build be served from any sub-path.
  base: './',
  plugins: [yamlAsData, zipWithoutWorker, licences.write(), offlineApp, compress()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // Nothing is inlined as a data: address, which a strict content security policy would refuse.
    assetsInlineLimit: 0,
  },
  worker: {
    format: 'es',
    plugins: () => [licences.note()],
    // WebKit runs a worker's entry a second time if a file loaded later imports it. So all that
    // such a file could want is kept apart from the entry.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [{ name: 'jobs', tags: ['$initial'], test: (id) => !id.endsWith('.worker.ts') }],
        },
      },
    },
  },
  logLevel: 'warn',
});
