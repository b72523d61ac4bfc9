import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let one build be served from any sub-path.
  base: './',
  // Nothing is inlined as a data: address, which a strict content security policy would refuse.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
  worker: { format: 'es' },
  logLevel: 'warn',
});
