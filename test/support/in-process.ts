import { testFolder } from '@starwake/testing/vitest';
import { vi } from 'vitest';
import { runProgram } from '../../packages/cli/dist/program.js';
import { type CliOptions, type CliResult, outputOf } from './cli.js';

type Args = readonly (string | number)[];

/**
 * Runs a command in the test's own process, which saves two seconds. It borrows the process's folder,
 * environment and output, so run one at a time. Spawn a command that runs until it is stopped.
 */
export async function runCommand(
  args: Args,
  { cwd = testFolder(), env }: CliOptions = {},
): Promise<CliResult> {
  const before = { cwd: process.cwd(), env: process.env };
  const signals = (['SIGINT', 'SIGTERM'] as const).map((name) => [name, process.listeners(name)] as const);
  const output = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => ((output[name] += text), true)),
  );
  process.chdir(cwd);
  // The JSON log goes straight to the file descriptor, where it cannot be captured.
  process.env = { PATH: before.env.PATH, LOG_FORMAT: 'text', ...env };
  try {
    const code = await runProgram(args.map(String));
    return { code, ...output };
  } finally {
    process.env = before.env;
    process.chdir(before.cwd);
    for (const spy of spies) spy.mockRestore();
    for (const [name, earlier] of signals)
      for (const listener of process.listeners(name))
        if (!earlier.includes(listener)) process.off(name, listener);
  }
}

/** The same for a command that must succeed. It gives the stdout. */
export async function commandOutput(args: Args, options?: CliOptions): Promise<string> {
  return outputOf(args, await runCommand(args, options));
}
