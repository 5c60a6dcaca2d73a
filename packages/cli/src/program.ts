import { Command } from 'commander';
import { commands } from './commands/all.js';
import { addPluginCommands } from './plugin-commands/add.js';
import { version } from './version.js';

const examples = `
Examples:
  starwake start                                   Try it on a simulated network
  starwake start --network testnet --contract C…   Follow a real contract
  starwake help sync                               See the options of a command`;

/** `words` is the command line. Plugins are slow to load, so they are asked for commands only when needed. */
export async function createProgram(words: readonly string[]): Promise<Command> {
  const program = new Command('starwake')
    .description('Indexes Stellar contract events into SQLite or Postgres, and serves them.')
    .version(version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', 'print the options of a command')
    .showHelpAfterError('Add --help to see what is accepted.')
    .addHelpText('after', examples)
    .exitOverride();
  for (const add of commands) add(program);

  const [first = '', second] = words;
  const wanted = first === 'help' ? second : first;
  const isOwn = program.commands.some((command) => command.name() === wanted);
  if (!isOwn && !['-v', '--version'].includes(first)) await addPluginCommands(program, words);
  return program;
}
