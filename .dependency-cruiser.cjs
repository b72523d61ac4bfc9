/** Each layer may import only the layers before it. */
const layers = [
  'core',
  'solve',
  'combat',
  'rulesets',
  'content',
  'match',
  'campaign',
  'bots',
  'lab',
  'protocol',
  'server',
  'web',
  'cli',
];
const tests = '\\.test\\.ts$';

const games = '/(blood|stamina)/';
/** These hand the games in to everything else. */
const registries = [
  '^src/index\\.ts$',
  '^src/rulesets/(index|starter-monsters)\\.ts$',
  '^src/content/monsters/conversions\\.ts$',
  '^src/content/tables/(armory|layouts)\\.ts$',
  '^src/content/tables/print/rules-sheet\\.ts$',
  '^src/lab/workbench/games\\.ts$',
  '^src/lab/charts/best-play\\.ts$',
  '^src/web/guide/how-to-play\\.tsx$',
  '^src/web/table/skins\\.ts$',
];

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
    {
      name: 'only-registries-import-a-game',
      severity: 'error',
      from: { path: '^src/', pathNot: [games, tests, ...registries] },
      to: { path: `^src/.*${games}` },
    },
    { name: 'no-cycles', severity: 'error', from: { path: '^src/' }, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
