import { runProgram } from './program.js';

function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve));
}

// A reader that has had enough, such as `head`, is no reason to fail.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const code = await runProgram(process.argv.slice(2), () => import('./process/exit-on-uncaught.js'));
// A plugin's command may have set an exit code of its own.
if (code !== 0) process.exitCode = code;

// A timer or socket that a plugin has left open must not keep a finished command alive.
await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
process.exit();
