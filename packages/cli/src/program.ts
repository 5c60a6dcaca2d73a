// Declares every command. Only commander is imported here, and a command's code is loaded when it runs.

import { Command, CommanderError, Option } from 'commander';
import {
  collect,
  parseCount,
  parseLedger,
  parseOut,
  parsePort,
  parseRoles,
  parseStart,
  withConfigFlags,
  withInterfaceFlags,
  withLedgersFlag,
} from './config/flags.js';
import { version } from './version.js';

const examples = `
Examples:
  starwake start                                   Try it on a simulated network
  starwake start --network testnet --contract C…   Follow a real contract
  starwake help sync                               See the options of a command`;

function lazily<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => Promise<void>>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load())(...args);
}

function addInit(program: Command): void {
  const command = program
    .command('init')
    .summary('write a config, with the plugins that fit your contracts')
    .description(
      'Asks for what the flags leave open, looks at the interface and recent events of each contract, and writes a commented indexer.config.ts.',
    )
    .option('-y, --yes', 'ask nothing, and take the suggested plugins');
  withConfigFlags(withLedgersFlag(command)).action(
    lazily(async () => (await import('./authoring/init/write-config.js')).writeConfig),
  );
}

function addStart(program: Command): void {
  const command = program
    .command('start')
    .summary('follow the chain and serve the API')
    .description(
      'Follows the chain and serves the API. With nothing configured, it follows a simulated network.',
    )
    .option('--role <role>', 'run one part: ingest, api or worker; repeatable (default: all)', parseRoles);
  withConfigFlags(command).action(lazily(async () => (await import('./commands/start.js')).start));
}

function addSync(program: Command): void {
  const command = program
    .command('sync')
    .summary('index up to a ledger, then exit')
    .description(
      'Indexes, lets every plugin catch up, and exits. The exit code is 1 if anything is left undone.',
    )
    .option(
      '--from <ledger>',
      'the first ledger to hold, "oldest" or "latest" (default: startLedger)',
      parseStart,
    )
    .option('--to <ledger>', "the last ledger to index (default: the source's present end)", parseLedger);
  withConfigFlags(command).action(lazily(async () => (await import('./commands/sync.js')).sync));
}

function addServe(program: Command): void {
  const command = program
    .command('serve')
    .summary('serve an existing database')
    .description('Serves the API over an existing database. It indexes nothing, and needs no source.');
  withConfigFlags(command).action(lazily(async () => (await import('./commands/serve.js')).serve));
}

function addStatus(program: Command): void {
  const command = program
    .command('status')
    .summary("show the cursor, lag, gaps and each plugin's state")
    .description("Shows the cursor, the lag, the ranges held, the gaps and each plugin's state.")
    .option('--json', 'print JSON');
  withConfigFlags(command).action(lazily(async () => (await import('./commands/status.js')).status));
}

function addPlan(program: Command): void {
  const command = program
    .command('plan')
    .summary('show what this config would migrate, rebuild or fetch')
    .description('Shows what the next start or sync would migrate, rebuild or fetch. It writes nothing.')
    .option('--json', 'print JSON');
  withConfigFlags(command).action(lazily(async () => (await import('./commands/plan.js')).plan));
}

function addBackfill(program: Command): void {
  const command = program
    .command('backfill')
    .summary('queue past ledgers for workers to fetch')
    .description(
      'Queues the ledgers that the log lacks, for any number of workers, and exits. It needs Postgres.',
    )
    .requiredOption('--from <ledger>', 'the first ledger to fetch', parseLedger)
    .requiredOption('--to <ledger>', 'the last ledger to fetch', parseLedger)
    .option(
      '--range-size <ledgers>',
      'how many ledgers a worker takes at a time',
      parseCount(10_000_000),
      10_000,
    )
    .option('--timeout <seconds>', "when a silent worker's range goes to another", parseCount(3600), 120);
  withConfigFlags(command).action(lazily(async () => (await import('./commands/backfill.js')).backfill));
}

function addVerify(program: Command): void {
  const command = program
    .command('verify')
    .summary('compare the stored events with a source')
    .description(
      'Compares the stored events with the source. The exit code is 1 if they differ, or if some could not be compared.',
    )
    .option('--from <ledger>', 'the first ledger to compare (default: the first that is held)', parseLedger)
    .option('--to <ledger>', 'the last ledger to compare (default: the cursor)', parseLedger)
    .option('--repair', 'correct the log in place, and rebuild the plugins affected');
  withConfigFlags(command).action(lazily(async () => (await import('./commands/verify.js')).verify));
}

function addRebuild(program: Command): void {
  const command = program
    .command('rebuild')
    .summary("recompute a plugin's tables from the log")
    .description(
      "Recomputes a plugin's tables from the stored events, with no source. The old rows are served until " +
        'the new ones replace them. A running indexer is handed the request.',
    )
    .argument('<plugin>', 'the name of a configured plugin')
    .option('--partial', 'accept a log that has gaps or was pruned, and so fewer rows');
  withConfigFlags(command).action(lazily(async () => (await import('./commands/rebuild.js')).rebuild));
}

function addExport(program: Command): void {
  const command = program
    .command('export')
    .summary("write a plugin's table as Parquet")
    .description("Writes a plugin's table, as of one commit, to a Parquet file with exact amounts.")
    .argument('<table>', 'the name of a table')
    .option('-o, --out <file>', 'where to write (default: <table>.parquet)');
  withConfigFlags(command).action(lazily(async () => (await import('./commands/export.js')).exportTable));
}

function addDrop(program: Command): void {
  const command = program
    .command('drop')
    .summary('remove the tables of a plugin that is no longer configured')
    .description(
      'Removes the tables and cursor of a plugin that is no longer configured, durable tables included. ' +
        'The stored events stay.',
    )
    .argument('<plugin>', 'its name, as "starwake status" shows it')
    .option('-y, --yes', 'do not ask for confirmation');
  withConfigFlags(command).action(lazily(async () => (await import('./commands/drop.js')).drop));
}

function addAddresses(program: Command): void {
  const group = program.command('addresses').summary('follow more addresses, without a restart');
  const add = group
    .command('add')
    .summary('follow addresses from the next ledger on')
    .description(
      'Adds to the "addresses" of the config, for every ledger that is indexed from now on. For their past too, list them in the config.',
    )
    .argument('[address...]', 'accounts or contracts')
    .option('--file <file>', 'a text file of them, between line breaks, spaces or commas');
  withConfigFlags(add).action(lazily(async () => (await import('./commands/addresses.js')).add));
  const list = group.command('list').summary('show the added addresses, each with its first ledger');
  withConfigFlags(list).action(lazily(async () => (await import('./commands/addresses.js')).list));
}

function addCreatePlugin(program: Command): void {
  const command = program
    .command('create-plugin')
    .summary('write a plugin package for a contract')
    .description(
      'Writes a package with a typed handler, a table and a test for each event of a contract. Events that it does not declare are inferred from recent ones. A contract with no events gets a table for the calls of each function.',
    )
    .argument('<name>', 'of the plugin and its new folder')
    .option('--calls', 'index its calls too, even if it has events')
    .option('--link', 'depend on this copy of Starwake (default, unless it came from the registry)')
    .option('--no-link', "depend on the registry's");
  withInterfaceFlags(command).action(
    lazily(async () => (await import('./authoring/scaffold/create-package.js')).createPackage),
  );
}

function addCodegen(program: Command): void {
  const command = program
    .command('codegen')
    .summary("write types for a contract's events and calls, or for the API")
    .description(
      'Writes typed subscriptions to events and calls, and typed reads, for a contract: from its Wasm, its interface or the chain. Versions that earlier runs have seen are kept, as unions.',
    )
    .option('-o, --out <file>', 'where to write (default: contract.gen.ts, in src/ if that exists)', parseOut)
    .option('--fresh', 'forget the versions and shapes of earlier runs');
  const client = new Option(
    '--client [url]',
    "write api.gen.ts instead: the types of this config's API, or of a running one",
  );
  withInterfaceFlags(command.addOption(client.conflicts(['wasm', 'ledgers', 'fresh']))).action(
    async (options: { client?: string | true }) =>
      options.client
        ? (await import('./commands/codegen-client.js')).codegenClient({ ...options, client: options.client })
        : (await import('./commands/codegen.js')).codegen(options as object),
  );
}

function addSimulate(program: Command): void {
  program
    .command('simulate')
    .summary('serve the simulated network as a Stellar RPC')
    .description("Serves the demo's simulated network as a Stellar RPC, to try other commands on offline.")
    .option('--port <number>', 'where it listens; 0 takes a free one', parsePort, 8000)
    .action(lazily(async () => (await import('./commands/simulate.js')).simulate));
}

function addPlugins(program: Command): void {
  const command = program
    .command('plugins')
    .summary('list plugins, with their options, tables and routes')
    .description(
      'Lists the enabled, installed and built-in plugins, with their options, tables, routes and commands. ' +
        'It loads each: a plugin is trusted code, with all the rights of this process.',
    )
    .argument('[name]', 'show this plugin alone')
    .option('--json', 'print JSON');
  withConfigFlags(command).action(lazily(async () => (await import('./commands/plugins.js')).plugins));
}

function addDev(program: Command): void {
  const command = program
    .command('dev')
    .summary('start, and rebuild a plugin whenever it is saved')
    .description(
      'Follows the chain and serves the API, and watches the config and your plugins. A saved plugin is ' +
        'rebuilt from the stored events while the API stays up.',
    );
  withConfigFlags(command).action(lazily(async () => (await import('./commands/dev.js')).dev));
}

function addRecord(program: Command): void {
  const command = program
    .command('record')
    .summary('save real events as a fixture for tests')
    .description(
      'Saves the events of a range of ledgers, with the chain reads that the configured plugins make for ' +
        'them, as a fixture for the test kit and for "starwake check". It leaves your database alone.',
    )
    .requiredOption('--from <ledger>', 'the first ledger', parseLedger)
    .requiredOption('--to <ledger>', 'the last ledger', parseLedger)
    .option('-o, --out <file>', 'where to write (default: fixtures/<from>-<to>.json)')
    .option('--force', 'replace a file that exists');
  withConfigFlags(command).action(lazily(async () => (await import('./commands/record.js')).record));
}

function addCheck(program: Command): void {
  program
    .command('check')
    .summary('test that a plugin is deterministic and survives bad events')
    .description(
      'Checks that a plugin gives the same tables on a replay, at another time, at any batch size, after a ' +
        'crash and on both databases, and that it survives malformed events. It runs the plugin: a plugin ' +
        'is trusted code, and this is no test of whether it is safe.',
    )
    .argument('[plugin]', "a name, a package, a file, or a package's folder", '.')
    .option('--fixture <file>', 'events to check it on; repeatable (default: those in fixtures/)', collect)
    .option('--postgres <url>', 'a server on which to create scratch databases (default: TEST_POSTGRES_URL)')
    .option('-c, --config <file>', "the config that gives the plugin's options (default: ./indexer.config.*)")
    .action(lazily(async () => (await import('./commands/check.js')).check));
}

function createProgram(): Command {
  const program = new Command('starwake')
    .description('Indexes Stellar contract events into SQLite or Postgres, and serves them.')
    .version(version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', 'print the options of a command')
    .showHelpAfterError('Add --help to see what is accepted.')
    .addHelpText('after', examples)
    .exitOverride();
  addInit(program);
  addStart(program);
  addSync(program);
  addServe(program);
  addStatus(program);
  addPlan(program);
  addBackfill(program);
  addVerify(program);
  addRebuild(program);
  addExport(program);
  addDrop(program);
  addAddresses(program);
  addCreatePlugin(program);
  addCodegen(program);
  addSimulate(program);
  addPlugins(program);
  addDev(program);
  addRecord(program);
  addCheck(program);
  return program;
}

/** Plugins are slow to load, so they are asked for their commands only when the answer depends on them. */
function needsPluginCommands(program: Command, [first = '', second]: readonly string[]): boolean {
  const wanted = first === 'help' ? second : first;
  const isOwn = program.commands.some((command) => command.name() === wanted);
  return !isOwn && !['-v', '--version'].includes(first);
}

/**
 * Runs a command line, reports a failure on stderr, and gives the exit code. `prepare` is called before a
 * command or a plugin is loaded, perhaps twice, and not at all for the version or a mistaken flag.
 */
export async function runProgram(
  words: readonly string[],
  prepare?: () => Promise<unknown>,
): Promise<number> {
  async function getReady(): Promise<void> {
    await prepare?.();
    (await import('./config/env-file.js')).loadEnvFile();
  }
  try {
    const program = createProgram().hook('preAction', getReady);
    if (needsPluginCommands(program, words)) {
      await getReady();
      const { addPluginCommands } = await import('./plugin-commands.js');
      await addPluginCommands(program, words);
    }
    await program.parseAsync(words, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    const { describeFailure } = await import('./process/failure.js');
    process.stderr.write(describeFailure(error));
    return 1;
  }
}
