/** Each layer may import only the layers before it. */
const layers = [
  'core',
  'abilities',
  'rulesets',
  'content',
  'match',
  'campaign',
  'solve',
  'bots',
  'lab',
  'protocol',
  'server',
  'web',
  'cli',
];
const tests = '\\.test\\.ts$';

module.exports = {
  forbidden: [
    ...layers.slice(0, -1).map((layer, index) => ({
      name: `${layer}-imports-earlier-layers-only`,
      severity: 'error',
      from: { path: `^src/${layer}/`, pathNot: tests },
      to: { path: `^src/(${layers.slice(index + 1).join('|')})/` },
    })),
    {
      name: 'web-never-imports-server',
      severity: 'error',
      from: { path: '^src/web/' },
      to: { path: '^src/server/' },
    },
    {
      name: 'node-built-ins-stay-in-server-and-cli',
      severity: 'error',
      from: { path: '^src/', pathNot: ['^src/(server|cli)/', tests] },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'no-cycles', severity: 'error', from: { path: '^src/' }, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
