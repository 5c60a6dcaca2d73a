import { CommanderError } from 'commander';
import { describeFailure } from './process/failure.js';
import { createProgram } from './program.js';

function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve));
}

// A reader that has had enough, such as `head`, is no reason to fail.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// Node would print every property of the error, and an HTTP client's errors hold its URL and headers.
process.on('uncaughtException', (error) => {
  process.stderr.write(describeFailure(error));
  process.exit(1);
});

try {
  const words = process.argv.slice(2);
  await (await createProgram(words)).parseAsync(words, { from: 'user' });
} catch (error) {
  if (!(error instanceof CommanderError)) process.stderr.write(describeFailure(error));
  process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
}

// A timer or socket that a plugin has left open must not keep a finished command alive.
await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
process.exit();
