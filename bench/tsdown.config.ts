import { defineConfig } from 'tsdown';

// The benchmark runs code that is built as the product is: a loader such as tsx slows closures.
export default defineConfig({
  cwd: `${import.meta.dirname}/..`,
  entry: ['bench/**/*.ts', '!bench/tsdown.config.ts', 'src/{cli,server}/**/*.worker.ts'],
  root: '.',
  outDir: 'build',
  unbundle: true,
  fixedExtension: false,
  dts: false,
  deps: { skipNodeModulesBundle: true },
});
