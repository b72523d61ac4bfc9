import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expect, test } from 'vitest';
import { root, scratchFolder } from './support/cli.ts';

/** Every export of an entry point, and every type that those mention, as the build declares them. */
function report(entry) {
  const folder = scratchFolder();
  const declarations = join(root, `dist/${entry}.d.ts`);
  const silent = { default: { logLevel: 'none' } };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(root, 'package.json'),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: declarations,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: 'nodenext', target: 'es2023', types: [], skipLibCheck: true },
          files: [declarations],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: entry,
        reportFolder: folder,
        reportTempFolder: folder,
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => {
      message.handled = true;
    },
  });
  const text = readFileSync(join(folder, `${entry}.api.md`), 'utf8');
  return text.replace(/^ *\/\/ (@public|\(undocumented\)|\(No @).*\n/gm, '');
}

test.each(['index', 'kit'])(
  'the report of dist/%s.js is up to date (`npm test -- api-report --update` rewrites it)',
  async (entry) => {
    await expect(report(entry)).toMatchFileSnapshot(`../docs/api/${entry}.md`);
  },
);
