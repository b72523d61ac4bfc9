import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['src/{index,kit}.ts', 'src/cli/main.ts', 'src/{cli,server}/**/*.worker.ts'],
  // One output file a source file, so that a worker's URL is the same relative path in both.
  unbundle: true,
  fixedExtension: false,
  dts: true,
  // The Table is built into dist/web by Vite.
  clean: ['dist/*', '!dist/web'],
  checks: { pluginTimings: false },
  logLevel: 'warn',
});
