import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let one build be served from any sub-path.
  base: './',
  build: { outDir: '../../dist/web', emptyOutDir: true },
  worker: { format: 'es' },
  logLevel: 'warn',
});
