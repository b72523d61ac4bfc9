import { defineConfig, type UserConfig } from 'tsdown';
import { Licences } from './scripts/licences.ts';

const shared: UserConfig = {
  fixedExtension: false,
  // The Table is built into dist/web by Vite.
  clean: ['dist/*', '!dist/web'],
  checks: { pluginTimings: false },
  logLevel: 'warn',
};

/** What every command loads. As their own hundreds of files, they would be most of its start-up. */
const BUNDLED = [/^(commander|yaml|zod|isutf8|fastest-levenshtein|@exodus\/bytes)(\/|$)/];

export default defineConfig([
  {
    ...shared,
    entry: 'src/{index,kit}.ts',
    unbundle: true,
    // Otherwise an inferred union is ordered by which file happened to be read first.
    dts: { compilerOptions: { stableTypeOrdering: true } },
  },
  {
    ...shared,
    entry: { quillon: 'src/index.ts' },
    outDir: 'dist/browser',
    platform: 'browser',
    outputOptions: { codeSplitting: false },
    minify: true,
    deps: { alwaysBundle: [/./], onlyBundle: false },
    plugins: [new Licences().write()],
    dts: false,
  },
  {
    ...shared,
    entry: ['src/cli/main.ts', 'src/{cli,server}/**/*.{worker,hooks}.ts'],
    outDir: 'dist/cli',
    outputOptions: {
      // All in one folder, so that a worker is beside its caller here as it is in the source.
      entryFileNames: ({ name }) => `${name.split('/').at(-1)}.js`,
      codeSplitting: {
        groups: [
          // Every command and worker needs these, and each file more costs a millisecond or two.
          { name: 'rules', test: /[\\/]src[\\/](core|combat|rulesets)[\\/]/ },
        ],
      },
    },
    // Names are kept, for the sake of stack traces.
    minify: { compress: false, mangle: false },
    deps: { alwaysBundle: BUNDLED, onlyBundle: BUNDLED },
    plugins: [new Licences().write()],
    dts: false,
  },
]);
