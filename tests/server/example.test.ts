import { expect, test } from 'vitest';
import { node } from '../support/cli.ts';
import { serverForFile } from '../support/shared-table.ts';

const server = serverForFile();

test('the example client plays a duel to its end', async () => {
  const { status, stdout } = await node(['--import', 'tsx', 'examples/http-client.ts', server.url]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/Maren: .*\n(Maren|Osk) wins in round \d+\.\n$/),
  ]);
});
