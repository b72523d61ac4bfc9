import type { Command } from 'commander';
import { InputError } from '../core/errors.ts';
import { shortened } from '../core/wording.ts';
import type { FightRecord } from '../match/record.ts';
import { gmLinkOf } from '../protocol/gm-link.ts';
import { parseJoinCode } from '../protocol/join-code.ts';
import type { Queries } from '../server/sqlite/queries.ts';
import { drawToken, hashToken } from '../server/tokens.ts';
import { dataFlag, dataFolder } from './data-folder.ts';
import { example, jsonFlag } from './flags.ts';
import { columns, print, printJson } from './output.ts';
import { USUAL_PORT } from './serve.ts';

const WIDEST_TITLE = 50;

interface Flags {
  readonly data?: string;
  readonly json?: boolean;
}

export function tablesCommand(program: Command): void {
  const tables = program
    .command('tables')
    .description('list the shared tables, or give one a new pass, even while the server runs')
    .configureHelp({ showGlobalOptions: true })
    .addOption(dataFlag())
    .addOption(jsonFlag())
    .addHelpText('after', example('quillon tables', 'quillon tables pass 7KQ4XD'))
    .action(list);
  tables
    .command('pass')
    .description("print a new game master's link for a table, and end the old one")
    .argument('<code>', "the table's join code")
    .action((code: string) => renewPass(code, tables.opts()));
}

async function inFolder<T>(flags: Flags, work: (queries: Queries) => T): Promise<T> {
  const { withQueries } = await import('../server/sqlite/outside.ts');
  return withQueries(dataFolder(flags), work);
}

/** The host may be a player, so nobody who is hidden is named. */
function titleOf(heading: string): string {
  const { scenario }: FightRecord = JSON.parse(heading);
  return scenario.fighters.flatMap(({ name, hidden }) => (hidden ? [] : name)).join(', ');
}

async function list(flags: Flags): Promise<void> {
  const { logFromEntries } = await import('../server/archive.ts');
  const stored = await inFolder(flags, (queries) =>
    queries.tables().map((table) => ({ ...table, entries: queries.campaign(table.id) })),
  );
  const tables = await Promise.all(
    stored.map(async ({ heading, entries, changedAt, ...table }) => ({
      ...table,
      title: (await logFromEntries(entries)).log?.campaign.name || titleOf(heading),
      changedAt: new Date(changedAt).toISOString(),
    })),
  );
  if (flags.json) return printJson({ tables });
  if (tables.length === 0) return print(`There are no tables in ${dataFolder(flags)}.`);
  const rows = tables.map(({ code, title, fights, changedAt }) => [
    code,
    shortened(title, WIDEST_TITLE),
    fights,
    changedAt.slice(0, 10),
  ]);
  print(columns([['Code', 'Table', 'Fights', 'Last changed'], ...rows]));
}

async function renewPass(code: string, flags: Flags): Promise<void> {
  const gmToken = drawToken();
  const pass = await inFolder(flags, (queries) => {
    const id = queries.tableWithCode(parseJoinCode(code));
    if (id === null) {
      const message = `No table has the code "${code}". "quillon tables" lists them.`;
      throw new InputError([{ place: dataFolder(flags), message }]);
    }
    queries.write([{ id, gmTokenHash: hashToken(gmToken) }]);
    const address = queries.address() ?? `http://localhost:${USUAL_PORT}`;
    return { id, gmToken, link: `${address}/${gmLinkOf(id, gmToken)}` };
  });
  if (flags.json) printJson(pass);
  else print(`Whoever opens this runs the table. The old link is ended.\n${pass.link}`);
}
